"""The functions that generated code may call, by the name of their operation."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import FunctionType
from typing import Any

from rulewright.runtime import notes

# Those that most runs need come first, since each is imported only if the search gets to it.
_RUNTIME = "throws stops words lists rows notes modifiers uses hearing clock answers past maps examples"
_MODULES = ("values.arithmetic", "values.keys", *(f"runtime.{name}" for name in _RUNTIME.split()))


@cache
def find(name: str) -> tuple[Callable[..., Any], bool]:
    """The function, and whether it takes the machine first."""
    if name.removeprefix("note_") in notes.PLAIN and name.startswith("note_"):
        return notes.noter(name.removeprefix("note_")), True
    for module in _MODULES:
        function = getattr(import_module(f"rulewright.{module}"), name, None)
        if isinstance(function, FunctionType):
            return function, function.__code__.co_varnames[:1] == ("machine",)
    raise LookupError(name)
