"""Calls one function of a program without playing its game."""

from __future__ import annotations

import ast
import io
import os
import sys

from hilo_probe.channel import mark
from hilo_probe.console import keyboard, open_keyboard
from hilo_probe.loading import parse

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
PIECE_DIGITS = 100_000

# The arguments of a typed call, as JSON.
typed_values: bytes | None = None


def call(sources: dict[str, str], target: str, arguments: list[str]) -> None:
    names = target.split("|")
    for path, text in sources.items():
        if not any(name in text for name in names):
            continue
        scope = _load_definitions(parse(text, path), path, set(names))
        function = next((scope[name] for name in names if callable(scope.get(name))), None)
        if function:
            return _call(function, arguments)
    mark("called missing")


def call_after_set_up(sources: dict[str, str], target: str, arguments: list[str]) -> None:
    """Arranges for the call to be made when the program first wants a line."""

    def take_over() -> None:
        try:
            scopes = [vars(each) for each in list(sys.modules.values()) if getattr(each, "__file__", None) in sources]
            found = [scope[name] for scope in scopes for name in target.split("|") if callable(scope.get(name))]
            # The program's own stream is in the middle of a read.
            sys.stdin = open_keyboard()
            mark("calling")
            _call(found[0], arguments)
        finally:
            sys.stdout.flush()
            os._exit(0)

    keyboard.in_place_of_first_wait = take_over


def _call(function: object, arguments: list[str]) -> None:
    assert callable(function)
    values = [text == "true" if text.isalpha() else int(text) for text in arguments]
    if typed_values is not None:
        import json

        values = json.loads(typed_values)
    try:
        result = function(*values)
    except TypeError as error:
        # With no frame beneath this one, the function was never entered.
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        return mark("called other-parameters")
    if hasattr(result, "__await__"):
        import asyncio

        result = asyncio.run(result)
    sys.stdout.flush()
    if typed_values is not None:
        digits = json.dumps([_as_json(each) for each in [result, *values]]).encode().hex()
        for at in range(0, len(digits), PIECE_DIGITS):
            mark(f"giving {digits[at : at + PIECE_DIGITS]}")
        return mark("called gave")
    # A member of an Enum stands for its value.
    result = getattr(result, "_value_", result)
    mark(f"called returned {result + 0 if isinstance(result, (int, float)) else ''}")


def _as_json(value: object, depth: int = 20) -> object:
    if isinstance(value, (list, tuple)) and depth > 0:
        return [_as_json(each, depth - 1) for each in value]
    if isinstance(value, dict) and depth > 0 and all(isinstance(key, str) for key in value):
        return {key: _as_json(each, depth - 1) for key, each in value.items()}
    if value is None or isinstance(value, str) or (isinstance(value, (int, float)) and abs(value) < 1e308):
        return value
    # An object's own text may hold its address, which changes from run to run.
    return {"$": repr(value).split(" at 0x")[0]}


def _load_definitions(tree: ast.Module, path: str, targets: set[str]) -> dict[str, object]:
    """Runs the top level, less its loops and whatever leads to the function, with no input and no output."""
    leading = _names_leading_to(targets, tree)
    scope: dict[str, object] = {"__name__": "hilo_call", "__file__": path}
    stdout, sys.stdout, keyboard.sealed = sys.stdout, io.StringIO(), True
    for statement in tree.body:
        is_definition = isinstance(statement, DEFINITIONS)
        is_call = isinstance(statement, ast.Expr) and not isinstance(getattr(statement.value, "func", 0), ast.Attribute)
        if is_definition or not (is_call or isinstance(statement, ast.While) or _reads(statement) & leading):
            try:
                exec(compile(ast.Module([statement], []), path, "exec"), scope)
            except BaseException:
                continue
    sys.stdout, keyboard.sealed = stdout, False
    return scope


def _names_leading_to(targets: set[str], tree: ast.Module) -> set[str]:
    uses = {node.name: _reads(node) for node in tree.body if isinstance(node, DEFINITIONS)}
    leading = set(targets)
    while more := {name for name, used in uses.items() if used & leading} - leading:
        leading |= more
    return leading


def _reads(statement: ast.stmt) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
