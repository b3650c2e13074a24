"""The cells of one catalog's entries: which of them nothing can read, and why."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from rulewright.base.problems import Place, Problem
from rulewright.base.tally import Finding, tallied
from rulewright.checker.audit.cells.expressions import NAMED
from rulewright.checker.audit.cells.filters import Blame
from rulewright.checker.audit.cells.flow import Node as FlowNode
from rulewright.checker.audit.cells.reasons import listed, needs, quoted, unless
from rulewright.checker.audit.cells.sets import USES, Entries, Test, members, set_of
from rulewright.checker.audit.cells.survey import Survey
from rulewright.checker.audit.cells.values import Use
from rulewright.frontend.packs.changes import ListedKey
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import UNLIMITED, Kind, Verification
from rulewright.model.shapes import MEAN

_BEHAVIOUR = (fn.Action, fn.Trigger, fn.Modifier)


class Cells:
    """The cells that the audited entries of one catalog give. `before` is the catalog as the game has it."""

    def __init__(self, survey: Survey, kind: Kind, indexes: list[int], node: Node, before: Node) -> None:
        self.survey, self.rules, self.flow, self.kind = survey, survey.rules, survey.flow, kind
        self.node, self.before, self.audited = node, before, set_of(indexes)
        self.fields = {word: field for word, field in kind.fields.items() if field.role == "fixed"}
        self.written, old = node.under("entries"), before.under("entries")
        own: defaultdict[str, list[int]] = defaultdict(list)
        for index in indexes:
            id = self.rules.kinds[index].about.id
            was = old.get(id)
            for key, cell in self.written.under(id).pairs():
                if not was or (was.get(key.text) or was).place != cell.place:
                    own[key.text].append(index)
        self.own = defaultdict(int, {word: set_of(indexes) for word, indexes in own.items()})
        self.faulty: defaultdict[str, Entries] = defaultdict(int)  # the cells that another warning is about
        self.idle: defaultdict[str, Entries] = defaultdict(int)  # those that state something that does not happen
        self._disabled: Entries = 0
        self._unplayed: Entries = 0  # those of which a list could not read some other cell

    def excuse(self, failed: Sequence[Verification], lost: set[Place], unplayed: Entries) -> None:
        self._unplayed = unplayed
        for check in failed:
            if check.at and self.audited >> check.args[0] & 1:
                self.faulty[check.at] |= 1 << check.args[0]
        for index in members(self.own["modifies"] | self.own["triggers"] | self.own["based_on"]) if lost else ():
            for key, cell in self._written(index).pairs():
                if cell.place in lost:
                    self.faulty[key.text] |= 1 << index

    # What the flow shows

    def _written(self, index: int) -> Node:
        return self.written.under(self.rules.kinds[index].about.id)

    def _uses(self, word: str) -> list[FlowNode]:
        """Asking whether a field is filled in is no use of it, unless that is all that any rule does with it."""
        uses: list[FlowNode] = [Use((self.kind.index, word), glance) for glance in (False, True)]
        return [use for use in uses if self.flow.is_entered(use)][:1]

    def _read(self, word: str) -> Entries:
        return sum(self.flow.reached[use] for use in self._uses(word))

    def _stating(self, word: str) -> Entries:
        """The entries whose value is not the default."""
        field = self.fields[word]
        is_default = c.Op(ops.EQUAL, (c.Local(word), c.Const(field.fallback)))
        return self.survey.census.failing(Test(self.kind.index, is_default, True))

    @cached_property
    def _defaults(self) -> set[fn.Key]:
        kind, rules = self.kind, self.rules
        keys = (*(rules.triggers[i].key for i in kind.triggers), *(modifier.key for modifier in kind.modifiers))
        return {*keys, *map(fn.Action, kind.actions.values())}

    @cached_property
    def _peculiar(self) -> dict[fn.Key, Entries]:
        """The actions, triggers and modifiers that are written in an entry, and not in the defaults."""
        return {
            key: entries & self.audited
            for key, entries in self.survey.owners.items()
            if isinstance(key, _BEHAVIOUR) and key not in self._defaults and entries & self.audited
        }

    @cached_property
    def _with_own_steps(self) -> Entries:
        return _union(*self._peculiar.values())

    @cached_property
    def _with_steps(self) -> Entries:
        return _union(self._with_own_steps, *(self.survey.owners.get(key, 0) for key in self._defaults))

    @cached_property
    def _effects(self) -> list[str]:
        """A field that a pack adds is one too, unless the pack has stated them afresh."""
        if self.kind.effect_fields is None:
            return [word for word, field in self.fields.items() if not field.unique]
        is_games = self.node.under("effects").place == self.before.under("effects").place
        added = [word for word in self.fields if is_games and not self.before.under("fields").get(word)]
        return [*self.kind.effect_fields, *added]

    @cached_property
    def _bases(self) -> dict[int, Entries]:
        """For each entry whose steps others take by `based_on`, those others."""
        found: defaultdict[int, list[int]] = defaultdict(list)
        writing = self.own["actions"] | self.own["triggers"] | self.own["modifies"]
        for index in members(self.own["based_on"] & self._with_own_steps & ~writing):
            found[self.kind.entries[self._written(index).word("based_on").rpartition(".")[2]]].append(index)
        return {base: set_of(indexes) for base, indexes in found.items()}

    # Verdicts

    def playing(self) -> Entries:
        found = self._with_own_steps | self.flow.reached[NAMED]
        if self.kind.effect_fields is None:
            found |= self._with_steps
        for word in self._effects:
            field = self.fields[word]
            throws = field.type.required == t.DICE and field.fallback and field.fallback[MEAN] != 0
            if read := self._read(word) & self.audited & ~self.faulty[word] & ~self.idle[word]:
                found |= read if throws else read & self._stating(word)
        return found & self.audited & ~self._disabled

    def lacking(self) -> Entries:
        return _union(*self.idle.values(), *self.faulty.values())

    def warnings(self) -> Iterator[Problem]:
        unread = {word: entries for word in self.fields if (entries := self._unread(word))}
        blames = {word: self.flow.blame(self._uses(word), entries) for word, entries in unread.items()}
        self.idle.update(unread)
        yield from self._disabling(unread, blames)
        described = self.audited & ~self.playing() if self.kind.effect_fields is not None else 0
        for word, entries in unread.items():
            entries &= ~self.faulty[word] & ~(0 if word in self._effects else described)
            for test, stopped in blames[word].items():  # a check has already spoken of the cause
                entries &= ~(stopped & _union(*(self.faulty[other] for other in test.words)))
            yield from self._explained(word, entries, blames[word])
        yield from self._beside_the_point()
        yield from self._nothing_to_use()

    def _unread(self, word: str) -> Entries:
        field, entries = self.fields[word], self.own[word]
        if field.unique or not entries or not self._uses(word):
            return 0
        if field.fallback is None and field.type == field.type.required and word not in (self.kind.effect_fields or ()):
            entries &= self.own["based_on"]  # any other entry has to give it
        entries &= ~self._read(word)
        if self.kind.effect_fields is not None and word not in self._effects:
            # "No cost" and "no save" are true where the usual steps never come to one. An entry's own may have theirs.
            kinds = (self.rules.kinds[index] for index in members(entries & ~self._with_own_steps))
            entries &= ~set_of(kind.index for kind in kinds if kind.values[word] == 0)
        return entries and entries & self._stating(word)

    def _disabling(self, unread: dict[str, Entries], blames: dict[str, Blame]) -> Iterator[Problem]:
        """Where one cell leaves an entry with nothing to do, that cell gets the warning for all the rest."""
        causes: dict[str, dict[Test, Entries]] = defaultdict(lambda: defaultdict(int))
        for word, blame in blames.items():
            for test, entries in blame.items():
                cause, *others = test.words
                entries &= ~self._with_steps & self.own[cause]
                if entries and not others and cause != word and test.is_met_by({cause: self.fields[cause].fallback}):
                    causes[cause][test] |= entries
        for cause, blame in causes.items():
            # Only the want of an action is fatal. A test in other rules may just choose between two ways to play.
            stopped = _union(*(entries for test, entries in blame.items() if test in self.survey.gates))
            stopped &= ~self._disabled & ~self._playing_but_for(cause)
            self._disabled |= stopped
            self.idle[cause] |= stopped
            for entries, tests in _alike(stopped & ~self.faulty[cause], blame):
                summary = f"with this {quoted(cause)} the entry does nothing, so its other cells have no effect"
                hint = f"they work only where {listed(needs(self.rules, tests), 'or')}"
                yield from self._warn(cause, entries, summary, f"{hint}; else the referee must play it")
        for word in unread:
            unread[word] &= ~self._disabled

    def _playing_but_for(self, word: str) -> Entries:
        """The entries that other rules read an effect of, though they have no steps."""
        effects = [other for other in self.kind.effect_fields or () if other != word]
        return _union(*(self._read(other) & self._stating(other) for other in effects))

    def _explained(self, word: str, entries: Entries, blame: Blame) -> Iterator[Problem]:
        name = quoted(word)
        if entries & self._with_own_steps:
            near = set(self.flow.leading_to(self._uses(word)))
            reading = _union(*(owners for key, owners in self._peculiar.items() if key in near))
            for base, heirs in self._bases.items():
                if heirs := heirs & entries & ~reading:
                    entries &= ~heirs
                    label = self.rules.kinds[base].about.label
                    summary = f'{name} has no effect: this is based on "{label}", which does not use it'
                    yield from self._warn(word, heirs, summary, 'leave it empty, or do without "based_on"')
        for alike, tests in _alike(entries, blame):
            if tests:
                summary, hint = unless(self.rules, word, tests, self._effects)
                first = "another cell of this row is not played, which may be why, so mend that first; or else"
                yield from self._warn(word, alike & self._unplayed, summary, f"{first} {hint}")
                yield from self._warn(word, alike & ~self._unplayed, summary, hint)
                continue
            readers = members(self._read(word) & self.survey.census.catalogs[self.kind.index])
            labels = [f'"{self.rules.kinds[index].about.label}"' for index in readers]
            summary, hint = f"{name} has no effect: no rule uses it for this entry", "leave it empty"
            if labels:
                summary = f"{name} has no effect: the rules use it only for {listed(labels, 'and')}"
                hint = f'leave it empty or, to have this work as {labels[0]} does, put that name under "based_on"'
            yield from self._warn(word, alike, summary, hint)

    def _beside_the_point(self) -> Iterator[Problem]:
        """A cell that only switches on a default action, beside inherited steps that do the same in their own way."""
        heirs, owners = _union(*self._bases.values()), self.survey.owners
        for word in self.fields if heirs else ():
            entries, fed = heirs & self.own[word] & ~self.faulty[word], self.survey.fed[self.kind.index, word]
            if not (entries and fed):
                continue
            ahead = self.flow.reaching(self._uses(word))
            added = _union(*(owners.get(key, 0) & ahead[key] for key in self._defaults if isinstance(key, fn.Action)))
            entries &= added & self._stating(word)
            entries &= ~_union(*(having & ahead[key] for key, having in self._peculiar.items()))
            for base, some in self._bases.items():
                kind = self.rules.kinds[base]
                if not some & entries or self._read(word) >> base & 1:
                    continue
                if any(self.survey.comes_to(fn.Action(action), fed) for action in kind.actions.values()):
                    self.idle[word] |= some & entries
                    summary = f'{quoted(word)} does not change what this takes from "{kind.about.label}"'
                    hint = 'it only adds a second action beside that; to have just the new one, empty "based_on"'
                    yield from self._warn(word, some & entries, summary, hint)

    def _nothing_to_use(self) -> Iterator[Problem]:
        if not (entries := self.own[USES] & ~self.faulty[USES] & ~self._read(USES)):
            return
        if not (self._uses(USES) or any(self.rules.kinds[index].actions for index in self.kind.family)):
            return  # nothing in this catalog is ever used, so it is plain data
        actions = self.rules.actions
        for key, owners in self.survey.owners.items():
            if isinstance(key, fn.Action) and actions[key.action].limit is None:
                entries &= ~owners
        default = self.node.under("defaults").word(USES)
        limited = (self.rules.kinds[index] for index in members(entries))
        entries = set_of(
            entry.index
            for entry in limited
            if entry.limit not in (None, UNLIMITED) and self._written(entry.index).word(USES) != default
        )
        explained = _union(*self.idle.values(), *self.faulty.values()) & ~self._with_steps
        self.idle[USES] |= entries
        acting = _union(*(owners for key, owners in self.survey.owners.items() if isinstance(key, fn.Action)))
        summary = '"uses" has no effect: '
        yield from self._warn(USES, entries & acting, summary + "each action has a limit of its own", "leave it empty")
        hint = "leave it empty, or fill in what the entry does when it is used"
        yield from self._warn(USES, entries & ~acting & ~explained, summary + "the entry has nothing to use", hint)

    def _warn(self, word: str, entries: Entries, summary: str, hint: str) -> Iterator[Problem]:
        """One warning for each file, which also gives the heading that a list had for the cell."""
        findings = []
        for index in members(entries):
            key, cell = next(pair for pair in self._written(index).pairs() if pair[0].text == word)
            said = summary
            if isinstance(key, ListedKey) and printed.folded(key.heading) != printed.folded(word):
                said = summary.replace(quoted(word), f'{quoted(word)} (under "{key.heading}")', 1)
            problem = Problem("no-effect", said, cell.place, hint, "warning")
            text = cell.text if isinstance(cell, Scalar) else ""
            findings.append(Finding(problem, problem.file, text, said, self.rules.kinds[index].about.label))
        return tallied(sorted(findings, key=lambda finding: finding.problem.place))


def _union(*sets: Entries) -> Entries:
    found = 0
    for entries in sets:
        found |= entries
    return found


def _alike(entries: Entries, blame: Blame) -> list[tuple[Entries, list[Test]]]:
    """The entries, parted by the tests that they fail."""
    parts: list[tuple[Entries, list[Test]]] = [(entries, [])] if entries else []
    for test, failing in blame.items():
        halves = (
            half for some, tests in parts for half in ((some & failing, [*tests, test]), (some & ~failing, tests))
        )
        parts = [half for half in halves if half[0]]
    return parts
