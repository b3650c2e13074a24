"""Warns of each cell that nothing can read for its entry, and says how much of each entry plays."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.base.problems import Problem
from rulewright.checker.audit.cells.catalog import Cells
from rulewright.checker.audit.cells.sets import members, set_of
from rulewright.checker.audit.cells.survey import Survey
from rulewright.checker.context import Checker
from rulewright.frontend.packs.changes import Addition, Packed
from rulewright.frontend.source.schema import IF_WORDED
from rulewright.frontend.source.tree import Node
from rulewright.frontend.source.tree import Sequence as Items
from rulewright.model.rules import Rules, Verdict, Verification


class Audit(NamedTuple):
    problems: list[Problem]
    verdicts: list[Verdict]


def audit(checker: Checker, tree: Node, failed: Sequence[Verification]) -> Audit:
    """Of what packs and lists give or, if there are none, of the game's own entries. The rules must have no errors.

    `failed` are the catalogs' checks that entries do not meet.
    """
    rules, additions = checker.rules, _additions(checker.rules, tree)
    indexes = {
        (word, id): rules.catalogs[word].entries[id]
        for word, id in additions
        if word in rules.catalogs and id in rules.catalogs[word].entries
    }
    problems: list[Problem] = []
    playing, lacking = set[int](), set[int]()
    lost = {problem.place for problem in checker.problems if problem.code == "lost-default"}
    unplayed = set_of(index for path, index in indexes.items() if additions[path].is_unplayed)
    for cells in _catalogs(checker, tree, indexes):
        cells.excuse(failed, lost, unplayed)
        problems += cells.warnings()
        playing.update(members(cells.playing()))
        lacking.update(members(cells.lacking()))
    flawed = {path for path, addition in additions.items() if addition.is_unplayed or indexes.get(path) in lacking}
    verdicts = []
    for (word, id), (pack, _) in additions.items():
        if (index := indexes.get((word, id))) is not None:
            plays = "text" if index not in playing else "part" if (word, id) in flawed else "full"
            verdicts.append(Verdict(id, rules.kinds[index].about.label, word, plays, pack))
        elif not word and id in rules.roster:
            held = [(key.text, item) for key, value in tree.under("roster", id).pairs() for item in value.words()]
            plays = "full" if flawed.isdisjoint([(word, id), *held]) else "part"
            verdicts.append(Verdict(id, rules.roster[id][0].label, "roster", plays, pack))
    return Audit(problems, verdicts)


def _additions(rules: Rules, tree: Node) -> dict[tuple[str, str], Addition]:
    if isinstance(tree, Packed):
        return tree.changes.additions
    return {(word, id): Addition("", False) for word, catalog in rules.catalogs.items() for id in catalog.entries}


def _catalogs(checker: Checker, tree: Node, indexes: dict[tuple[str, str], int]) -> Iterator[Cells]:
    chosen: defaultdict[str, list[int]] = defaultdict(list)
    for (word, _), index in indexes.items():
        chosen[word].append(index)
    if chosen:
        catalogs, game = checker.rules.catalogs, checker.game or Items([], tree.place)
        survey = Survey(checker, [catalogs[word] for word in chosen])
        for word, audited in chosen.items():
            node, before = tree.under("catalogs", word), game.under("catalogs", word)
            cells = Cells(survey, catalogs[word], audited, node, before)
            # Nobody wrote the mark that a list's wording leaves, so it need have no effect.
            for key, value in tree.under("wording", "lists", word, "otherwise").pairs():
                if IF_WORDED in value.words():
                    cells.own.pop(key.text, None)
            yield cells
