"""`tally(x)`, which only a query's condition and measures know."""

from __future__ import annotations

from rulewright.base.problems import suggest
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t

WORD = "tally"


def tally(scope: Scope, node: n.Call) -> c.Expr:
    rules, shape = scope.rules, "write tally(PROCEDURE) or tally(EVENT)"
    if scope.tallies is None:
        hint = 'use it in --measure or --given; in a rule, keep a count with "let" or in a field'
        return scope.fail("unknown-name", '"tally" is known only when a run is over', node.callee, hint, unknown=WORD)
    if len(node.arguments) != 1 or node.arguments[0][0] or not isinstance(name := node.arguments[0][1], n.Name):
        return scope.fail("bad-arguments", '"tally" takes just a name', node, shape)
    events = {path[1]: record for path, record in rules.records.items() if path[0] == "events"}
    key: fn.Key
    if routine := rules.procedures.get(name.word):
        key, about = routine.key, routine.about
    elif event := events.get(name.word):
        key, about = fn.Emit(("events", name.word), ""), event.about
    else:
        hint = suggest(name.word, [*rules.procedures, *events], shape)
        return scope.fail("unknown-name", f'there is no procedure or event "{name.word}"', name, hint)
    scope.refer(name, about.place)
    return scope.tallies.setdefault(key, scope.temporary(t.INT, f"tally({name.word})"))
