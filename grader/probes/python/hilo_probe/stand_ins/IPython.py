"""Stands in for the two calls of IPython.display that a notebook's game uses."""

from __future__ import annotations

import sys
from types import SimpleNamespace

display = SimpleNamespace(clear_output=lambda wait=False: None, display=print)
sys.modules["IPython.display"] = display  # type: ignore[assignment]
