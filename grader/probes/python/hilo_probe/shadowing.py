"""A file with the name of one of Python's own modules is found first, and hides that module."""

from __future__ import annotations

import os
import sys

# Python has these before it looks at the program's folder.
LOADED_AT_START = {"abc", "codecs", "encodings", "genericpath", "io", "os", "posixpath", "site", "stat"}
LIBRARIES = (os.path.dirname(os.__file__), os.path.join(os.path.dirname(__file__), "stand_ins"))


def hidden_by(sources: dict[str, str]) -> dict[str, str]:
    """The path of each module's real source, by the module's name."""
    folder = os.path.dirname(next(iter(sources)))
    names = [path[len(folder) + 1 : -3] for path in sources if path.endswith(".py") and os.path.dirname(path) == folder]
    places = {
        name: [os.path.join(library, name + ending) for library in LIBRARIES for ending in (".py", "/__init__.py")]
        for name in names
        if name not in LOADED_AT_START
    }
    return {name: place for name in places for place in places[name] if os.path.exists(place)}


def note_on(error: BaseException, sources: dict[str, str]) -> str:
    """Names the file, if the error is the lack of something that only the hidden module has."""
    if not isinstance(error, (AttributeError, ImportError, NameError)):
        return ""
    quoted = str(error).split("'")[1::2]
    for name, place in hidden_by(sources).items():
        with open(place, encoding="utf-8") as real:
            text = real.read()
        is_involved = name in quoted or any(f"from {name} import *" in own for own in sources.values())
        if is_involved and any(each != name and each in text for each in quoted):
            return f" [{name}.py hides the module {name}]"
    return ""
