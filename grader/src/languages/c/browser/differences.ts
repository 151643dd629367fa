// Where Clang and WebAssembly would not do what gcc and the student's own machine do.
import type { Lack } from "../../../runtime/browser/lacks.ts";

/** What Linux has and WASI does not. To link or to build without one of these is no mistake of the student's. */
export const systemFunctions =
  "fork vfork wait waitpid execl execlp execv execvp popen pclose pipe dup dup2 kill sigaction sigemptyset setitimer getppid getuid geteuid gethostname tcflush tmpfile tmpnam mkstemp setjmp longjmp _setjmp ttyname socket tzset getpass flockfile".split(
    " ",
  );
const systemHeader =
  /fatal error: '((?:sys|linux|bits|ext|arpa|net)\/[\w/.+]+|netdb\.h|grp\.h|syslog\.h|error\.h|execinfo\.h|wait\.h|omp\.h)' file/;
const threads = /\b(pthread_create|thrd_create|jthread|async(?=\s*\()|thread(?=\s*[\w({>]))\b/;

/** gcc takes each of these, at most with a warning. */
const onlyClangRefuses = [
  /previous implicit declaration is here/,
  /fatal error: '\.\.\//,
  /error: variable-sized object may not be initialized/,
  /error: (?:first|second|too many) parameters? .*'main'/,
  /error: non-void function .* should return a value/,
  /error: initializer element is not a compile-time constant/,
  /error: (?:reference to '\w+' is ambiguous|redefinition of '\w+' as different kind)[\s\S]*^\/usr\//m,
  /error: .* in namespace 'std'/,
  /error: implicit instantiation of undefined template 'std::/,
  /error: (?:chained comparison|duplicate symbol|symbol type mismatch|use of undeclared identifier '__)/,
];

/** The program reads or prints whatever happens to lie in a register, or at an address that only Linux guards. */
const leftToChance =
  /^.*warning: (?:more '%' conversions than data arguments|format specifies type '(?:char \*' but the argument has type '[^'*]*'|(?:int|long)' but the argument has type '(?:double|float|long long|time_t|[^']*\*)'|double' but)).*(?:\n .*)*/m;

export const hasLong = (code: string): boolean => /(?<!\blong\s+)\blong\b(?!\s+(long|double))|\b\d+L\b/.test(code);

export function lackInCode(code: string): Lack | undefined {
  const name = threads.exec(code.replace(/#.*/g, ""))?.[1];
  if (name) return { lacks: "facility", name };
  return /\bU?LONG_M(AX|IN)\b|(sizeof\s*\(|numeric_limits\s*<)\s*(unsigned\s+)?long\s*[)>]/.test(code)
    ? { lacks: "long" }
    : undefined;
}

export function lackInErrors(output: string): Lack | undefined {
  const unknown = [...output.matchAll(/undeclared identifier '(\w+)'/g)].map(([, each]) => each ?? "");
  const name = systemHeader.exec(output)?.[1] ?? unknown.find((each) => systemFunctions.includes(each));
  if (name) return { lacks: "facility", name };
  // gcc lets one function stand inside another. With a brace missing, it refuses too.
  const isNested = output.includes("function definition is not allowed") && !output.includes("expected '}'");
  return isNested || onlyClangRefuses.some((refusal) => refusal.test(output)) ? { lacks: "compiler" } : undefined;
}

export const warningOfChance = (output: string): string | undefined => leftToChance.exec(output)?.[0];
