"""What may be asked with a call: steps before it, and a condition and measures after it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict

from rulewright.checker.context import SPEAKS, THROWS
from rulewright.checker.expressions import conditions, scalars
from rulewright.checker.scope import Scope
from rulewright.frontend.arguments import as_answer, as_list, as_typed, bad_value
from rulewright.frontend.source.tree import Node, Scalar, typed
from rulewright.frontend.syntax.parser import is_name
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.terms import IN_GAME, counter

RESULT = "result"


class Terms(NamedTuple):
    """Each was typed, or is part of a study. An answer of None leaves a question to its default.

    `wants` are what a study is tested by, each with its type. They may read the measures, and take their place.
    """

    first: tuple[Node, ...] = ()
    given: Node | None = None
    measures: tuple[tuple[Scalar, Node], ...] = ()
    answers: tuple[str | None, ...] = ()
    wants: tuple[tuple[t.Type, Node], ...] = ()

    @property
    def written(self) -> list[Node]:
        """All that is in the language of rules."""
        return [*self.first, *filter(None, [self.given]), *(node for _, node in (*self.measures, *self.wants))]


class Keywords(TypedDict, total=False):
    """The flags of the same names, as a program gives them."""

    first: Iterable[str] | None
    given: str | None
    measures: Mapping[str, str] | None
    versus: Iterable[str] | None
    answers: Iterable[object] | None


class Asked(NamedTuple):
    """A whole question. The `terms` and what it varies hold for each of its calls."""

    call: str | Scalar
    terms: Terms = Terms()
    versus: tuple[Scalar, ...] = ()
    vary: tuple[Scalar, ...] = ()

    @property
    def calls(self) -> tuple[str | Scalar, ...]:
        return self.call, *self.versus

    def with_typed(
        self,
        *,
        first: Iterable[str] | None = None,
        given: str | None = None,
        measures: Mapping[str, str] | None = None,
        versus: Iterable[str] | None = None,
        answers: Iterable[object] | None = None,
        vary: Iterable[str] | None = None,
    ) -> Asked:
        """Steps, measures, calls and newly varied names are added to its own. The rest take the place of its own."""
        if not isinstance(measures, Mapping | None):
            hint = 'give each a name, as in measures={"turns": "tally(play_turn)"}'
            raise bad_value("measures", str(measures), "the measures have no names", hint)
        own = self.terms
        terms = own._replace(
            first=own.first + _all_typed(first, "<first>"),
            given=own.given if given is None else typed(as_typed(given), "<given>"),
            measures=(*own.measures, *(_measure(name, as_typed(value)) for name, value in (measures or {}).items())),
            answers=tuple(None if each is None else as_answer(each) for each in as_list(answers)) or own.answers,
        )
        calls = self.versus + _all_typed(versus, "<versus>")
        added = _all_typed(vary, "<vary>")
        kept = tuple(each for each in self.vary if _varied(each) not in map(_varied, added))
        return Asked(self.call, terms, calls, kept + added)


class Ending(NamedTuple):
    """`steps` follow the call. They end by refusing the run if the condition does not hold."""

    steps: list[c.Stmt]
    result: c.Expr
    measures: dict[str, c.Expr]


def ending(scope: Scope, value: c.Expr, terms: Terms) -> Ending:
    """Tallies are read as the call ends, so that they count nothing of the condition or the measures."""
    result, testing, measures = scope.declare(RESULT, value.type), list[c.Stmt](), {}
    scope.tallies = {}
    if terms.given:
        with scope.reading("a condition", THROWS, SPEAKS):
            holds, scope.known, _ = conditions.read(scope, terms.given)
        unmet = c.do(ops.REFUSE, c.Const("the condition does not hold", t.TEXT), place=terms.given.place)
        testing.append(c.If(c.negated(holds), [unmet]))
    for name, node in terms.measures:
        if not is_name(name.text) or name.text == RESULT:
            hint = f'use letters, digits and _, starting with a letter, but not "{RESULT}"'
            scope.fail("bad-name", f'"{name.text}" cannot be the name of a measure', name.place, hint)
        with scope.reading("a measure", THROWS, SPEAKS):
            measures[name.text] = _lasting(scope, scalars.read(scope, node), node)
    if terms.wants:
        scope.names |= measures
        with scope.reading("what a study wants", THROWS, SPEAKS):
            measures = {str(at): scalars.read(scope, node, type) for at, (type, node) in enumerate(terms.wants)}
    counts = [
        c.Assign(local.name, c.op(ops.LOAD, *counter(scope.rules, number), type=t.INT))
        for number, local in enumerate(scope.tallies.values())
    ]
    return Ending([c.Assign(result.name, value), *counts, *testing], c.NULL if terms.wants else result, measures)


def _lasting(scope: Scope, value: c.Expr, node: Node) -> c.Expr:
    """A measure outlasts its run, so a sheet is measured by its name."""
    if scope.rules.may_hold(value.type, IN_GAME):
        return c.op(ops.COMPOSE, c.Const((value.type,)), value, type=t.TEXT, place=node.place)
    return c.op(ops.FIT, value, type=value.type, place=node.place) if t.is_numeric(value.type) else value


def _measure(name: str, value: str) -> tuple[Scalar, Node]:
    whole = typed(f"{name}={value}", "<measure>")
    return Scalar(name, whole.at(0, len(name))), Scalar(value, whole.at(len(name) + 1, len(whole.text)))


def _varied(vary: Scalar) -> str:
    return vary.text.partition("=")[0].strip()


def _all_typed(texts: Iterable[str] | None, where: str) -> tuple[Scalar, ...]:
    return tuple(typed(str(text), where) for text in as_list(texts))
