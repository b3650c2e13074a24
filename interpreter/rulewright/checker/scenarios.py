"""A catalog's `balance`: the scenario in which its entries are weighed."""

from __future__ import annotations

from rulewright.base.problems import Error, Problem, suggest
from rulewright.checker import scoring
from rulewright.checker.context import Checker
from rulewright.checker.declarations.catalogs import fixed_field
from rulewright.checker.query import called, called_rule
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import types as t
from rulewright.model.rules import Kind, Scenario
from rulewright.model.types import TypeKind


def check(checker: Checker, tree: Node) -> None:
    """A pack that breaks its game's scenario, as by replacing the procedure, loses only that."""
    for word, catalog in checker.rules.catalogs.items():
        if not (node := tree.under("catalogs", word).get("balance")) or node.broken:
            continue
        earlier, checker.problems = checker.problems, {}
        scenario = _read(checker, catalog, node)
        found = list(checker.problems)
        error = next((problem for problem in found if problem.severity == "error"), None)
        if error and checker.game and checker.game.under("catalogs", word).get("balance") is node:
            summary = f'with these packs, "{word}" has no scenario for "balance": {error.summary}'
            hint = 'to weigh its entries, give the catalog a "balance" of your own'
            found = [Problem("lost-scenario", summary, error.place, hint, "warning")]
        checker.problems = earlier | dict.fromkeys(found)
        catalog.scenario = None if error else scenario


def _read(checker: Checker, catalog: Kind, node: Node) -> Scenario | None:
    like = tuple(fixed_field(checker, catalog, item, "uses") for item in node.under("like").items())
    call, count = node.get("call"), node.get("count") or Scalar("", node.place)
    if not isinstance(call, Scalar) or not isinstance(count, Scalar):
        return None
    scope, entry = Scope(checker), t.Type(TypeKind.ENTRY, catalog.type.path)
    if not (word := _varied(scope, entry, call, node.get("vary"))):
        return None
    gives = called(scope, call, dict(scope.names)).type
    if gives == t.UNKNOWN:
        return None
    if checker.symbols and count.text in gives.path:
        checker.symbols.refer_to_member(count.place, count.text)
    try:
        scoring.counted(gives, call.place, count, '"count"')
    except Error as error:
        checker.problems.update(dict.fromkeys(error.problems))
    return Scenario(call.text, word, count.text, like)


def _varied(scope: Scope, entry: t.Type, call: Scalar, vary: Node | None) -> str:
    """Declares the name that takes each entry in turn. Gives nothing after a mistake."""
    routine, catalog = called_rule(scope.rules, call.text), entry.path[0]
    fitting = [word for word, param in routine.params.items() if param.type == entry] if routine else []
    word = vary.text if isinstance(vary, Scalar) else fitting[0] if len(fitting) == 1 else ""
    if routine and word in fitting:
        scope.refer(call.at(0, len(routine.about.id)), routine.about.place)
        if vary:
            scope.refer(vary.place, routine.params[word].about.place)
        scope.declare(word, entry)
    elif routine and (word or not fitting):
        if t.UNKNOWN not in (param.type for param in routine.params.values()):
            lacking = f'parameter "{word}"' if word else "parameter"
            summary = f'"{routine.about.id}" has no {lacking} of the type "{catalog}"'
            hint = suggest(word, fitting) if fitting else f'give it one, as in "params: {{entry: {catalog}}}"'
            scope.fail("bad-vary", summary, (vary or call).place, hint)
        return ""
    elif vary and word and word in call.text:
        scope.declare(word, entry, place=vary.place)
    elif call.text.isidentifier() and not routine:
        hint = suggest(call.text, scope.rules.procedures)
        scope.fail("unknown-name", f'there is no procedure "{call.text}"', call.place, hint, unknown=call.text)
        return ""
    else:
        summary = f'the call does not use "{word}"' if word else f'which name takes each entry of "{catalog}"?'
        hint = f'give "vary" with one of {", ".join(fitting)}' if fitting else 'give "vary" with a name in the call'
        scope.fail("bad-vary", summary, (vary or call).place, hint)
        return ""
    return word
