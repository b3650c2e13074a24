"""Where the grammar, the schemas, the shipped games, the library and the user's cache are."""

import os

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def data_folder(name: str) -> str:
    """A wheel holds the data folders inside the package; a checkout holds them at its top."""
    installed = os.path.join(PACKAGE, "data", name)
    if os.path.isdir(installed):
        return installed
    return os.path.join(os.path.dirname(os.path.dirname(PACKAGE)), name)


def cache_folder() -> str:
    """Raises `OSError` for a user who has no home, as in some containers."""
    if chosen := os.environ.get("RULEWRIGHT_CACHE"):
        return chosen
    from platformdirs import user_cache_dir

    try:
        return user_cache_dir("rulewright", appauthor=False)
    except RuntimeError as error:
        raise OSError(error) from None
