// What is tried to build a C or C++ program, whichever compiler does the work.
import type { CallOutcome } from "../../core/dialogue/types.ts";
import { buildFailure, ProgramProblem } from "../../core/program/problem.ts";
import type { FunctionShape } from "../../core/program/runtime.ts";
import type { SourceFile } from "../../core/result/types.ts";
import { say } from "../messages.ts";
import { missingLibraryIn, ownWarnings, tidy } from "./compiler-output.ts";
import type { Dialect } from "./dialect.ts";
import { headersTakenForGranted } from "./prelude.ts";
import { otherStandardFor } from "./standards.ts";
import { type Sources, textOf, unitsOf, wrappersOf } from "./units.ts";
import { type Callable, findCallable } from "./wrapper.ts";

/** A compiler that has the program's files at hand. `Launch` is its runtime's way to start what it builds. */
export interface Builder<Launch> {
  /** The functions of other platforms that the stand-in headers define on request. */
  lendable: readonly string[];
  compile(dialect: Dialect, name: string, units: readonly SourceFile[]): Promise<Compiled<Launch>>;
  /** The errors in these files as they stand, if they have any. */
  errorsIn(dialect: Dialect, paths: readonly string[]): Promise<string | undefined>;
  /** Throws if a failure with this output is the compiler's own. */
  blameTools(dialect: Dialect, output: string): Promise<void>;
}

export interface Compiled<Launch> {
  succeeded: boolean;
  overran: boolean;
  output: string;
  launch: Launch;
}

export interface BuiltC<Launch> {
  launch: Launch;
  warnings(): Promise<string>;
  prepareCall(shape: FunctionShape): Promise<{ target: string; launch?: Launch } | CallOutcome>;
}

/** Tries what else the student's own compiler may have done, before the program is said not to build. */
export async function buildC<Launch>(
  site: Sources,
  dialect: Dialect,
  builder: Builder<Launch>,
): Promise<BuiltC<Launch>> {
  const tried: ProgramProblem[] = [];
  for (let next: Dialect | undefined = dialect; next; ) {
    try {
      return await buildAs(site, next, builder);
    } catch (error) {
      if (!(error instanceof ProgramProblem)) throw error;
      tried.push(error);
      const output = error.details.toolOutput ?? "";
      const library = missingLibraryIn(output);
      if (library)
        throw new ProgramProblem({
          status: "error",
          diagnosis: "missing-package",
          message: say.missingLibrary(library),
        });
      const headers: string[] = next.name === "C++" && !next.headers ? headersTakenForGranted(output) : [];
      if (headers.length > 0) next = { ...next, headers };
      else next = next.standard === dialect.standard ? otherStandardFor(next, output, textOf(site.code)) : undefined;
    }
  }
  // The try that got furthest shows the student's own mistake, and not something that is only new.
  const errorsIn = ({ details }: ProgramProblem): number => details.toolOutput?.split(" error: ").length ?? 0;
  throw tried.reduce((best, each) => (errorsIn(each) < errorsIn(best) ? each : best));
}

async function buildAs<Launch>(site: Sources, dialect: Dialect, builder: Builder<Launch>): Promise<BuiltC<Launch>> {
  const compile = (name: string, callers: readonly Callable[]) =>
    builder.compile(dialect, name, wrappersOf(site, dialect, callers, builder.lendable));
  const isCpp = dialect.name === "C++";
  const callables = site.functions
    .map((shape) => findCallable(site.code, shape, isCpp))
    .filter((each) => "shape" in each);
  let included = callables;
  let build = await compile("program", included);
  // A caller of ours that does not fit the student's function must not cost the build.
  if (!build.succeeded && /hilo_(call|values|result|index)|hilo-callers/.test(build.output)) {
    included = [];
    build = await compile("program", included);
  }
  if (!build.succeeded) {
    // A brace that is never closed is reported at the end of our wrapper, where the student cannot look.
    const paths = unitsOf(site.files).map(({ path }) => `./${path}`);
    const output = (build.output.includes("hilo-callers") && (await builder.errorsIn(dialect, paths))) || build.output;
    await builder.blameTools(dialect, output);
    throw buildFailure(tidy(output), build.overran);
  }
  return {
    launch: build.launch,
    warnings: async () => ownWarnings(build.output),
    async prepareCall(shape) {
      const callable = findCallable(site.code, shape, isCpp);
      if (!("shape" in callable)) return callable;
      const index = included.findIndex((each) => each.name === callable.name && each.shape.arity === shape.arity);
      if (index >= 0) return { target: String(index) };
      const alone = await compile(`call-${callable.name}`, [callable]);
      if (alone.succeeded) return { target: "0", launch: alone.launch };
      return {
        kind: /not declared|undeclared|undefined (reference|symbol)/.test(alone.output)
          ? "out-of-reach"
          : "other-parameters",
      };
    },
  };
}
