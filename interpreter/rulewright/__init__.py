"""Play, exact odds and simulation of tabletop games, from one YAML ruleset.

The names below are the whole public API; docs/api.md describes them.
"""

from typing import TYPE_CHECKING

# The subpackage is imported first, or its first use would put it in the place of the function of the same name.
import rulewright.odds  # noqa: F401
from rulewright.api.lists import check_list, import_list
from rulewright.api.ruleset import Ruleset, check, load, odds, roll
from rulewright.play.run import Run
from rulewright.problems import Error, Problem
from rulewright.version import VERSION as __version__

if TYPE_CHECKING:
    from rulewright.api.campaign import Campaign

__all__ = [
    "Campaign",
    "Error",
    "Problem",
    "Ruleset",
    "Run",
    "__version__",
    "check",
    "check_list",
    "import_list",
    "load",
    "odds",
    "roll",
]


def __getattr__(name: str) -> object:
    """Campaigns need SQLite, which other work should not wait for."""
    if name != "Campaign":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from rulewright.api.campaign import Campaign

    return Campaign
