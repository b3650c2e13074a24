"""Rules that note which entries of a catalog come into play.

An entry does when one of its actions, triggers or modifiers runs or applies, when a rule finds that a sheet has it,
or when a rule from outside the catalog reads a field of it that is not zero, false or empty.
"""

from __future__ import annotations

from collections import UserDict
from copy import copy
from itertools import count
from typing import Any

from rulewright.model import code as c
from rulewright.model.rules import Kind, Question, Rules

_DOINGS = ("action", "trigger", "modifier")


class Seen(set[int]):
    """The kinds noted so far. It is a constant of the compiled code, so it must equal only itself."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


def witnessed(rules: Rules, question: Question, catalog: Kind, seen: Seen) -> tuple[Rules, Question]:
    functions, watched = _Functions(rules, catalog, seen), copy(rules)
    watched.functions = functions
    own = {key: functions.rewritten(key, function) for key, function in question.functions.items()}
    return watched, question._replace(functions=own)


class _Functions(UserDict[c.Key, c.Function]):
    """Each is rewritten only when it is wanted."""

    def __init__(self, rules: Rules, catalog: Kind, seen: Seen) -> None:
        self.data = rules.functions  # type: ignore[assignment]
        self._catalog, self._seen = catalog, c.Const(seen)
        self._columns = {field.tag for field in catalog.fields.values() if field.role == "fixed"}
        self._done: dict[c.Key, c.Function] = {}
        self._names = (c.Local(f"witness {number}") for number in count())
        self._own: set[c.Key | None] = set()
        for entry in rules.entries(catalog):
            self._own.update((word, index) for index in entry.actions.values() for word in ("action", "why", "worth"))
            self._own.update(rules.triggers[index].key for index in entry.triggers)
            self._own.update((entry.requires, *(modifier.key for modifier in entry.modifiers)))

    def __getitem__(self, key: c.Key) -> c.Function:
        if key not in self._done:
            self._done[key] = self.rewritten(key, self.data[key])
        return self._done[key]

    def rewritten(self, key: c.Key, function: c.Function) -> c.Function:
        is_own = key in self._own
        unmarked = is_own and key[0] in _DOINGS

        def visit(node: Any) -> Any:
            nonlocal unmarked
            if type(node) in (list, tuple):
                return tuple(map(visit, node))
            if not isinstance(node, c.Expr | c.Stmt) or isinstance(node, c.Const | c.Local | c.Setting):
                return node
            node = type(node)(*map(visit, node))
            match node:
                case c.Assign(_, c.Op("mark")) if unmarked:  # the first mark is where its steps begin
                    unmarked = False
                    return c.do("notice", self._seen, c.op("kind", c.SELF))
                case c.Op("has", (_, entry)) if not isinstance(entry, c.Const) or entry.value in self._catalog.family:
                    return self._noting(node, is_holding=False)
                case c.Call((("read" | "column") as how, tag)) if not is_own and tag in self._columns:
                    return self._noting(node, is_holding=how == "read")
            return node

        return function._replace(body=visit(function.body))

    def _noting(self, node: c.Op | c.Call, is_holding: bool) -> c.Expr:
        """The same value. Unless that is false or empty, the entry in its last argument is noted."""
        args = [arg if isinstance(arg, c.Const) else next(self._names) for arg in node.args]
        body: list[c.Stmt] = [
            c.Assign(a.name, b) for a, b in zip(args, node.args, strict=True) if isinstance(a, c.Local)
        ]
        value = next(self._names)._replace(type=node.type)
        noted = c.do("notice", self._seen, c.op("kind", args[-1]) if is_holding else args[-1])
        body += [c.Assign(value.name, node._replace(args=tuple(args))), c.If(value, [noted])]
        return c.Compute(body, value, node.type)
