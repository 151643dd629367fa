"""Compiles a program once, before any game."""

from __future__ import annotations

import _ast
import os
import sys
import warnings
from types import CodeType

from hilo_probe.channel import mark, to_hex

# Importing these has no effect that a game could see, so the host does it once for all games.
SHARED_MODULES = {"collections", "dataclasses", "datetime", "enum", "json", "math", "re", "secrets", "string", "typing"}


def compile_program(sources: dict[str, str], shares_modules: bool) -> tuple[CodeType, list[_ast.Module]]:
    """Reports `ready` and returns the entry point's code and each file's tree, or reports why not and exits."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            trees = {path: parse(text, path) for path, text in sources.items()}
            codes = [compile(tree, path, "exec", dont_inherit=True) for path, tree in trees.items()]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            import traceback

            mark(f"broken {to_hex(''.join(traceback.format_exception_only(type(error), error)))}")
            os._exit(0)
    for name in [name for tree in trees.values() for name in _top_level_imports(tree)]:
        if shares_modules and name in SHARED_MODULES:
            __import__(name)
    if "hilo_probe.newer" in sys.modules:
        _import_as_compiled(dict(zip(trees, codes)))
    lines = [f"{each.filename}:{each.lineno}: {each.category.__name__}: {each.message}\n" for each in caught]
    mark(f"ready {to_hex(''.join(lines))}")
    return codes[0], list(trees.values())


def parse(text: str, path: str) -> _ast.Module:
    try:
        return compile(text, path, "exec", _ast.PyCF_ONLY_AST, True)  # type: ignore[no-any-return]
    except SyntaxError as error:
        if sys.version_info >= (3, 12):
            raise
        from hilo_probe import newer

        try:
            return newer.parse(text, path)
        except SyntaxError as remaining:
            # One further on is a real mistake, behind syntax that is only new.
            is_further = remaining.filename and (remaining.lineno or 0) > (error.lineno or 0)
            raise (remaining if is_further and "f-string" not in remaining.msg else error) from None


def _import_as_compiled(codes: dict[str, CodeType]) -> None:
    """Python's own importer would stumble on the newer syntax again."""
    from importlib.machinery import SourceFileLoader

    get_code = SourceFileLoader.get_code
    setattr(SourceFileLoader, "get_code", lambda loader, name: codes.get(loader.path) or get_code(loader, name))


def _top_level_imports(tree: _ast.Module) -> list[str]:
    names: list[str] = []
    for statement in tree.body:
        if isinstance(statement, _ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.module and not statement.level:
            names.append(statement.module)
    return [name.partition(".")[0] for name in names]
