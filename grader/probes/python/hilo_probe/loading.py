"""Compiles a program once, before any game."""

from __future__ import annotations

import _ast
import os
import warnings
from types import CodeType

from hilo_probe.channel import mark, to_hex

# Importing these has no effect that a game could see, so the host does it once for all games.
SHARED_MODULES = {"collections", "dataclasses", "datetime", "enum", "json", "math", "re", "secrets", "string", "typing"}


def compile_program(sources: dict[str, str]) -> CodeType:
    """Reports `ready` and returns the entry point's code, or reports why not and exits."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            trees = {path: compile(text, path, "exec", _ast.PyCF_ONLY_AST, True) for path, text in sources.items()}
            codes = [compile(tree, path, "exec", dont_inherit=True) for path, tree in trees.items()]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            import traceback

            mark(f"broken {to_hex(''.join(traceback.format_exception_only(type(error), error)))}")
            os._exit(0)
    for name in [name for tree in trees.values() for name in _top_level_imports(tree)]:
        if name in SHARED_MODULES:
            __import__(name)
    lines = [f"{each.filename}:{each.lineno}: {each.category.__name__}: {each.message}\n" for each in caught]
    mark(f"ready {to_hex(''.join(lines))}")
    return codes[0]


def _top_level_imports(tree: _ast.Module) -> list[str]:
    names: list[str] = []
    for statement in tree.body:
        if isinstance(statement, _ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.module and not statement.level:
            names.append(statement.module)
    return [name.partition(".")[0] for name in names]
