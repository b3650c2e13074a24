"""The things that a cell can name, by every name that they go by."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property

from rulewright.exchange.lists_in.wording.columns import ROSTER
from rulewright.exchange.lists_in.wording.reading import Wording
from rulewright.exchange.names import folded, identifier
from rulewright.frontend.source.tree import Node
from rulewright.model import types as t

Following = Callable[[], Iterable[Node]]
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))


def singulars(word: str) -> list[str]:
    """All that a word might be the plural of."""
    return [word.removesuffix(many) + one for many, one in _PLURALS if word.endswith(many) and word != many]


class Known:
    """`ids` gives, for each catalog and the roster, the id of everything in it by its folded name or id.

    `following` gives the packs that come after this list. They are read only if a name or a free number is wanted.
    """

    def __init__(self, wording: Wording, following: Following = tuple) -> None:
        self._words, self._rules, self._following = wording.words, wording.rules, following
        rules = wording.rules
        abouts = {word: [entry.about for entry in rules.entries(kind)] for word, kind in rules.catalogs.items()}
        abouts[ROSTER] = [about for about, _ in rules.roster.values()]
        self.ids = {
            group: {folded(one.label): one.id for one in listed} | {folded(one.id): one.id for one in listed}
            for group, listed in abouts.items()
        }
        self.shared = {group: _shared((one.label, one.id) for one in listed) for group, listed in abouts.items()}
        self._later: dict[str, dict[str, str]] | None = None
        ready_made = rules.roster.items()
        self._rosters = {
            tuple(word for word, (_, type) in ready_made if t.fits(type, kind.type)) for kind in rules.sheets.values()
        }

    def add(self, group: str, id: str, label: str) -> None:
        self.ids[group].setdefault(folded(label), id)
        self.ids[group][folded(id)] = id

    def forms(self, text: str) -> Iterator[str]:
        """The folded words that a text may stand for, the likeliest first."""
        for word in (folded(text), *singulars(folded(text))):
            yield word
            yield from map(folded, self._words.get(word, ()))

    def among(self, text: str, words: Collection[str]) -> str | None:
        for form in self.forms(text):
            if len(same := [word for word in words if folded(word) == form]) == 1:
                return same[0]
        return None

    def find(self, group: str, text: str) -> str | None:
        text = text.removeprefix(f"{group or 'roster'}.")
        forms = [*self.forms(text), identifier(text)]
        if found := next(filter(None, map(self.ids[group].get, forms)), None):
            return found
        return next(filter(None, map(self._in_later_packs().get(group, {}).get, forms)), None)

    def is_roster(self, choice: t.Type) -> bool:
        """Whether a choice is a `roster of` some sheet, so that a list can add to its members."""
        return choice.path in self._rosters

    @cached_property
    def later_packs(self) -> list[Node]:
        return list(self._following())

    def _in_later_packs(self) -> dict[str, dict[str, str]]:
        if self._later is None:
            self._later = {}
            for pack in self.later_packs:
                groups = {word.text: node.under("entries") for word, node in pack.under("catalogs").pairs()}
                for group, things in (groups | {ROSTER: pack.under("roster")}).items():
                    ids = self._later.setdefault(group, {})
                    for id, thing in things.pairs():
                        ids.setdefault(folded(thing.word("name", id.text)), id.text)
                        ids[folded(id.text)] = id.text
        return self._later


def _shared(things: Iterable[tuple[str, str]]) -> set[str]:
    """The folded names that several things have, and that are no one's id."""
    labels, shared, ids = set[str](), set[str](), set[str]()
    for label, id in things:
        (shared if folded(label) in labels else labels).add(folded(label))
        ids.add(folded(id))
    return shared - ids
