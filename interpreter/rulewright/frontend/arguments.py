"""Arguments as a script gives them, made into what the engine takes."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar, cast

from rulewright.base.limits import LARGEST_BUDGET
from rulewright.base.problems import Error, Problem
from rulewright.frontend.source.tree import typed

FilePath = str | os.PathLike[str]
T = TypeVar("T")


def as_typed(value: object) -> str:
    """A Python value as a ruleset would write it."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_typed, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_in_pair(key)}: {_in_pair(item)}" for key, item in value.items()) + "}"
    if isinstance(value, float):
        from decimal import Decimal

        return format(Decimal(repr(value)), "f")
    return str(value).lower() if isinstance(value, bool | None) else str(value)


def as_answer(given: object) -> str:
    """A Python value as a person would type it at a prompt."""
    if isinstance(given, dict):
        return as_typed(given)
    return ", ".join(map(str, given)) if isinstance(given, list | tuple) else str(given)


def _in_pair(value: object) -> str:
    """Text is quoted, since it may be empty or have a comma or colon in it."""
    return f'"{value}"' if isinstance(value, str) else as_typed(value)


def as_options(options: Mapping[str, object] | None) -> dict[str, str]:
    return {name: as_typed(value) for name, value in (options or {}).items()}


def as_paths(packs: FilePath | Iterable[FilePath] | None) -> list[str]:
    return [os.fspath(packs)] if isinstance(packs, str | os.PathLike) else [os.fspath(pack) for pack in packs or ()]


def as_list(items: Iterable[T] | None) -> list[T]:
    """A lone text is one item, and not one for each letter."""
    return [cast("T", items)] if isinstance(items, str) else list(() if items is None else items)


def as_whole(name: str, value: int, least: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise bad_value(name, str(value), f"{name} cannot be {value!r}", f"give a whole number, {least} or more")
    return int(value)


def as_budget(budget: int) -> int:
    if as_whole("budget", budget, 1) > LARGEST_BUDGET:
        hint = f"give a whole number from 1 to {LARGEST_BUDGET:,}; no computer has the memory for more"
        raise bad_value("budget", str(budget), f"the budget cannot be more than {LARGEST_BUDGET:,}", hint)
    return int(budget)


def as_backend(backend: object) -> Literal["python", "native"] | None:
    if backend is None or backend == "python" or backend == "native":
        return backend
    hint = 'write "native" or "python", or leave it out for whichever is quicker'
    raise bad_value("backend", str(backend), f'"{backend}" is not a back end', hint, "bad-flag")


def as_seed(seed: int | None) -> int | None:
    """Python's generator would take any object, and -1 for 1."""
    return None if seed is None else as_whole("seed", seed, 0)


def as_dice(dice: Iterable[int] | None) -> list[int] | None:
    faces = None if dice is None else as_list(dice)
    for face in faces or ():
        if isinstance(face, bool) or not hasattr(face, "__index__"):
            hint = "give the number that each die shows, as in dice=[3, 5, 1]"
            raise bad_value("dice", str(face), f"{face!r} is not a face of a die", hint, "bad-dice")
    return faces and list(map(int, faces))


def bad_value(name: str, text: str, summary: str, hint: str, code: str = "bad-value") -> Error:
    """Points at the `text` that was given for an argument."""
    return Error([Problem(code, summary, typed(text, f"<{name}>").place, hint)])
