"""Keeps the tests away from the user's cache, and makes property tests repeat exactly."""

import gc
import re
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.base.host import allow_depth
from rulewright.ir.pipeline import observing
from rulewright.ir.verifier import verify

settings.register_profile("rulewright", derandomize=True, deadline=None, database=None)
settings.load_profile("rulewright")


@pytest.fixture(autouse=True, scope="session")
def verified():
    """Whatever a test compiles is verified after every pass."""
    with observing(verify):
        yield


@pytest.fixture
def write(tmp_path):
    """Writes a ruleset with these sections, and gives its path."""

    def write(text):
        path = tmp_path / "game.yaml"
        path.write_text("format: 1\nid: game\n" + dedent(text), encoding="utf-8")
        return path

    return write


def pytest_addoption(parser):
    parser.addoption("--after-quick", action="store_true", help="leave out the tests that tests/quick.txt selects")


def pytest_collection_modifyitems(config, items):
    if config.getoption("after_quick"):
        words = re.sub("#.*", "", (config.rootpath / "tests" / "quick.txt").read_text(encoding="utf-8")).split()
        left_out = tuple(word.removeprefix("--deselect=") for word in words if word.startswith("--"))

        def is_quick(name):
            is_listed = any(name == word or name.startswith((f"{word}/", f"{word}::", f"{word}[")) for word in words)
            return is_listed and not name.startswith(left_out)

        items[:] = [item for item in items if not is_quick(item.nodeid)]


def pytest_configure(config):
    """The cache is moved before collection, since some modules load rulesets as they are imported."""
    from tempfile import TemporaryDirectory

    if hasattr(config, "workerinput"):
        return  # the workers share the cache that they inherit
    folder, patch = TemporaryDirectory(prefix="rulewright-cache-"), pytest.MonkeyPatch()
    patch.setenv("RULEWRIGHT_CACHE", folder.name)
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


def pytest_collection_finish():
    # On its first run, Hypothesis looks for what holds its generator, and warns if that is frozen.
    given(st.none())(lambda _: None)()
    gc.freeze()  # or every full collection would search all the test modules again
    gc.set_threshold(100_000)  # and each would search every ruleset that is loaded


allow_depth()  # here, or Hypothesis would warn that a test changed the recursion limit
