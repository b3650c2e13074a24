"""Walks each rule that can run, once, to build the flow of entries through the whole ruleset."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from rulewright.checker.audit.cells import values as v
from rulewright.checker.audit.cells.filters import OPEN, Filter
from rulewright.checker.audit.cells.flow import Flow
from rulewright.checker.audit.cells.sets import Census, Entries, Test, set_of
from rulewright.checker.audit.cells.steps import Summary, Walk
from rulewright.checker.context import Checker
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.rules import Kind
from rulewright.model.types import TypeKind

# What the engine runs of its own accord. The rest is called, or only rates, checks, describes or tests.
_OWNED = (fn.Action, fn.Obstacle, fn.Trigger, fn.Interval, fn.Limit, fn.Modifier, fn.Requires)
_ROOTS = (*_OWNED, fn.Default, fn.Derived, fn.Bound, fn.Roster)
_DEEPEST = 30  # calls


class Survey:
    """`owners` has the entries that have each rule. The node of the `self` of such a rule is its key."""

    def __init__(self, checker: Checker, catalogs: Sequence[Kind]) -> None:
        self._checker, self.rules = checker, checker.rules
        self.census, self.flow = Census(self.rules, catalogs), Flow()
        self.ratings = set(map(id, checker.ratings))
        self.modified = {tag for kind in self.rules.kinds for modifier in kind.modifiers for tag in modifier.targets}
        self.owners = self._owners(catalogs)
        self.fed: defaultdict[fn.Tag, set[fn.Key]] = defaultdict(set)  # the changes that a field's value goes into
        self._calls: defaultdict[fn.Key | None, set[fn.Key]] = defaultdict(set)
        self._summaries: dict[tuple[fn.Key, tuple[bool, ...]], Summary] = {}
        self._channels: dict[Hashable, t.Type] = {}
        self._filters: dict[Test, Filter] = {}
        self.gates: set[Test] = set()  # the tests that keep rules from entries
        self._depth, self._put_off = 0, list[tuple[fn.Key, Summary]]()
        self._heard = {trigger.key: trigger.event for trigger in self.rules.triggers}
        self.filled: set[Hashable] = set()  # the events, states and parameters that rules pass entries on to
        for key in (*(key for key in self.rules.functions if isinstance(key, _ROOTS)), *self._first_procedures()):
            self._root(key)
        while self._put_off:
            self._walk(*self._put_off.pop())
        for channel, type in self._channels.items():
            if channel not in self.filled:  # rules at most name an entry for it, as a demo does, so people choose
                self.flow.sources[channel] |= self.census.within(type)

    def filter(self, test: Test) -> Filter:
        if test not in self._filters:
            self._filters[test] = Filter(~self.census.failing(test), test)
        return self._filters[test]

    def called(self, key: fn.Key, args: list[v.Value]) -> Summary:
        """A function is walked again for each set of parameters that are left to defaults, as those may read fields."""
        missing = tuple(isinstance(arg.term, c.Const) and arg.term.value is c.MISSING.value for arg in args)
        if (key, missing) not in self._summaries:
            function = self.rules.functions[key]
            params = [v.carrier() for _ in function.params]
            for number, param in enumerate(params):
                if number >= len(missing):
                    param.is_open = True
                elif missing[number]:
                    params[number] = v.constant(c.MISSING)
                else:
                    param.is_given, param.reads = True, (v.Read(param, None, OPEN),)
            self._summaries[key, missing] = summary = Summary(params)
            self._walk(key, summary)
        summary = self._summaries[key, missing]
        if isinstance(key, fn.Procedure):
            declared = self.rules.procedures[key.name].params.values()
            for number, (arg, param, each) in enumerate(zip(args, summary.params, declared, strict=False)):
                if arg.carries and isinstance(arg.term, c.Const):
                    self._channels[key, number] = each.type
                    self.flow.join((key, number), param, OPEN)
                elif arg.carries:
                    self.filled.add((key, number))
        return summary

    def _walk(self, key: fn.Key, summary: Summary) -> None:
        """One that lies very deep is put off. Its callers then learn nothing from it, which only loses warnings."""
        if self._depth > _DEEPEST:
            return self._put_off.append((key, summary))
        self._depth += 1
        Walk(self, key).function(self.rules.functions[key], summary)
        self._depth -= 1

    def state(self, tag: fn.Tag) -> Hashable:
        """The node of what a stored field can hold. People may put anything on a sheet."""
        field, node = self.rules.field(tag), ("state", tag)
        self._channels[node] = field.type
        is_empty = field.formula is None or (isinstance(field.formula, c.Const) and field.formula.value in (None, ()))
        if self.rules.kinds[tag[0]].type.kind is TypeKind.SHEET or not is_empty:
            self.flow.sources[node] |= self.census.within(field.type)
        return node

    def event(self, path: tuple[str, ...]) -> Hashable:
        self._channels["event", path] = t.Type(TypeKind.RECORD, path)
        return "event", path

    def hand_over(self, caller: fn.Key | None, callee: fn.Key, fields: Iterable[fn.Tag]) -> None:
        self._calls[caller].add(callee)
        for tag in fields:
            self.fed[tag].add(callee)

    def comes_to(self, rule: fn.Key, wanted: set[fn.Key]) -> bool:
        return not wanted.isdisjoint(_closure([rule], self._calls))

    def _root(self, key: fn.Key) -> None:
        function = self.rules.functions[key]
        params = [v.carrier() for _ in function.params]
        for param in params:
            param.is_open = True
        if isinstance(key, _OWNED):
            params[0].is_open = False
            self.flow.sources[key] |= self.owners.get(key, 0)
            self.flow.join(key, params[0], self._only_if(key))
        if path := self._heard.get(key):
            params[1].is_open = False
            self.flow.join(self.event(path), params[1], OPEN)
        for result, _ in Walk(self, key).function(function, Summary(params)):
            if path and result.carries and result is not params[1]:  # the trigger has changed its event
                self.flow.join(result, self.event(path), OPEN)

    def _only_if(self, key: fn.Key) -> Filter:
        """Sends the entries that fail a rule's `only_if` up to it too, so that the test can be blamed."""
        if key not in self._checker.only_ifs:
            return OPEN
        kind, walk, entry = self._checker.conditional[key][0], Walk(self, key), v.carrier()
        walk.names[c.SELF.name], walk.is_raw = entry, True
        walk.use(test := walk.value(self._checker.only_ifs[key]))
        filter = (walk.outcomes(test)[0] or {}).get(entry, OPEN)
        self.flow.sources[key] |= self.census.within(kind.type) & (~filter.passing if filter is not OPEN else 0)
        self.flow.join(key, entry, OPEN)
        self.gates.update(filter.first)
        return filter

    def _owners(self, catalogs: Sequence[Kind]) -> dict[fn.Key, Entries]:
        alike: dict[Hashable, list[int]] = defaultdict(list)
        for entry in (entry for catalog in catalogs for entry in self.rules.entries(catalog)):
            modifiers = tuple([modifier.key for modifier in entry.modifiers])
            alike[tuple(entry.actions.values()), entry.triggers, modifiers, entry.limit, entry.requires].append(
                entry.index
            )
        owners: dict[fn.Key, Entries] = defaultdict(int)
        for indexes in alike.values():
            entries = set_of(indexes)
            for key in self._rules_of(self.rules.kinds[indexes[0]]):
                owners[key] |= entries
        return dict(owners)

    def _rules_of(self, entry: Kind) -> Iterator[fn.Key]:
        limits = [entry.limit]
        for action in entry.actions.values():
            yield from (fn.Action(action), fn.Obstacle(action))
            limits.append(self.rules.actions[action].limit)
        for trigger in entry.triggers:
            yield from (self.rules.triggers[trigger].key, fn.Interval(trigger))
        yield from (modifier.key for modifier in entry.modifiers)
        yield from (fn.Limit(limit) for limit in limits if limit is not None)
        if entry.requires:
            yield entry.requires

    def _first_procedures(self) -> list[fn.Key]:
        """The procedures and tables that people call: those on offer, and those that no rule leads to."""
        calls: dict[fn.Key | None, Iterable[fn.Key]] = {
            key: facts.calls for key, facts in self._checker.facts.items() if not isinstance(key, fn.Example)
        }
        named = [key for key in self.rules.functions if isinstance(key, fn.Procedure | fn.TableRule)]
        called = {callee for caller, callees in calls.items() for callee in callees if callee != caller}
        offered: set[fn.Key] = {
            routine.key for routine in self.rules.procedures.values() if routine.group or routine.by == "players"
        }
        offered |= {fn.TableRoll(word) for word, table in self.rules.tables.items() if table.offer}
        first = [key for key in named if key in offered or key not in called]
        led_to = _closure([*first, *(key for key in calls if key and not isinstance(key, fn.Named))], calls)
        return [*first, *(key for key in named if key not in led_to)]


def _closure(keys: list[fn.Key], calls: Mapping[fn.Key | None, Iterable[fn.Key]]) -> set[fn.Key]:
    seen = set(keys)
    for key in keys:
        new = [callee for callee in calls.get(key, ()) if callee not in seen]
        seen.update(new)
        keys += new
    return seen
