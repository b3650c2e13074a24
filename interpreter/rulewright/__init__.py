"""Play, exact odds and simulation of tabletop games, from one YAML ruleset.

The names below are the whole public API; docs/api.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rulewright.version import VERSION as __version__

if TYPE_CHECKING:
    from rulewright.api.campaign import Campaign
    from rulewright.api.lists import check_list, import_list
    from rulewright.api.ruleset import Ruleset, check, load, odds, roll
    from rulewright.play.run import Run
    from rulewright.problems import Error, Problem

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
_HOMES = {
    **dict.fromkeys(("Error", "Problem"), "problems"),
    **dict.fromkeys(("check_list", "import_list"), "api.lists"),
    "Run": "play.run",
    "Campaign": "api.campaign",
}

# These subpackages are imported now, or their first use would put them in the place of the functions so named.
for _name in ("check", "odds"):
    import_module(f"{__name__}.{_name}")
    globals().pop(_name, None)


def __getattr__(name: str) -> object:
    """Each name is imported when it is first used, so that nothing waits for what it does not need."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api.ruleset')}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
