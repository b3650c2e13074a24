"""The state of one run, and the ways in which a run can stop."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.dice.sources import Source
from rulewright.model.code import Branch
from rulewright.model.layout import ALIVE, KIND, Ref
from rulewright.model.rules import Rules

Row = list[Any]
_STEPS = limits.STEPS.most
# A campaign indexes every row whenever one is made or ends, and that many new objects would set off the collector.
_shared_ref = lru_cache(1 << 16)(Ref)


class Refusal(Fault):
    """The rules do not allow what was tried."""

    def __init__(self, reason: str) -> None:
        super().__init__("refused", reason)


class Machine:
    """`rows` is all of the game's state (see `model.layout`). The rest can be rebuilt, or belongs to this run."""

    __slots__ = (
        "_index",
        "_numbering",
        "answered",
        "answers",
        "attended",
        "calls",
        "explained",
        "is_summarising",
        "noticed",
        "numbered",
        "ordinal",
        "reached",
        "rows",
        "rules",
        "sheets",
        "source",
        "steps",
        "thawed",
        "trace",
        "watch",
        "workings",
    )

    thawed: bool  # set by odds alone
    reached: set[Branch]  # set where coverage is measured
    hidden: frozenset[Ref] = frozenset()  # set by a campaign: the sheets that players do not know of yet

    def __init__(self, rules: Rules, source: Source, answers: Sequence[object] = (), attended: bool = False) -> None:
        self.rules, self.source = rules, source
        self.answers, self.answered, self.attended = answers, 0, attended
        self.explained: dict[object, object] = {}
        self.rows: list[Row] = []
        self.trace: list[tuple[Any, ...]] = []
        self.workings: list[tuple[Any, ...]] = []
        self.noticed: set[Any] = set()  # by a probe, for whoever counts runs
        self.watch: list[Any] | None = None  # see `runtime.watch`
        self.steps = _STEPS
        self.sheets = 0
        self.is_summarising = False  # templates then word their dice and members for people
        self.calls = 0  # counted by odds alone
        self.ordinal: Callable[[Ref], int] | None = None  # numbers nameless sheets, where rows outlast a run
        self.numbered: frozenset[int] = frozenset()  # for odds: the kinds whose numbers have been put into words
        self._index: dict[int, dict[Ref, None]] | None = None
        self._numbering: tuple[list[int], dict[int, int]] | None = None

    def charge(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise limits.STEPS.fault()

    def index(self) -> dict[int, dict[Ref, None]]:
        """The living rows of each kind, oldest first. It is built when it is first wanted, and then kept up."""
        if self._index is None:
            index = defaultdict[int, dict[Ref, None]](dict)
            for ref, row in zip(map(_shared_ref, range(1, len(self.rows))), self.rows[1:], strict=True):
                if row[ALIVE]:
                    index[row[KIND]][ref] = None
            self._index = dict(index)
        return self._index

    def take_index(self, index: dict[int, dict[Ref, None]]) -> None:
        """Copying one that was made from the same rows is many times quicker than building it."""
        self._index = {kind: dict(refs) for kind, refs in index.items()}

    def number(self, ref: Ref) -> int:
        """Which one of its kind a row is, from 1, counting those that are gone."""
        numbers, counts = self._numbering = self._numbering or ([0], {})
        for row in self.rows[len(numbers) : ref + 1]:
            counts[row[KIND]] = counts.get(row[KIND], 0) + 1
            numbers.append(counts[row[KIND]])
        return numbers[ref]

    def living(self) -> Iterator[Ref]:
        for refs in self.index().values():
            self.charge(len(refs) >> 2)
            yield from refs

    def living_of(self, kinds: Collection[int]) -> list[Ref]:
        """In no set order."""
        index = self.index()
        return [ref for kind in kinds if kind in index for ref in index[kind]]

    def set_alive(self, ref: Ref, alive: bool) -> None:
        row = self.rows[ref]
        row[ALIVE] = alive
        if self._index is not None:
            if alive:
                self._index.setdefault(row[KIND], {})[ref] = None
            else:
                del self._index[row[KIND]][ref]

    def thaw(self) -> None:
        """Makes lists of rows that were a state's tuples."""
        self.rows[:] = map(list, self.rows)
        self.thawed = True

    def replace_rows(self, rows: list[Row]) -> None:
        """Generated code holds the list itself, so it is changed in place."""
        self.rows[:] = rows
        self._index = self._numbering = None
