"""An action's `only_if`, which says which entries have it. It is settled while checking, by folding constants."""

from __future__ import annotations

from typing import Any

from rulewright.base.problems import Fault
from rulewright.checker import tasks
from rulewright.checker.context import Checker
from rulewright.checker.expressions import conditions
from rulewright.checker.scope import Known, Scope
from rulewright.frontend.source.tree import Node
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model.rules import Kind
from rulewright.model.types import TypeKind


class _NotFixed(Exception):
    pass


def declare(checker: Checker, kind: Kind, action: int, node: Node) -> None:
    if kind.type.kind is TypeKind.SHEET:
        hint = 'say when the action is available under "requires"'
        checker.report("not-allowed", '"only_if" is for the actions of a catalog', node.place, hint)
    else:
        checker.conditional[action] = kind, node


def shows(checker: Checker, action: int) -> Known:
    """The types that the action's `only_if` narrows, which the rest of the action may rely on."""
    return _read(checker, action)[1] if action in checker.conditional else {}


def settle(checker: Checker, catalog: Kind, written: dict[str, Node]) -> None:
    """Takes from each entry the actions that are not for it. Those that keep the same ones share a mapping."""
    tests: dict[int, c.Expr] = {}
    alike: dict[tuple[int, ...], dict[str, int]] = {}

    def fits(action: int, entry: Kind) -> bool:
        if action not in tests:
            tests[action] = _read(checker, action)[0] if action in checker.conditional else c.TRUE
        try:
            return bool(_folded(checker, tests[action], {c.SELF.name: entry.index}))
        except _NotFixed:
            hint = 'what depends on the game goes under "requires"'
            place = checker.conditional[action][1].place
            checker.report("not-fixed", '"only_if" can only compare the fields of the entry', place, hint)
            tests[action] = c.TRUE
        except Fault as fault:
            checker.problems[fault.at(checker.conditional[action][1].place)] = None
        except TypeError:
            pass  # one of the entry's values is missing, which has been reported
        return True

    for entry in checker.rules.entries(catalog):
        kept = {word: action for word, action in entry.actions.items() if fits(action, entry)}
        if len(kept) < len(entry.actions):
            dropped = {fn.Action(action) for word, action in entry.actions.items() if word not in kept}
            _warn_of_own(checker, entry, kept, written[entry.about.id])
            entry.triggers = tuple(i for i in entry.triggers if checker.rules.triggers[i].key not in dropped)
            entry.actions = alike.setdefault(tuple(kept.values()), kept)


def _warn_of_own(checker: Checker, entry: Kind, kept: dict[str, int], node: Node) -> None:
    for name, _ in node.under("actions").pairs():
        if name.text in entry.actions and name.text not in kept:
            summary = f'"{entry.about.id}" does not get this action, since it fails "only_if"'
            condition = checker.conditional[entry.actions[name.text]][1]
            checker.warn("lost-action", summary, name.place, 'add "only_if: true", or remove it', condition.place)


def _read(checker: Checker, action: int) -> tuple[c.Expr, Known]:
    kind, node = checker.conditional[action]
    scope = Scope(checker, kind)
    test, if_true, _ = conditions.read(scope, node)
    return c.TRUE if scope.facts.flawed else test, if_true


def _folded(checker: Checker, value: c.Expr, names: dict[str, Any]) -> Any:
    match value:
        case c.Const():
            return value.value
        case c.Local(name) if name in names:
            return names[name]
        case c.Choose(test, then, otherwise):
            return _folded(checker, then if _folded(checker, test, names) else otherwise, names)
        case c.Op(operation, args) if fold := operation.fold_for_entries:
            return fold(*(_folded(checker, arg, names) for arg in args))
        case c.Call(fn.Read((catalog, word)) | fn.Column((catalog, word)), (owner,)):
            checker.need(tasks.Values(catalog))
            if word in (values := checker.rules.kinds[_folded(checker, owner, names)].values):
                return values[word]
        case c.Compute(body, result):
            for step in body:
                if not isinstance(step, c.Assign):
                    raise _NotFixed
                names[step.name] = _folded(checker, step.value, names)
            return _folded(checker, result, names)
    raise _NotFixed
