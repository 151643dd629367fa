import { type ErrorGuide, linesIn } from "../../core/explain/explain.ts";
import { say } from "../../core/explain/messages.ts";

/** Of esbuild, tsc and Node. */
export const errors: ErrorGuide = {
  blame: /^ *(\S.*?):(\d+)(?::\d+:)?$/m,
  frames: (errorOutput) => linesIn(errorOutput, /^\s+at (.+?):(\d+)$/),
  warnsSlowly: true,
  quoted: [[/(?:\[ERROR\] Expected ";"[\s\S]*│|^) *(?:\} *)?else *\(/m, () => say.elseWithCondition]],
  harmful: [
    [/types '(?:string' and 'number|number' and 'string)'/, () => say.textAndNumber],
    [/'Promise<\w+>'/, () => say.notAwaited],
    [/because it is a constant/, () => say.constantChanged],
    [/must return a value|lacks ending return/, () => say.noReturn],
    [/body of an 'if' statement cannot be the empty/, () => say.unguarded],
  ],
  known: [
    [/Unexpected "[؛،；，]"/, () => say.otherKeyboard],
    [/(?:nexpected|nvalid|non-ASCII).*[“”]/i, () => say.curlyQuotes],
    [/Expected ";"/, () => say.missingSemicolon],
    [/Unexpected end of (?:input|file)|but found end of file/, () => say.missingBrace],
    [/[uU]nterminated string|Invalid or unexpected token/, () => say.openString],
    [/missing \) after|Expected "\)"/, () => say.missingBracket],
    [/Unexpected (?:token )?["']else["']/, () => say.strayElse],
    [/ReferenceError: (document|window|alert|prompt|confirm) is not defined/, say.browserOnly],
    [/ReferenceError: require is not defined/, () => say.requireInModule],
    [/"callback" argument must be of type function\. Received \w+$/, () => say.callbackCalled],
    [/ReferenceError: (\w+) is not defined|Cannot find name '(\w+)'/, say.unknownName],
    [/types '(?:string' and 'number|number' and 'string)'/, () => say.textAndNumber],
    [/Assignment to constant variable|because it is a constant/, () => say.constantChanged],
    [/ERR_USE_AFTER_CLOSE/, () => say.readlineClosed],
    [/Maximum call stack/, () => say.endlessRecursion],
    [/[Oo]ut of memory/, () => say.outOfMemory],
  ],
};
