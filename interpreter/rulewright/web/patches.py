"""What differs between two states of a page. static/store.js has the page's own `patched`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypedDict

Item = Mapping[str, object]
_KEYS = ("handle", "key", "id")


class Replacement(TypedDict):
    to: object


class ObjectPatch(TypedDict):
    parts: dict[str, Patch]
    gone: list[str]


class ListPatch(TypedDict):
    """For a list of keyed items. Each run is a new item, or the `[start, end]` of a slice of the old list."""

    runs: list[Item | list[int]]


Patch = Replacement | ObjectPatch | ListPatch


def difference(old: object, new: object) -> Patch:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        parts = {key: difference(old.get(key), part) for key, part in new.items() if key not in old or old[key] != part}
        return {"parts": parts, "gone": [key for key in old if key not in new]}
    if isinstance(old, list) and isinstance(new, list) and (key := _key_of(old)) and key == _key_of(new):
        return {"runs": _runs(old, new, key)}
    return {"to": new}


def patched(old: Any, patch: Mapping[str, Any]) -> Any:
    """The new state, from the old one and a patch as they were read from JSON."""
    if "runs" in patch:
        return [item for run in patch["runs"] for item in (old[slice(*run)] if isinstance(run, list) else [run])]
    if "parts" not in patch:
        return patch["to"]
    kept = {key: part for key, part in old.items() if key not in patch["gone"]}
    return kept | {key: patched(old.get(key), part) for key, part in patch["parts"].items()}


def _key_of(items: list[object]) -> str | None:
    """The items of one list are all of one type, so the first speaks for them."""
    first = items[0] if items else None
    return next((key for key in _KEYS if key in first), None) if isinstance(first, dict) else None


def _runs(old: list[Item], new: list[Item], key: str) -> list[Item | list[int]]:
    places = {item.get(key): place for place, item in enumerate(old)}
    runs: list[Item | list[int]] = []
    run = [0, -1]
    for item in new:
        place = places.get(item.get(key))
        if place is None or (old[place] is not item and old[place] != item):
            runs.append(item)
            run = [0, -1]
        elif place == run[1]:
            run[1] += 1
        else:
            runs.append(run := [place, place + 1])
    return runs
