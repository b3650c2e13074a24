"""Whose a throw is and what it is for, from the rules in progress.

A throw is at least as secret as each of those rules, so whoever sees its dice may know their names.
"""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.model import functions as fn
from rulewright.model.layout import KIND, Ref
from rulewright.model.rules import About
from rulewright.runtime.format import open_name
from rulewright.secrecy import audiences
from rulewright.secrecy.audiences import Audience, both
from rulewright.secrecy.taint_machine import Frame, TaintMachine

_MOST_NAMES = 2


def rule_names(machine: TaintMachine, frames: Sequence[Frame]) -> list[str]:
    """The outermost first."""
    return _labels(_rules(machine, frames))


def purpose(machine: TaintMachine, frames: Sequence[Frame]) -> str:
    """The rule that throws is often one that many share, such as a test, so its caller is named too.

    A `name` was written for people, so a caller that has only an id adds nothing to it.
    """
    start = max((n for n, frame in enumerate(frames) if isinstance(frame.key, fn.Action | fn.Trigger)), default=0)
    rules = _rules(machine, frames[start:])
    if not start and len(rules) > 1:  # the first is the step itself, which heads it in the log
        del rules[0]
    rules = rules[-_MOST_NAMES:]
    is_named = rules and rules[-1].name
    return " › ".join(_labels([rule for rule in rules if rule.name] if is_named else rules))


def owner(machine: TaintMachine, frames: Sequence[Frame]) -> tuple[Ref, Audience] | None:
    """Also who may know that it is theirs. A fight or the world is nobody."""
    frame = frames[-1]
    sheet = frame.sheet if isinstance(frame.key, fn.Default) else frame.thrower
    if not (sheet and machine.is_someone(sheet)):
        return None
    return sheet, both(audiences.of_row(machine, sheet), machine.audience(frame.thrower_taint))


def _labels(rules: list[About]) -> list[str]:
    return list({rule.label.casefold(): rule.label for rule in rules}.values())


def _rules(machine: TaintMachine, frames: Sequence[Frame]) -> list[About]:
    """Less those that only keep the rules' books."""
    return [rule for frame in frames if (rule := _rule(machine, frame)) and rule.shown]


def _rule(machine: TaintMachine, frame: Frame) -> About | None:
    rules = machine.rules
    match frame.key:
        case fn.Procedure(word):
            return rules.procedures[word].about
        case fn.Action(index):
            return rules.actions[index].about
        case fn.TableRule(word):
            return rules.tables[word].about
        case fn.Trigger() if frame.owner:
            kind = rules.kinds[machine.rows[frame.owner][KIND]]
            return kind.about._replace(name=open_name(machine, frame.owner)) if kind.named_by else kind.about
        case fn.Default(int(kind), word):
            return rules.kinds[kind].fields[word].about
    return None
