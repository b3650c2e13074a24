"""One run on a copy of the state, and the records that it changed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from rulewright.campaign.census import ordinal
from rulewright.campaign.past import Moment
from rulewright.campaign.records import aged
from rulewright.campaign.state import ATTACHED, State
from rulewright.campaign.store import to_text
from rulewright.campaign.values import Codec, write_number, write_type
from rulewright.dice.sources import Source
from rulewright.model import types as t
from rulewright.model.layout import ALIVE, ENGINE, FIRST_ROSTER, KIND, NOW, PAST, Ref
from rulewright.runtime.export import Exporter
from rulewright.runtime.machine import Row
from rulewright.values.arithmetic import Number

Changes = dict[str, str | None]


class _Handles:
    """New rows are named in order, each with the next number of its kind that is free."""

    def __init__(self, state: State, rows: list[Row]) -> None:
        self.state, self.rows, self.counts = state, rows, dict(state.counts["handles"])
        self.new: list[str] = []

    def of(self, ref: Ref) -> str:
        state, old = self.state, len(self.state.rows)
        while ref >= old + len(self.new):
            kind = state.rules.kinds[self.rows[old + len(self.new)][KIND]]
            word = handle = kind.about.id
            while kind is not state.rules.sheets.get("world") and (handle == word or self._is_taken(handle)):
                self.counts[word] = self.counts.get(word, 0) + 1
                handle = f"{word}_{self.counts[word]}"
            self.new.append(handle)
        return state.handles[ref] if ref < old else self.new[ref - old]

    def _is_taken(self, word: str) -> bool:
        state, rules = self.state, self.state.rules
        spaces = (state.refs, state.names, rules.roster, rules.catalogs, rules.tables, rules.procedures, rules.members)
        return any(word in space for space in spaces)


class Draft:
    """Its machine must not refer back to it, or a copy of every row would be left for the garbage collector."""

    def __init__(self, state: State, source: Source | None = None) -> None:
        self.state, self.machine = state, state.machine(source)
        self.machine.take_index(state.census.index)
        handles = self._handles = _Handles(state, self.machine.rows)
        self.handle_of, self.machine.ordinal = handles.of, lambda ref: ordinal(handles.of(ref))
        self._links: dict[str, set[str]] = {}  # for the text of each record written, the handles in it

    def exporter(self) -> Exporter:
        """Inside a sheet, older ones go by name, or a sheet that lists its foes would bring the whole game along."""
        exporter = self.state.game.exporter(self.machine)
        exporter.shown.update(self.state.living_sheets())
        return exporter

    def changes(self, names: Mapping[str, tuple[t.Type, Any] | None]) -> Changes:
        """`names` are those that were bound, or forgotten."""
        state, codec = self.state, self.state.codec
        named_by, codec.handle_of = codec.handle_of, self.handle_of
        try:
            changes = self._written(codec, names)
        finally:
            codec.handle_of = named_by
        changes |= dict.fromkeys(
            f"{sort} {handle}" for handle in self._unwanted(changes) for sort in ("row", *ATTACHED)
        )
        return {key: text for key, text in changes.items() if text != state.records.get(key)}

    def _written(self, codec: Codec, names: Mapping[str, tuple[t.Type, Any] | None]) -> Changes:
        state, rows = self.state, self.machine.rows
        now, old = rows[ENGINE][NOW], len(state.rows)
        changes: Changes = {}
        passed = now - state.now
        for ref in range(1, len(rows)):
            if ref >= old or rows[ref] != (aged(state.rules, state.rows[ref], passed) if passed else state.rows[ref]):
                changes[f"row {self.handle_of(Ref(ref))}"] = self._row_text(Ref(ref), rows[ref], now)
        if self._handles.new:
            changes["counts"] = to_text({"born": self._born(len(rows)), "handles": self._handles.counts})
        if passed:
            changes["clock"] = to_text({"now": write_number(now)})
        if tuple(rows[ENGINE][FIRST_ROSTER:]) != state.roster:
            changes["roster"] = self._noted(self._roster(rows[ENGINE][FIRST_ROSTER:]))
        for word, bound in names.items():
            codec.links = set()
            changes[f"name {word}"] = bound and self._noted(
                {"type": write_type(bound[0]), "value": codec.write(bound[1], bound[0])}
            )
        kept, added = [], []
        for ago, roster, living in rows[ENGINE][PAST]:
            if isinstance(living, Moment):
                kept.append(living.number)
            else:
                texts = {self.handle_of(ref): self._row_text(ref, list(row), now - ago) for ref, row in living}
                added.append((self._noted({"at": write_number(now - ago), "roster": self._roster(roster)}), texts))
        return changes | state.past.changes(kept, added)

    def _born(self, ref: int) -> int:
        state = self.state
        if ref < len(state.rows):
            return state.born[ref]
        return max(int(state.counts["born"]), state.born[-1] + 1) + ref - len(state.rows)

    def _row_text(self, ref: Ref, row: Row, now: Number) -> str:
        state = self.state
        if ref < len(state.rows) and row == aged(state.rules, state.rows[ref], now - state.now):
            key = f"row {state.handles[ref]}"
            self._links[state.records[key]] = state.links.get(key, set())
            return state.records[key]
        state.codec.links = set()
        return self._noted(state.row_codec.write(row, self._born(ref), now))

    def _roster(self, refs: Iterable[Ref | None]) -> dict[str, str]:
        codec = self.state.codec
        codec.links = set()
        return {word: codec.link(ref) for word, ref in zip(self.state.rules.roster, refs, strict=True) if ref}

    def _noted(self, data: Any) -> str:
        text = to_text(data)
        self._links[text] = self.state.codec.links
        return text

    def _unwanted(self, changes: Changes) -> set[str]:
        """The rows that are gone, and that nothing which lasts refers to."""
        state, rows = self.state, self.machine.rows
        gone = {
            self.handle_of(Ref(ref)) for ref in range(1, len(rows)) if not rows[ref][ALIVE] and rows[ref][KIND] >= 0
        }
        if not gone:
            return gone
        links = dict(state.links)
        for key, text in changes.items():
            links[key] = self._links.get(text or "", set())
            if key.startswith("past ") and text in self._links:
                links[key] = links[key] | {key.rpartition(" ")[2]}
        theirs = {handle: links.pop(f"row {handle}", set()) for handle in gone}
        reached = gone & set().union(*links.values())
        while reached:
            gone -= reached
            reached = gone & set().union(*(theirs[handle] for handle in reached))
        return gone
