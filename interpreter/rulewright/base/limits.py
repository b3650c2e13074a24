"""How much a ruleset may ask of the machine. Rulesets come from strangers."""

from typing import NamedTuple

from rulewright.base.problems import Fault


class Limit(NamedTuple):
    code: str
    most: int
    what: str
    hint: str

    def fault(self, detail: str = "") -> Fault:
        summary = f"past the limit of {self.most:,} {self.what}"
        return Fault(self.code, f"{summary}: {detail}" if detail else summary, self.hint)


YAML_SIZE = Limit(
    "limit-size", 20_000_000, "bytes of YAML in a ruleset, aliases expanded", "split it, or use fewer aliases"
)
FILE_SIZE = Limit("limit-size", 20_000_000, "bytes in a list or table, once unpacked", "split it into smaller files")
CELLS = Limit("limit-size", 1_000_000, "cells in a list or table", "split it, or delete the cells that are not used")
NESTING = Limit("limit-nesting", 64, "levels of nesting", "move the inner part into a procedure or a name")
CHAIN = Limit("limit-nesting", 256, "operations in a row", "split it into several steps")
CALLS = Limit("limit-calls", 64, "calls and triggers inside one another", "make sure that the rule can stop")
DICE = Limit("limit-dice", 10_000, "dice in one throw", "throw fewer dice")
REROLLS = Limit("limit-rerolls", 1_000, "rerolls or explosions of one die", "leave the die a face to stop on")
NUMBER = Limit("limit-number", 256, "bits in a number", "look for a value that grows without end")
LENGTH = Limit("limit-length", 100_000, "items in a list or letters in a text", "keep it shorter")
SHEETS = Limit("limit-sheets", 10_000, "sheets", '"remove" the sheets that are no longer needed')
STEPS = Limit("limit-steps", 5_000_000, "steps in one run", "look for a loop that never ends")
STATES = Limit("limit-states", 500_000, "states for exact odds", "simulate it instead")
PAINTED_SIDE = Limit("limit-size", 100, "cells along a side of a painted map", "paint it as two maps")
PIXELS = Limit("limit-size", 50_000_000, "pixels in a picture", "shrink it in a picture editor")
PICTURE_SIDE = Limit("limit-size", 65_535, "pixels along a side of a picture", "shrink it in a picture editor")
TRACE_LINES = 10_000
SWEEP_VALUES = 10_000
LARGEST_REQUEST = 64 * 1024  # bytes that a browser sends to the table
LARGEST_UPLOAD = 20_000_000  # bytes of a file that the referee sends
ODDS_SECONDS = 10  # of work as it is counted, not as it is timed
ODDS_BYTES = 650_000_000
LARGEST_BUDGET = 1_000  # times those. No computer has the memory for more.
# A simulation may take 150 MB. The rest is for Python, the rules and the batches on their way.
OUTCOME_BYTES = 95_000_000


def try_a_larger_budget(budget: int, times: int, or_else: str) -> str:
    """A hint, which never suggests a budget that would be refused."""
    if budget >= LARGEST_BUDGET:
        return or_else
    return f"allow more with --budget {min(budget * times, LARGEST_BUDGET)}, or {or_else}"
