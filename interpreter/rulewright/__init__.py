"""Play, exact odds and simulation of tabletop games, from one YAML ruleset.

The names below are the whole public API; docs/api.md describes them.
"""

from rulewright.api.ruleset import Ruleset, check, load, roll
from rulewright.play.run import Run
from rulewright.problems import Error, Problem
from rulewright.version import VERSION as __version__

__all__ = ["Error", "Problem", "Ruleset", "Run", "__version__", "check", "load", "roll"]
