"""Reads the syntax of Python 3.12 on an older one: freer f-strings, `type` statements and type parameters."""

from __future__ import annotations

import ast
import re

STRING_OR_COMMENT = re.compile(r"""#.*|(?<!\w)([A-Za-z]{0,2})('''|\"\"\"|'|")|\w+""")
TYPE_STATEMENT = re.compile(r"^([ \t]*)type[ \t]+(\w+)(?:\[.*?\])?[ \t]*=", re.M)
TYPE_PARAMETERS = re.compile(r"^([ \t]*(?:async[ \t]+)?(?:def|class)[ \t]+\w+)\[(?:[^\[\]\n]|\[[^\[\]\n]*\])*\]", re.M)
PLACEHOLDER = "_hilo_field_"


def parse(text: str, path: str) -> ast.Module:
    """The tree has the student's own line numbers. Raises the SyntaxError of what is wrong in any version."""
    fields: list[str] = []
    plain = _without_fields(text, fields)
    # The value of an alias is worked out only when it is asked for, so it may name what comes later.
    plain = TYPE_STATEMENT.sub(r"\1\2 = object if True else", plain)
    plain, generics = TYPE_PARAMETERS.subn(r"\1", plain)
    try:
        tree = _put_back(ast.parse(plain, path), fields)
    except SyntaxError as error:
        error.text = "".join(text.split("\n")[(error.lineno or 1) - 1 :][:1])
        raise
    if generics:
        _drop_annotations(tree)
    assert isinstance(tree, ast.Module)
    return tree


def _without_fields(text: str, fields: list[str]) -> str:
    """Moves the expression of each f-string field to `fields`, and leaves a name in its place."""
    pieces, at = [], 0
    while found := STRING_OR_COMMENT.search(text, at):
        end, literal = _read_string(text, found, fields) if found[2] else (found.end(), found[0])
        pieces += [text[at : found.start()], literal]
        at = end
    return "".join(pieces) + text[at:]


def _read_string(text: str, opening: re.Match[str], fields: list[str]) -> tuple[int, str]:
    prefix, quote = opening[1].lower(), opening[2]
    at, literal, line_breaks = opening.end(), opening[0], 0
    while at < len(text) and not text.startswith(quote, at) and (len(quote) == 3 or text[at] != "\n"):
        if "f" in prefix and text[at] == "{" and text[at + 1 : at + 2] != "{" and not literal.endswith("\\N"):
            end = _end_of_expression(text, at + 1)
            literal += f"{{{PLACEHOLDER}{len(fields)}"
            fields.append(text[at + 1 : end])
            line_breaks += fields[-1].count("\n")
            at = end
        else:
            step = 2 if text.startswith("{{", at) or (text[at] == "\\" and text[at + 1 : at + 2] != "{") else 1
            literal += text[at : at + step]
            at += step
    if not text.startswith(quote, at):
        return at, literal
    return at + len(quote), literal + quote + " \\\n''" * line_breaks


def _end_of_expression(text: str, at: int) -> int:
    depth = 0
    while at < len(text):
        if found := STRING_OR_COMMENT.match(text, at):
            at = _read_string(text, found, [])[0] if found[2] else found.end()
            continue
        if depth == 0 and re.match(r"[}:]|![^=]|=\s*[}:!]", text[at : at + 8]):
            break
        depth += (text[at] in "([{") - (text[at] in ")]}")
        at += 1
    return at


def _put_back(tree: ast.AST, fields: list[str]) -> ast.AST:
    for node in list(ast.walk(tree)):
        # A field that ends in `=` prints its own text.
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = re.sub(rf"{PLACEHOLDER}(\d+)", lambda found: fields[int(found[1])], node.value)
        if isinstance(node, ast.FormattedValue) and getattr(node.value, "id", "").startswith(PLACEHOLDER):
            field = fields[int(getattr(node.value, "id")[len(PLACEHOLDER) :])]
            inner: list[str] = []
            try:
                expression = ast.parse(f"({_without_fields(field, inner)}\n)", mode="eval")
            except SyntaxError as error:
                error.lineno, error.filename = node.lineno, None
                raise
            node.value = getattr(_put_back(expression, inner), "body")
            ast.increment_lineno(node.value, node.lineno - 1)
    return tree


def _drop_annotations(tree: ast.AST) -> None:
    """They may name the type parameters, which are gone."""
    for node in ast.walk(tree):
        for name in ("annotation", "returns"):
            if getattr(node, name, None):
                setattr(node, name, ast.copy_location(ast.Constant("object"), getattr(node, name)))
