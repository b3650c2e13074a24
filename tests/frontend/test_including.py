"""`include`: the library, files of one's own, and what a campaign carries of them."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import rulewright
from helpers.paths import ROOT
from rulewright import Campaign
from rulewright.api.binder import Binder
from rulewright.frontend.packs.layers import included_files
from rulewright.frontend.source import pieces

RAIN = "procedures: {rain: {value: 1}}"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def library(tmp_path, monkeypatch):
    """A copy, which a test may change."""
    shutil.copytree(ROOT / "library", tmp_path / "library")
    monkeypatch.setattr(pieces, "data_folder", lambda name: str(tmp_path / name))
    return tmp_path / "library"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def ruleset(text, name="game.yaml"):
    return write(name, f"format: 1\nid: {Path(name).stem}\n{text}\n")


def result(game, call, *packs):
    return rulewright.load(game, packs).run(call).result


def problem(game):
    (found,) = rulewright.check(game)
    return found


@pytest.mark.parametrize("name", pieces.library())
def test_a_piece_has_examples_that_leave_nothing_uncovered(name):
    rules = rulewright.load(ROOT / "library" / "examples" / f"{name}.yaml")
    report = rules.test(coverage=True)
    assert report.passed and (rules.warnings, report.failures, report.uncovered) == ([], [], [])


def test_all_the_pieces_fit_together_and_are_not_the_games_to_cover():
    rules = rulewright.load(ruleset(f"include: {json.dumps(list(pieces.library()))}\n{RAIN}"))
    assert (rules.warnings, rules.title) == ([], "game")
    assert [place.what for place in rules.test(coverage=True).uncovered] == ["procedure rain"]


def test_the_odds_of_a_usage_die():
    """A d6 lasts three uses on average and a d4 two, and both go at once with 2/6 × 2/4."""
    burn = "[let n = 0, {while: ada.has(supplies.torches), do: [ada.supplies.torches.use_some(), n += 1]}, return n]"
    example = (ROOT / "library/examples/usage-dice.yaml").read_text(encoding="utf-8")
    odds = rulewright.load(write("game.yaml", f"{example}procedures: {{burn: {{steps: {burn}}}}}")).odds("burn")
    assert float(odds[2]) == pytest.approx(Fraction(1, 6))
    assert float(sum(uses * chance for uses, chance in odds.items())) == pytest.approx(5)


def test_a_file_counts_once_and_brings_its_examples():
    write("parts/rain.yaml", RAIN + "\nexamples: [{steps: expect rain() == 1}]")
    write("parts/storm.yaml", "title: Storms\ninclude: parts/rain.yaml\nprocedures: {storm: {value: rain() + 1}}")
    rules = rulewright.load(ruleset("include: [parts/storm.yaml, ./parts/../parts/rain.yaml]"))
    assert (rules.run("storm").result, rules.test().passed, rules.title) == (2, 1, "game")
    assert included_files("game.yaml")[0] == "parts/storm.yaml"


def test_a_folder_can_patch_a_file_of_its_own_that_it_includes():
    write("game/rain.yaml", RAIN)
    write("game/more.yaml", "include: [rain.yaml, clocks]\nprocedures: {rain: {patch: true, value: 2}}")
    ruleset("include: clocks", "game/ruleset.yaml")
    assert result("game", "rain") == 2
    with Campaign.new("a.campaign", "game") as campaign:
        assert campaign.do("rain()").result == 2


def test_a_game_and_its_packs_share_what_they_include():
    write("rain.yaml", RAIN)
    more = "procedures: {start_clock: {patch: true, params: {segments: {default: 6}}}}"
    one = ruleset(f"extends: game.yaml\ninclude: [clocks, deck, rain.yaml]\n{more}", "one.yaml")
    two = ruleset("extends: game.yaml\ninclude: [deck, rain.yaml]", "two.yaml")
    call = 'start_clock("A").segments + len(make_deck("B", ["C"]).pile) + rain()'
    assert result(ruleset("include: clocks"), call, one, two) == 8
    with Campaign.new("a.campaign", "game.yaml", packs=[one, two]) as campaign:
        assert campaign.do(call).result == 8


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("include: weather", "missing-include", "choose from clocks, deck"),
        ("include: parts/rian.yaml", "missing-include", 'did you mean "parts/rain.yaml"'),
        ("include: deck.yaml", "missing-include", 'write just "deck"'),
        ("include: ../outside.yaml", "outside-folder", "put a copy"),
        ("include: link.yaml", "outside-folder", "put a copy"),
        ("include: parts/a.yaml", "circular-include", "a.yaml includes game/parts/b.yaml includes"),
        ("include: parts/pack.yaml", "misplaced-extends", "a pack cannot be included"),
        ("include: [{stress: {held_by: pc}}]", "wrong-shape", "single value"),
        ("include: clocks\nprocedures: {tick: {value: 1}}", "clash", '"patch: true" to change the included one'),
        ("include: clocks\nprocedures: {tock: {patch: true}}", "nothing-to-change", 'did you mean "tick"'),
        ("include: clocks\nsheets: {clock: {patch: true, fields: {x: {default: 1}}}}", "missing-key", "type"),
    ],
)
def test_a_slip_gets_one_clear_error(text, code, words):
    Path("game").mkdir()
    Path("game/link.yaml").symlink_to(Path(write("outside.yaml", RAIN)).resolve())
    write("game/parts/rain.yaml", RAIN)
    write("game/parts/a.yaml", "include: parts/b.yaml")
    write("game/parts/b.yaml", "include: parts/a.yaml")
    ruleset("extends: srd5", "game/parts/pack.yaml")
    found = problem(ruleset(text, "game/game.yaml"))
    assert found.code == code and words in found.message


def test_files_may_include_only_so_deep():
    for number in range(70):
        write(f"{number}.yaml", f"include: {number + 1}.yaml")
    assert problem(ruleset("include: 0.yaml")).code == "limit-nesting"


def test_the_cache_notices_a_change_and_a_campaign_only_when_it_is_updated(library):
    write("rain.yaml", RAIN)
    game, call = ruleset("include: [rain.yaml, slots]\nsheets: {pc: {}}"), "rain() + slot_limit(new pc())"
    Campaign.new("a.campaign", game).close()
    assert result(game, call) == 11
    write("rain.yaml", RAIN.replace("1", "2"))
    assert result(game, call) == 12
    write(library / "slots.yaml", (library / "slots.yaml").read_text("utf-8").replace("value: 10", "value: 20"))
    assert result(game, call) == 22
    with Campaign.open("a.campaign") as campaign:
        exported = campaign.export()
        assert campaign.do(call).result == 11
        campaign.update()
        assert campaign.do(call).result == 22
    shutil.rmtree(library)
    Path("rain.yaml").unlink()
    with Campaign.restore("b.campaign", exported) as campaign:
        assert campaign.do(call).result == 11


def test_a_pack_with_no_file_includes_from_the_library_and_never_from_the_disk():
    write("rain.yaml", RAIN)
    binder = Binder.of_files("a.campaign", ruleset(""), [])
    binder.add("house.yaml", b"format: 1\nid: house\nextends: game\ninclude: clocks")
    assert binder.bound().rules.run('start_clock("A").segments').result == 4
    binder.add("house.yaml", b"format: 1\nid: house\nextends: game\ninclude: rain.yaml")
    with pytest.raises(rulewright.Error, match="can include only from the library"):
        binder.bound()
