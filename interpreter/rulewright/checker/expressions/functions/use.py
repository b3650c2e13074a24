"""What a built-in function is, and one call of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rulewright.base.problems import Place
from rulewright.checker.expressions import binding, coercion, expression, lists
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import Param


class BuiltInCall(NamedTuple):
    """One call of a built-in function."""

    scope: Scope
    name: str
    args: list[n.Expression]
    want: t.Type | None
    place: Place
    arguments: n.Arguments

    def bind(self, params: Mapping[str, Param], body: list[c.Stmt]) -> dict[str, c.Expr]:
        """Matches its arguments as a procedure's are. It gives none of them if any has a mistake."""
        given = binding.bind(self.scope, params, self.arguments, f'"{self.name}"', self.place, body)
        is_whole = len(given) == len(self.args) and all(word in given for word in params if params[word].required)
        return given if is_whole and not any(t.is_vague(value.type) for value in given.values()) else {}

    def expect(self, position: int, type: t.Type) -> c.Expr:
        return expression.expect(self.scope, self.args[position], type)

    def items(self, want: t.Type | None = None) -> c.Expr:
        value = expression.value(self.scope, self.args[0], want)
        return coercion.coerce(self.scope, value, t.ANY_LIST, self.args[0])

    def stream(self, want: t.Type | None = None, keyed: bool = False) -> lists.Stream:
        found = lists.stream(self.scope, self.args[0], want)
        if found.key and not keyed:
            self.scope.fail("syntax", '"by" needs sorted, min or max', self.place, 'remove "by …"')
        return found


class BuiltInFunction(NamedTuple):
    """`shape` shows how to call it. `names` names its last parameters, which may be given as `name=value`.

    One that `binds` takes its names in any order, and checks them itself.
    """

    shape: str
    fewest: int
    most: int
    check: Callable[[BuiltInCall], c.Expr]
    names: tuple[str, ...] = ()
    binds: bool = False
