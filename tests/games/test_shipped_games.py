"""What every shipped game must meet."""

import re

import pytest
import yaml
from ruamel.yaml import YAML, MappingNode, ScalarNode, SequenceNode

import rulewright
from helpers.paths import ROOT
from rulewright.frontend.source.files import shipped

each_game = pytest.mark.parametrize("game", shipped())


@each_game
def test_it_checks_without_a_warning(game):
    assert [str(problem) for problem in rulewright.check(game)] == []


@each_game
def test_its_examples_pass_and_leave_nothing_uncovered(game):
    """The columns that none of a game's own entries fill are played by its pack in tests/samples/homebrew."""
    sources = [game, *ROOT.glob(f"tests/samples/homebrew/{game}.yaml")]
    reports = [rulewright.load(source).test(coverage=True) for source in sources]
    assert [str(failure.problem) for report in reports for failure in report.failures] == []
    assert all(report.passed for report in reports)
    assert [part for part in reports[0].uncovered if part in reports[-1].uncovered] == []


@each_game
def test_its_demo_tells_a_story_and_tells_it_again(game):
    rules = rulewright.load(game)
    for seed in range(10):
        run = rules.run("demo", seed=seed)
        assert {"say", "throw"} <= {line["kind"] for line in run.trace}
    assert rules.run("demo", seed=seed).trace == run.trace


@each_game
def test_it_has_a_page_for_referees(game):
    assert f"rulewright run {game} demo" in (ROOT / "docs" / "games" / f"{game}.md").read_text(encoding="utf-8")


def unexplained(node):
    """The lines of the conditions under `requires` that have no `else`. A `must_` procedure has its own."""
    if isinstance(node, SequenceNode):
        for item in node.value:
            yield from unexplained(item)
    for key, value in node.value if isinstance(node, MappingNode) else ():
        if key.value == "wording":  # there, `requires` is a column of a list
            continue
        if key.value != "requires":
            yield from unexplained(value)
            continue
        for item in value.value if isinstance(value, SequenceNode) else [value]:
            if isinstance(item, ScalarNode) and re.fullmatch(r"must_\w+\(.*\)", item.value):
                continue
            if isinstance(item, ScalarNode) or "else" not in [word.value for word, _ in item.value]:
                yield item.start_mark.line + 1


def test_every_requirement_gives_its_reason_in_words():
    assert list(unexplained(YAML().compose("a: {requires: x}\nb: {requires: [{if: x, else: y},\n {if: x}]}"))) == [1, 3]
    files = {path: YAML().compose(path.read_text("utf-8")) for path in ROOT.glob("rulesets/**/*.yaml")}
    assert files
    assert [f"{path}:{line}" for path, node in files.items() for line in unexplained(node)] == []


def test_the_engine_names_no_game_outside_the_examples_in_its_help():
    names = re.compile(r"ringwielder|dinky|gamma.world|srd5|wisdom|bugout|charisma|hit.points", re.IGNORECASE)
    files = [*ROOT.glob("interpreter/**/*.py"), *ROOT.glob("grammar/*"), *ROOT.glob("schemas/*")]
    naming = [path.name for path in files if path.parent.name != "cli" and names.search(path.read_text("utf-8"))]
    assert naming == []


def test_files_can_be_read_by_tools_that_know_only_older_yaml():
    for path in [path for folder in ("rulesets", "examples", "library") for path in (ROOT / folder).rglob("*.yaml")]:
        assert yaml.compose(path.read_text(encoding="utf-8"), yaml.SafeLoader), path
