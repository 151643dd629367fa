import { type ErrorGuide, linesIn } from "../../core/explain/explain.ts";
import { say } from "../../core/explain/messages.ts";
import { say as program } from "../../core/program/messages.ts";

export const errors: ErrorGuide = {
  blame: /File "(.+)", line (\d+)/,
  frames: (errorOutput) => linesIn(errorOutput, /File "(.+)", line (\d+)/).toReversed(),
  quoted: [
    [/^ *else +if\b.*\n.*\nSyntaxError/m, () => say.elseIf],
    [/^ *else +[^:\s].*:.*\n.*\nSyntaxError/m, () => say.elseWithConditionInPython],
  ],
  harmful: [[/"is(?: not)?" with .*literal/, () => say.isWithLiteral]],
  known: [
    [/invalid character '[؛،；，：]'/, () => say.otherKeyboard],
    [/\[(\w+)\.py hides the module/, say.hiddenModule],
    [/(?:nexpected|nvalid|non-ASCII).*[“”]/i, () => say.curlyQuotes],
    [/unterminated string|EOL while scanning/, () => say.openString],
    [/[({[]' was never closed/, () => say.missingBracket],
    [/NameError: name '(?:raw_input|xrange)'/, () => program.python2],
    [/NameError: name '(\w+)'/, say.unknownName],
    [/Maybe you meant '=='/, () => say.assignmentInCondition],
    [/IndentationError|TabError/, () => say.indentation],
    [/SyntaxError: expected ':'/, () => say.missingColon],
    [/not supported between instances of '(?:str' and 'int|int' and 'str)'/, () => say.textAndNumber],
    [/can only concatenate str/, () => say.joinTextAndNumber],
    [/invalid literal for int\(\)/, () => say.notANumber],
    [/EOFError/, () => say.endOfInput],
    [/UnboundLocalError/, () => say.noValueYet],
    [/RecursionError/, () => say.endlessRecursion],
    [/[Oo]ut of memory|MemoryError/, () => say.outOfMemory],
    [/^SIG(?:SEGV|BUS)\b/m, () => say.segmentationFault],
    [/ZeroDivisionError/, () => say.divisionByZero],
  ],
};
