"""Every command knows the shared flags. One that it has no use for is passed over if that is harmless, or explained."""

from __future__ import annotations

from rulewright.base.problems import Error, Problem
from rulewright.cli.terminal.output import COMMAND_LINE

SHARED = ("pack", "option", "answer", "seed", "dice")

_WEIGHING = ("odds", "simulate", "best", "balance")
_SITTING = ("play", "serve")


def pass_over(command: str, flag: str) -> None:
    """Refuses the flag, unless the command does the same with it as without."""
    if (flag == "seed" and command not in _SITTING) or (flag == "option" and command in ("schema", "export")):
        return
    summary = f'"{command}" has no use for --{flag}'
    raise Error([Problem("bad-flag", summary, COMMAND_LINE, _instead(command, flag))])


def _instead(command: str, flag: str) -> str:
    if flag in ("pack", "option"):
        if command == "roll":
            return 'it needs no ruleset; to use one, write "rulewright run RULESET EXPR"'
        if command in _SITTING or command.startswith("campaign"):
            return f'a campaign keeps its own rules; change them with "rulewright campaign update FILE --{flag} …"'
    elif command == "balance" and flag == "answer":
        return 'each entry may ask other questions; to see what one answer does, use "rulewright odds" or "simulate"'
    elif command in _WEIGHING:
        return 'it weighs all the ways that dice can fall; to play given dice, use "rulewright run"'
    elif command == "test":
        return f'each example gives its own, under "{"answers" if flag == "answer" else flag}:"'
    elif command in _SITTING:
        return 'give it to one step, with "rulewright campaign do"'
    return "leave it out"
