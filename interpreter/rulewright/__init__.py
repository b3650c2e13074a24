"""Play, exact odds and simulation of tabletop games, from one YAML ruleset.

The names below are the whole public API; docs/api.md describes them.
"""

# The subpackage is imported first, or its first use would put it in the place of the function of the same name.
import rulewright.odds  # noqa: F401
from rulewright.api.ruleset import Ruleset, check, load, odds, roll
from rulewright.play.run import Run
from rulewright.problems import Error, Problem
from rulewright.version import VERSION as __version__

__all__ = ["Error", "Problem", "Ruleset", "Run", "__version__", "check", "load", "odds", "roll"]
