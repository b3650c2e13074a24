"""Finds the throw in what somebody has typed, and rolls it by the dice language alone, with no game behind it."""

from __future__ import annotations

import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

from rulewright.base.problems import Error, Fault
from rulewright.campaign.player_view import refusal
from rulewright.checker.query import check_call
from rulewright.dice.pool import Die
from rulewright.dice.sources import Seeded
from rulewright.engines.play.game import Game
from rulewright.engines.play.story import tell
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model.rules import Rules
from rulewright.present.wording import line_in_words
from rulewright.runtime.format import in_words
from rulewright.runtime.machine import Machine

MOST_DICE, LONGEST_THROW = 200, 100
_COMMAND = re.compile(r"/r(?:oll)?(?![^\W\dd])\s*", re.IGNORECASE)
_OPENS_WITH_DICE = re.compile(r"[-+*/(\d\s]*(?:(?:max|min|floor|ceil|abs)\(+\d*)?d[\d%f]", re.IGNORECASE)
_ONLY_DICE = re.compile(
    r"[-+*/(\d\s]*d\d+(?:[-+*/<>=()\d\s]|(?<=[\d!])[dkhlrx]{1,2}\b|[dkhlrx]{1,2}\d|!)*", re.IGNORECASE
)
_ONLY_DICE_SIGNS = re.compile(r"(?:[-+*/()\d\s]|(?<=\d) ?[dD]|[dD]\d)+")
_OPERATORS = ("+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=")
_FUNCTIONS = ("max", "min", "floor", "ceil", "abs")


class Rolled(NamedTuple):
    text: str  # as it was typed, less any "/r"
    throws: list[str]
    result: str


class _Few(Seeded):
    __slots__ = ("left",)

    def __init__(self) -> None:
        super().__init__(Random())
        self.left = MOST_DICE

    def face(self, die: Die) -> int:
        self.left -= 1
        if self.left < 0:
            raise Fault("limit-dice", f"at most {MOST_DICE} dice can be thrown here", "throw fewer dice")
        return super().face(die)


def roll_in(text: str) -> Rolled | None:
    """None if it is only words. What is clearly meant as dice, but is wrong, is refused."""
    command = _COMMAND.match(text)
    text = text[command.end() :] if command else text
    if not (command or _OPENS_WITH_DICE.match(text)):
        return None
    throw = _leading_throw(text)
    rest = text[len(throw) :].lstrip()
    if throw and not re.match(r"[+*/<>=]|-\s*[\d(]|-?\s*d\d|-$", rest):
        return _rolled(text, throw)
    if throw or command or _ONLY_DICE.fullmatch(text):
        raise _mistake(text)
    return None


def _leading_throw(text: str) -> str:
    """The most words at its start that make one. The rest says what it is for."""
    ends = [word.end() for word in re.finditer(r"\S+?(?=[,:;]?(?:\s|$))", text) if word.end() <= LONGEST_THROW]
    for end in reversed(ends):
        with suppress(n.Misread):
            if _dice_in(parser.expression(text[:end])):
                return text[:end]
    return ""


def _dice_in(node: n.Expression) -> int | None:
    """How many throws it has, or None if it has anything but dice and arithmetic."""
    parts: tuple[n.Expression, ...]
    match node:
        case n.Literal():
            return 0 if type(node.value) not in (bool, type(None)) else None
        case n.Dice():
            parts = (node.size, node.sides, *node.faces, *(modifier.number for modifier in node.modifiers))
        case n.Unary() if node.operator in _OPERATORS:
            parts = (node.operand,)
        case n.Binary() if node.operator in _OPERATORS:
            parts = (node.left, node.right)
        case n.Call(callee=n.Name(word=word)) if word in _FUNCTIONS:
            parts = tuple(argument.value for argument in node.arguments)
        case _:
            return None
    counts = [_dice_in(part) for part in parts]
    return None if None in counts else sum(filter(None, counts)) + isinstance(node, n.Dice)


def _rolled(text: str, throw: str) -> Rolled:
    rules = Rules()
    machine = Machine(rules, _Few())
    try:
        ready = Game(rules, {}).prepare(check_call(rules, throw))
        result = in_words(machine, ready.function(machine, 0), ready.gives)
    except Error as error:
        raise refusal(error.problems[0].summary, error.problems[0].hint) from None
    except Fault as fault:
        raise refusal(fault.summary, fault.hint) from None
    return Rolled(text, [line_in_words(line) for line in tell(machine) if line["kind"] == "throw"], result)


def _mistake(text: str) -> Error:
    if len(text) > LONGEST_THROW and _ONLY_DICE.fullmatch(text[:LONGEST_THROW]):
        return refusal(f"a throw here has at most {LONGEST_THROW} characters", "split it into several")
    try:
        parser.expression(text or "0")
        if _ONLY_DICE_SIGNS.fullmatch(text):  # of any other word, the checker would speak as if to a ruleset's author
            check_call(Rules(), text)
    except Error as error:
        return refusal(error.problems[0].summary, error.problems[0].hint)
    except n.Misread as misread:
        return refusal(misread.summary, misread.hint)
    return refusal("a throw here is made of dice and numbers alone", 'write it as in "2d6 + 1" or "d20 + 3 to hide"')
