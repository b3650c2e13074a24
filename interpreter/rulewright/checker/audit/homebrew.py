"""Finds homebrew that is well formed but makes no sense, such as an entry that can never be gained.

Its warnings concern only what packs and lists add or change.
"""

from __future__ import annotations

from rulewright.base.problems import some_of
from rulewright.checker.audit import prerequisites, rolled
from rulewright.checker.context import Checker
from rulewright.checker.likeness import Likeness, spoken
from rulewright.frontend.packs.changes import Changes, Packed
from rulewright.frontend.source.tree import Node
from rulewright.model.rules import SUFFIX, Kind


def vet(checker: Checker, tree: Node) -> None:
    _report_circles(checker, tree)
    if not isinstance(tree, Packed):
        return
    _blame_removals(checker, tree.changes)
    _blame_patches(checker, tree.changes)
    added: dict[str, list[Kind]] = {}
    for word, catalog in checker.rules.catalogs.items():
        before = tree.changes.game.under("catalogs", word, "entries")
        added[word] = [entry for entry in checker.rules.entries(catalog) if not before.get(entry.about.id)]
        _vet_names(checker, catalog, before, tree.under("catalogs", word, "entries"), tree.changes, _owned(tree, word))
        if added[word]:
            rolled.vet_tables(checker, catalog, added[word])
    rolled.vet_lookups(checker, tree, added)


def _report_circles(checker: Checker, tree: Node) -> None:
    for circle in prerequisites.circles(tree):
        # Report it at the entry declared last, which is the likeliest to be the user's own.
        last = max(range(len(circle)), key=lambda n: checker.rules.catalogs[circle[n][0][0]].entries[circle[n][0][1]])
        (entry, place), *others = circle[last:] + circle[:last]
        way = f", by way of {some_of((word for (_, word), _ in others), 6)}" if others else ""
        summary = f'"{entry[1]}" can never be gained, since it requires itself{way}'
        checker.report("circular-prerequisite", summary, place, "remove one link", others[-1][1] if others else None)


def _blame_removals(checker: Checker, changes: Changes) -> None:
    """A name that is unknown because a pack removed it is that pack's mistake."""
    removed = {path[-1]: place for path, place in changes.removed.items()}
    for problem in list(checker.problems) if removed else ():
        if (word := problem.unknown) in removed:
            del checker.problems[problem]
            hint = "keep it, or patch or remove what uses it too"
            checker.report("still-used", f'"{word}" is removed, but is still used', removed[word], hint, problem.place)


def _blame_patches(checker: Checker, changes: Changes) -> None:
    """Moves a `not-unique` error from the game's own entry to the pack's, since that is the one to mend."""
    catalogs = changes.game.under("catalogs").pairs()
    own = {
        value.place for _, kind in catalogs for _, entry in kind.under("entries").pairs() for _, value in entry.pairs()
    }
    for problem in list(checker.problems):
        if problem.code == "not-unique" and problem.also and problem.place in own and problem.also not in own:
            del checker.problems[problem]
            checker.problems[problem._replace(place=problem.also, also=problem.place)] = None


def _owned(tree: Node, catalog: str) -> set[str]:
    """The entries that are one ready-made sheet's own, such as `wolf_bite`. Any number of them may be called "Bite"."""
    sheets = tree.under("roster").pairs()
    return {word for id, sheet in sheets for word in sheet.under(catalog).words() if word.startswith(f"{id.text}_")}


def _vet_names(checker: Checker, catalog: Kind, before: Node, after: Node, changes: Changes, owned: set[str]) -> None:
    def is_new(entry: Kind) -> bool:
        old = before.get(entry.about.id)
        return old is None or old.word("name").strip() != entry.about.name

    entries = sorted((e for e in checker.rules.entries(catalog) if not e.about.id.endswith(SUFFIX)), key=is_new)
    entries = [entry for entry in entries if entry.about.id not in owned]
    if not entries or not is_new(entries[-1]):
        return
    likeness, taken = Likeness(), dict[str, int]()
    for number, entry in enumerate(entries):
        label = entry.about.label
        same, like = taken.setdefault(spoken(label), number), likeness.add(label, number)
        if not is_new(entry):
            continue
        place = (after.under(entry.about.id).get("name") or entry.about).place
        if same != number:
            summary = f'the name "{label}" is taken by "{entries[same].about.id}"'
            # Only a warning if the game gained its entry after its first release, as the pack may be older.
            is_later = ("catalogs", catalog.about.id, "entries", entries[same].about.id) in changes.later
            hint = 'give it another or, for a list, add "--existing skip" or "--existing replace"'
            tell = checker.warn if is_later else checker.report
            tell("name-taken", summary, place, hint, entries[same].about.place)
        elif like is not None:
            summary = f'"{label}" is very like "{entries[like].about.label}"'
            hint = "if they are one thing keep one, and else name them further apart"
            checker.warn("similar-name", summary, place, hint, entries[like].about.place)
