"""Finds the rows that cannot replace the game's own entries, because its other rules rely on those."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.base.problems import Problem
from rulewright.checker.context import ABOUT_KEYS
from rulewright.checker.ruleset import check
from rulewright.engines.play.verifying import verify
from rulewright.exchange.lists_in.entries.building import Builder
from rulewright.exchange.lists_in.entries.naming import path_of
from rulewright.exchange.lists_in.wording.columns import ROSTER
from rulewright.frontend.packs.merge import apply_pack, without
from rulewright.frontend.packs.shadowing import Path
from rulewright.frontend.source.tree import Mapping, Node, Scalar


def withdraw_harmful(builder: Builder, game: Node, replacing: list[tuple[str, str]]) -> Iterator[Problem]:
    """Tries the pack on the game, and takes out each replacement that breaks a rule, with a warning."""
    game = without(game, "examples", "wording")
    ids = {id for _, id in replacing}
    paths = {path_of(*one) for one in replacing}
    named = ids.intersection(_words(game, (), paths))
    suspects = [one for one in replacing if one[1] in named]
    files = {id.place.file for things in builder.things.values() for id, _ in things.values()}
    before: list[Problem] | None = None
    while suspects:
        broken = [one for one in _errors(apply_pack(game, builder.pack(game.place), [])) if one.file not in files]
        if broken:
            before = _errors(game) if before is None else before
            broken = [problem for problem in broken if problem not in before]
        if not broken:
            return
        blamed = {one: problem for problem in reversed(broken) for one in suspects if _names(problem, one[1])}
        for (group, id), problem in (blamed or dict.fromkeys(suspects, broken[0])).items():
            suspects.remove((group, id))
            key, _ = builder.things[group].pop(id)
            for catalog, entry in builder.described.get(id, ()) if group == ROSTER else ():
                del builder.things[catalog][entry]
            summary = f'this row was skipped, because other rules need the game\'s own "{id}" ({problem.summary})'
            hint = 'give it another name or, to change only some cells of that one, put "yes" in a column "patch"'
            yield Problem("not-replaced", summary, key.place, hint, "warning", problem.place)


def _errors(tree: Node) -> list[Problem]:
    rules, problems, verifications = check(tree)
    errors = [problem for problem in problems if problem.severity == "error"]
    return errors or [problem for _, problem in verify(rules, [one for one in verifications if not one.args])]


def _names(problem: Problem, id: str) -> bool:
    said = f"{problem.summary} {problem.place.excerpt}".casefold()
    return bool(re.search(rf"\b{re.escape(id.casefold()).replace('_', '[_ ]')}\b", said))


def _words(node: Node, path: Path, replaced: set[Path]) -> Iterator[str]:
    """Every word of the rules that will stay."""
    if isinstance(node, Scalar):
        yield from re.findall(r"\w+", node.text)
    elif isinstance(node, Mapping):
        for key, value in node.pairs():
            if key.text not in ABOUT_KEYS and (*path, key.text) not in replaced:
                yield from _words(value, (*path, key.text), replaced)
    elif not node.broken:
        for item in node.items():
            yield from _words(item, path, replaced)
