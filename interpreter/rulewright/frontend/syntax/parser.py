"""Parses a line with the Lark grammar. Raises `Misread`, in words that a game master can act on."""

from __future__ import annotations

import io
import os
import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, cast

from rulewright.base import cache as stored
from rulewright.base import limits
from rulewright.base.folders import data_folder
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax.builder import Builder, read_number
from rulewright.frontend.syntax.mistakes import explain

if TYPE_CHECKING:
    from lark import Lark

KEYWORDS = frozenset("and break else false for if in is let new none not or return true".split())  # noqa: SIM905
_NAME = re.compile(r"[^\W\d][\w\u0300-\u036f\u0900-\u0eff]*")
_LOOKS_LIKE_DICE = re.compile(r"[dD]([0-9]+|[fF])((?i:[kd][hl]|r[ro]|cs|[krx])([0-9]\w*)?)?")
_PLAIN_CALL = re.compile(r"(\w+)\((?:[0-9]+(?:, ?[0-9]+){0,20})?\)")
_INSIDE_BRACES = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^}"])*+\}""")
_BRACKET = re.compile(r'"(?:\\.|[^"\\])*"|[()\[\]]')


def is_name(word: str) -> bool:
    return bool(_NAME.fullmatch(word)) and word not in KEYWORDS and not _LOOKS_LIKE_DICE.fullmatch(word)


def expression(text: str) -> n.Expression:
    # Most scalars are one number or one word, which need no parser.
    if text.isascii() and text.isdigit():
        return read_number(text, 0)
    if is_name(text):
        return n.Name(0, len(text), text)
    return _plain_call(text) or cast(n.Expression, _parse(text, "expression"))


def _plain_call(text: str) -> n.Call | None:
    """Importing Lark is a third of a short command's time, and `rule(7, 2)` is what most commands are given."""
    call = _PLAIN_CALL.fullmatch(text)
    if call is None or not is_name(call[1]) or call[1] in ("d", "D"):
        return None
    numbers = re.compile("[0-9]+").finditer(text, call.end(1))
    arguments = tuple(n.Argument(None, read_number(number[0], number.start())) for number in numbers)
    return n.Call(0, len(text), n.Name(0, call.end(1), call[1]), arguments)


def step(text: str) -> n.Step:
    return cast(n.Step, _parse(text, "step"))


def pair(text: str) -> n.Pair:
    return cast(n.Pair, _parse(text, "pair"))


def type_name(text: str) -> n.TypeName:
    return cast(n.TypeName, _parse(text, "type"))


def uses(text: str) -> n.Uses:
    return cast(n.Uses, _parse(text, "uses"))


def template(text: str) -> list[str | tuple[int, int]]:
    """Splits text into its words and the offsets of the expressions in `${…}`."""
    pieces: list[str | tuple[int, int]] = []
    position = 0
    while (opening := text.find("${", position)) >= 0:
        if opening > position and text[opening - 1] == "$":
            pieces.append(text[position:opening] + "{")
            position = opening + 2
            continue
        inside = _INSIDE_BRACES.match(text, opening + 2)
        if not inside:
            raise n.Misread(opening, opening + 2, 'this "${" is never closed', 'add "}", or write "$${" for text')
        pieces += [text[position:opening], (opening + 2, inside.end() - 1)]
        position = inside.end()
    return [piece for piece in (*pieces, text[position:]) if piece]


@lru_cache(maxsize=4096)
def _parse(text: str, start: str) -> object:
    from lark.exceptions import UnexpectedInput

    long = len(text) > limits.NESTING.most
    if long:
        _refuse_excess(text)
    try:
        tree = grammar().parse(text, start=start)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        ended = token is not None and token.type == "$END"
        raise explain(text, len(text) if ended else error.pos_in_stream or 0, start) from None
    if long:
        _refuse_deep_tree(tree)
    return tree


def _refuse_excess(text: str) -> None:
    if len(text) > limits.LENGTH.most * 10:
        raise _past(limits.LENGTH, 0)
    depth = 0
    for bracket in _BRACKET.finditer(text):
        depth += (bracket[0] in "([") - (bracket[0] in ")]")
        if depth > limits.NESTING.most:
            raise _past(limits.NESTING, bracket.start())


def _refuse_deep_tree(tree: object) -> None:
    """Refuses a tree past the limits. A chain such as `a + b + c` has a higher limit than other nesting has."""
    pending: list[tuple[Any, int, int]] = [(tree, 0, int(isinstance(tree, n.Binary)))]
    while pending:
        node, nested, chained = pending.pop()
        if nested > limits.NESTING.most or chained > limits.CHAIN.most:
            raise _past(limits.CHAIN if chained > limits.CHAIN.most else limits.NESTING, node.start)
        for child in node:
            if isinstance(child, tuple):
                counts = hasattr(child, "start") and not isinstance(child, n.Literal | n.Name | n.String)
                in_chain = isinstance(node, n.Binary) and child is node.left
                pending.append((child, nested + (counts and not in_chain), chained + counts))


def _past(limit: limits.Limit, offset: int) -> n.Misread:
    fault = limit.fault()
    return n.Misread(offset, offset + 1, fault.summary, fault.hint, fault.code)


@cache
def grammar() -> Lark:
    import lark

    key = f"grammar for lark {lark.__version__}"
    if not (saved := stored.recall(key)):
        with open(os.path.join(data_folder("grammar"), "rulewright.lark"), encoding="utf-8") as file:
            starts = ["expression", "step", "type", "uses", "pair"]
            built = lark.Lark(file.read(), parser="lalr", start=starts, keep_all_tokens=True, transformer=Builder())
        built.save(buffer := io.BytesIO())
        stored.keep(key, saved := buffer.getvalue())
    return lark.Lark.load(io.BytesIO(saved))  # which parses a quarter faster than the one that was saved
