"""Tells a program that can leave nothing behind in the interpreter. Whatever is not known to be harmless counts against it."""

from __future__ import annotations

import _ast
from _collections_abc import Iterator

# These keep nothing that a game could change by calling them, but for the seed, which the host puts back.
HARMLESS_MODULES = {"__future__", "math", "random", "string", "time", "typing"}
HARMLESS_MEMBERS = {"os.name", "os.system", "sys.exit", "sys.stdin.readline", "sys.stdout.flush", "sys.stdout.write"}
HARMLESS_PRIVATE_NAMES = {"__doc__", "__init__", "__name__", "__repr__", "__str__"}
# They reach the interpreter itself, files, addresses in memory, or the exception that stops a game.
REACHING_NAMES = {
    *("BaseException", "breakpoint", "compile", "delattr", "eval", "exec", "getattr", "globals", "hash", "help"),
    *("id", "locals", "open", "setattr", "vars"),
}


def is_self_contained(tree: _ast.Module) -> bool:
    imported: dict[str, str] = {}
    for node, _ in _walk(tree, tree):
        if isinstance(node, (_ast.Import, _ast.ImportFrom)):
            prefix = f"{'.' * node.level}{node.module}." if isinstance(node, _ast.ImportFrom) else ""
            for alias in node.names:
                path = prefix + alias.name
                if not (path in ("os", "sys") or path in HARMLESS_MODULES or _is_harmless(path)):
                    return False
                if imported.setdefault(alias.asname or alias.name, path) != path:
                    return False
    return all(_keeps_to_itself(node, parent, imported) for node, parent in _walk(tree, tree))


def _keeps_to_itself(node: _ast.AST, parent: _ast.AST, imported: dict[str, str]) -> bool:
    name = getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None) or ""
    if name in REACHING_NAMES or (str(name).startswith("__") and name not in HARMLESS_PRIVATE_NAMES):
        return False
    # A game is stopped by an exception, which these would catch or outlast.
    if getattr(node, "finalbody", None) or (isinstance(node, _ast.ExceptHandler) and not node.type):
        return False
    if not isinstance(node, (_ast.Name, _ast.Attribute)) or isinstance(parent, _ast.Attribute):
        return True
    first, *members = _names_in(node)
    if members and not isinstance(node.ctx, _ast.Load):
        return first == "self" and first not in imported
    return first not in imported or _is_harmless(".".join([imported[first], *members]))


def _is_harmless(path: str) -> bool:
    module, _, member = path.partition(".")
    return path in HARMLESS_MEMBERS or (module in HARMLESS_MODULES and member[:1] not in ("", "_") and member != "sys")


def _names_in(node: _ast.AST) -> list[str]:
    """Of `a.b.c`. The first is empty where the chain starts with anything but a name."""
    return [*_names_in(node.value), node.attr] if isinstance(node, _ast.Attribute) else [getattr(node, "id", "")]


def _walk(node: _ast.AST, parent: _ast.AST) -> Iterator[tuple[_ast.AST, _ast.AST]]:
    """Importing `ast` for its own would take longer than ten games."""
    pending = [(node, parent)]
    while pending:
        node, parent = pending.pop()
        yield node, parent
        for value in vars(node).values():
            pending += [(each, node) for each in (value if isinstance(value, list) else [value]) if isinstance(each, _ast.AST)]
