"""The IR as text, for people to read."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.dice.faces import spelled
from rulewright.dice.pool import Pool
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model.rules import About
from rulewright.model.types import Type

_LONGEST_CONSTANT = 60


def function_text(key: fn.Key, function: c.Function) -> str:
    return "\n".join((f"{_key(key)}({', '.join(function.params)}):", *_indented(function.body)))


def _indented(body: c.Block) -> Iterator[str]:
    for step in body:
        for line in _lines(step):
            yield "    " + line


def _lines(step: c.Stmt) -> list[str]:
    match step:
        case c.Assign(name, value):
            return [f"{name} = {expression_text(value)}" if name else expression_text(value)]
        case c.If(test, then, otherwise):
            lines = [f"if {expression_text(test)}:", *_indented(then)]
            return [*lines, "else:", *_indented(otherwise)] if otherwise else lines
        case c.Loop(body):
            return ["loop:", *_indented(body)]
        case c.For(name, items, body):
            return [f"for {name} in {expression_text(items)}:", *_indented(body)]
        case c.Attempt(body, because):
            return [f"attempt, to be refused because {because!r}:", *_indented(body)]
        case c.Return(value):
            return [f"return {expression_text(value)}"]
        case c.Break():
            return ["break"]


def expression_text(node: c.Expr) -> str:
    match node:
        case c.Const(value):
            text = _constant(value)
            return text if len(text) <= _LONGEST_CONSTANT else text[: _LONGEST_CONSTANT - 1] + "…"
        case c.Local(name):
            return name
        case c.Setting(option):
            return "attended" if option is None else f"option {option!r}"
        case c.Op(operation, args):
            return f"{operation.name}({_listed(args)})"
        case c.Call(key, args):
            return f"{_key(key)}({_listed(args)})"
        case c.Closure(key, args):
            return f"closure {_key(key)}({_listed(args)})"
        case c.Choose(test, then, otherwise):
            return f"({expression_text(then)} if {expression_text(test)} else {expression_text(otherwise)})"
        case c.Compute(body, value):
            steps = (line.strip() for line in _indented(body))
            return "{" + "; ".join((*steps, expression_text(value))) + "}"


def _listed(args: tuple[c.Expr, ...]) -> str:
    return ", ".join(map(expression_text, args))


def _key(key: fn.Key) -> str:
    return type(key).__name__ + (f"[{', '.join(map(_constant, key.parts))}]" if key.parts else "")


def _constant(value: object) -> str:
    match value:
        case fn.Key():
            return _key(value)
        case Pool():
            return spelled(value)
        case About():
            return f"<{value.id}>"
        case c.Branch():
            return f"<{value.what}>"
        case Type():
            return f"<{value}>"
        case c.Blank():
            return value.name
        case type():
            return value.__name__
        case tuple():
            return f"({', '.join(map(_constant, value))}{',' if len(value) == 1 else ''})"
    return repr(value)
