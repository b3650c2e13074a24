"""The clock's remembered past, saved as changes.

"moment 7" has that moment's time and roster. "past 7 HANDLE" is a row as it was from moment 7 until its next such
record, or `false` if it was not alive. So a moment at which nothing changed costs one small record.
"""

from __future__ import annotations

import json
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rulewright.model.layout import Ref
from rulewright.runtime.machine import Row
from rulewright.values.arithmetic import Number

ABSENT = "false"


class Moment:
    """Stands for the living rows of a moment, which are read from their records only if the game goes back there."""

    __slots__ = ("at", "number", "read", "roster")

    def __init__(
        self, number: int, at: Number, roster: tuple[Any, ...], read: Callable[[Moment], list[tuple[Ref, Row]]]
    ) -> None:
        self.number, self.at, self.roster, self.read = number, at, roster, read

    def __iter__(self) -> Iterator[tuple[Ref, Row]]:
        return iter(self.read(self))


class Past:
    """An index of the records."""

    def __init__(self, records: Mapping[str, str]) -> None:
        self.records = records
        self.moments: dict[int, Moment] = {}
        self.versions: dict[str, list[int]] = {}

    def index(self, key: str, is_there: bool) -> None:
        _, number, handle = key.split(" ")
        numbers = {*self.versions.pop(handle, ()), int(number)} - (set() if is_there else {int(number)})
        if numbers:
            self.versions[handle] = sorted(numbers)

    def texts_at(self, number: int) -> dict[str, str]:
        found = {}
        for handle, numbers in self.versions.items():
            if position := bisect_right(numbers, number):
                text = self.records[f"past {numbers[position - 1]} {handle}"]
                if text != ABSENT:
                    found[handle] = text
        return found

    def rows_at(self, number: int) -> Iterator[tuple[str, Any]]:
        return ((handle, json.loads(text)) for handle, text in self.texts_at(number).items())

    def changes(self, kept: Sequence[int], added: Sequence[tuple[str, dict[str, str]]]) -> dict[str, str | None]:
        """Keeps only a run of the moments, and adds more after it: each with its own record and its rows'."""
        if len(kept) == len(self.moments) and not added:
            return {}
        base = kept[-1] if kept else max(self.moments, default=0)
        changes: dict[str, str | None] = dict.fromkeys(f"moment {n}" for n in self.moments.keys() - kept)
        oldest = kept[0] if kept else base
        for handle, numbers in self.versions.items():
            # The last version from before the oldest moment still says how the row stood then.
            first = max(0, bisect_right(numbers, oldest) - 1)
            first += numbers[first] <= oldest and self.records[f"past {numbers[first]} {handle}"] == ABSENT
            end = bisect_right(numbers, base) if kept or added else 0
            for number in (*numbers[:first], *numbers[end:]):
                changes[f"past {number} {handle}"] = None
        previous = self.texts_at(base) if added else {}
        for number, (moment, texts) in enumerate(added, base + 1):
            changes[f"moment {number}"] = moment
            changes |= {f"past {number} {handle}": ABSENT for handle in previous if handle not in texts}
            changes |= {f"past {number} {h}": text for h, text in texts.items() if previous.get(h) != text}
            previous = texts
        return changes
