// Scratch copies of a program. Each holds the student's text as a string, and runs it as the same module.
import { PICKS } from "../../core/edits/variants.ts";
import { parts } from "../../core/syntax/tree.ts";
import type { Code, Edit, Variants } from "../../core/syntax/types.ts";
import { MOST_STEPS, MOST_VARIABLES } from "../../core/trace/marks.ts";

const literal = JSON.stringify;

export function variants(code: Code, edits: readonly Edit[]): Variants {
  const changes = edits.map((edit) => edit.changes.map(({ start, end, text }) => [2 * start, 2 * end, text]));
  const text = `import random as _hilo_random
_hilo_text = ${literal(code.text)}.encode("utf-16-le")
for _hilo_start, _hilo_end, _hilo_new in reversed(${literal([[], ...changes])}[int(_hilo_random.random() * ${PICKS})]):
    _hilo_text = _hilo_text[:_hilo_start] + _hilo_new.encode("utf-16-le") + _hilo_text[_hilo_end:]
exec(compile(_hilo_text.decode("utf-16-le"), ${literal(code.path)}, "exec"))
${importsOf(code).join("\n")}
`;
  return { text, held: edits.map((_, at) => at) };
}

export function traced(code: Code, paths: readonly string[]): string {
  if (code.path !== paths[0]) return code.text;
  return `import sys as _hilo_sys
_hilo_steps = 0
def _hilo_trace(frame, event, _):
    global _hilo_steps
    from builtins import enumerate, list, next, repr, type
    name = "/" + frame.f_code.co_filename
    index = next((at for at, path in enumerate(${literal(paths)}) if name.endswith("/" + path)), None)
    if index is None or _hilo_steps >= ${MOST_STEPS}:
        return None
    if event == "line" and (index or frame.f_lineno not in ${literal(definitionLines(code))}):
        _hilo_steps += 1
        plain = ("int", "float", "str", "bool", "NoneType", "list", "tuple", "dict", "set")
        known = list({**frame.f_globals, **frame.f_locals}.items())
        fields = [f"{key}={repr(value)[:80]}" for key, value in known if key[0] not in "_." and type(value).__name__ in plain]
        _hilo_sys.stdout.write("\\x1e" + "\\x1f".join([f"{index}:{frame.f_lineno}", *fields[-${MOST_VARIABLES}:]]) + "\\x1d")
    return _hilo_trace
_hilo_code = compile(${literal(code.text)}, ${literal(code.path)}, "exec")
_hilo_sys.settrace(_hilo_trace)
exec(_hilo_code)
`;
}

/** A host loads what it sees imported once, for all its games. */
function importsOf({ root }: Code): string[] {
  return parts(root).flatMap(({ type, text }) => (/^import_/.test(type) ? [text] : []));
}

/** Python runs these too, but a beginner would think that the function was being called. */
function definitionLines({ root }: Code): number[] {
  return parts(root)
    .filter(({ role }) => role === "function" || role === "import")
    .map(({ line }) => line);
}
