"""The whole program of one unattended query, with only what that query can reach and notice."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from rulewright.base.graphs import components, is_cycle
from rulewright.ir.builtins.context import Reach
from rulewright.ir.lowering import START, Lowering
from rulewright.ir.passes.flatten import DEPTH
from rulewright.ir.passes.inline import inline
from rulewright.ir.passes.posing import noting_defaults, posed
from rulewright.ir.passes.prune import prune
from rulewright.ir.pipeline import Pass, passed
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import MAIN, Query, Rules
from rulewright.model.types import TypeKind

ENTRY: fn.Key = fn.Entry()
# Most of the time of odds goes on handling states, not on running rules, so only small functions are worth inlining.
_LARGEST_INLINED, _LARGEST_INLINED_FOR_ODDS = 110, 25


class Whole(NamedTuple):
    """`ENTRY` takes a depth and the query's parameters. `readers` give the fields of a sheet that it returns.

    `kinds` are those that it can make. In `order`, functions come before their callers, unless they are recursive.
    """

    functions: dict[fn.Key, c.Function]
    readers: list[fn.Read]
    kinds: set[int]
    order: list[fn.Key]


def specialise(rules: Rules, options: Mapping[str, Any], query: Query, for_odds: bool = False) -> Whole:
    rules, query = posed(rules, query)
    if query.notes_defaults:
        rules, query = noting_defaults(rules, query)
    params = [c.Local(f"varied {number}") for number in range(len(query.params))]
    body: c.Block = [c.Assign("", c.call(START)), c.Return(c.call(MAIN, *params))]
    own = {**query.functions, ENTRY: c.Function(tuple(param.name for param in params), body)}
    reach = Reach()
    lowering = Lowering(rules, options, own, reach)
    shows_sheets = rules.may_hold(query.gives, (TypeKind.SHEET, TypeKind.HOLDING))
    settled: dict[fn.Key, tuple[c.Function, list[fn.Key]]] = {}
    while True:
        kinds = [rules.kinds[index] for index in sorted(reach.kinds)] if shows_sheets else []
        readers = list({fn.Read(field.tag): None for kind in kinds for field in kind.fields.values()})
        functions, graph = _reachable(lowering, [ENTRY, *readers], settled)
        if not reach.has_outgrown_its_code() and (not shows_sheets or len(kinds) == len(reach.kinds)):
            break
        lowering.forget_built_ins()
    order = components(graph, graph.__getitem__)
    recursive = {key for component in order if is_cycle(component, graph.__getitem__) for key in component}
    for key, function in functions.items():
        if key not in recursive:
            functions[key] = _WithoutDepth().function(function)
    callees_first = [key for component in order for key in component]
    kept = recursive | {key for key in functions if for_odds and isinstance(key, fn.Pick | fn.Draw)}  # see `deal`
    largest = _LARGEST_INLINED_FOR_ODDS if for_odds else _LARGEST_INLINED
    functions = passed(Pass.INLINE, inline(functions, callees_first, kept, largest))
    names = rules.naming_fields()
    functions = passed(Pass.PRUNE, prune(functions, [ENTRY, *readers], names, query.keeps_throws))
    return Whole(functions, readers, reach.kinds, [key for key in callees_first if key in functions])


def _reachable(
    lowering: Lowering, roots: list[fn.Key], settled: dict[fn.Key, tuple[c.Function, list[fn.Key]]]
) -> tuple[dict[fn.Key, c.Function], dict[fn.Key, list[fn.Key]]]:
    """A function that never asked what is in reach is `settled`, and need not be lowered again."""
    functions, graph, pending = {}, {}, deque(roots)
    while pending:
        key = pending.popleft()  # breadth first, so that sheets tend to be made before rules ask what exists
        if key in functions:
            continue
        if key in settled:
            functions[key], graph[key] = settled[key]
        else:
            lowering.context.consulted = False
            functions[key] = lowering.lowered(key)
            graph[key] = c.called(functions[key].body)
            if not lowering.context.consulted:
                settled[key] = functions[key], graph[key]
        pending += graph[key]
    return functions, graph


class _WithoutDepth(Rewriter):
    """Only recursion can go on for ever, so only it counts its depth."""

    def statement(self, step: c.Stmt) -> c.Block:
        if not isinstance(step, c.Assign):
            return [self.descend(step)]
        return [] if step.name == DEPTH.name or c.applies(step.value, ops.CHECK_DEPTH) else [step]
