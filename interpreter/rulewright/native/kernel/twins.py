"""What stands in for those of Python's functions, and of the runtime's, that cannot be translated as they are."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# By the function that it stands for, or by the name of the method.
TWINS: dict[object, Callable[..., Any]] = {}


def twin_of(*originals: object) -> Callable[[F], F]:
    def register(twin: F) -> F:
        TWINS.update(dict.fromkeys(originals, twin))
        return twin

    return register
