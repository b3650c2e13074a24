"""Whatever a rule can do survives saving: the language's examples and the games' demos, played in a campaign."""

from numbers import Rational

import pytest
from ruamel.yaml import YAML

import rulewright
from helpers.paths import TESTS
from rulewright import Campaign
from rulewright.frontend.source.files import shipped

LANGUAGE = TESTS / "language"


def is_typable(step):
    if isinstance(step, dict):
        return "refused" in step and isinstance(step["refused"], str)
    return not step.startswith("return")


def examples(path):
    found = YAML(typ="base").load(path.read_text(encoding="utf-8")).get("examples", [])
    steady = [e for e in found if isinstance(e["steps"], list) and not {"dice", "seed", "answers"} & e.keys()]
    return [example for example in steady if all(map(is_typable, example["steps"]))]


def numbers(sheet):
    return {word: value for word, value in sheet.items() if isinstance(value, Rational)}


FILES = "actions catalogs clock interplay modifiers reactions rewind roster sheets triggers types uses"


@pytest.mark.parametrize("name", FILES.split())
def test_examples_hold_when_the_file_is_opened_afresh_for_each_step(name, tmp_path):
    ruleset = LANGUAGE / f"{name}.yaml"
    assert examples(ruleset)
    for number, example in enumerate(examples(ruleset)):
        path = tmp_path / f"{number}.rw"
        with Campaign.new(path, ruleset, options=example.get("options")) as watcher:
            states = {0: watcher.export()["things"]}
            for step in example["steps"]:
                with Campaign.open(path) as campaign:
                    if isinstance(step, dict):
                        with pytest.raises(rulewright.Error, match="refused"):
                            campaign.do(step["refused"])
                    elif step.startswith("expect "):
                        if name == "roster":  # in a campaign, only looking at a sheet does not bring it in
                            campaign.do(step.replace("expect ", "let seen = ", 1), seed=0)
                        # One that has been open all along, and follows the other's changes, must agree.
                        for asked in (campaign, watcher):
                            outcome = asked.do(step.removeprefix("expect "), seed=0)
                            assert outcome.result is True, (example.get("name"), step)
                            if outcome.number:
                                break
                    else:
                        campaign.do(step, seed=0)
                    states[campaign.position[0]] = campaign.export()["things"]
            for done in sorted(states, reverse=True)[1:]:
                watcher.undo()
                assert watcher.export()["things"] == states[done]
            for done in sorted(states)[1:]:
                watcher.redo()
                assert watcher.export()["things"] == states[done]


@pytest.mark.parametrize("game", shipped())
def test_a_demo_plays_as_it_does_outside_a_campaign(game, tmp_path):
    run = rulewright.load(game).run("demo", seed=3)
    with Campaign.new(tmp_path / "game.rw", game) as campaign:
        outcome = campaign.do("demo", seed=3)
        assert outcome.result == run.result
        alone = [line["text"] for line in run.trace]  # it begins by making the world, which a campaign has already
        assert [line["text"] for line in outcome.trace] == alone[alone.index("demo()") :]
        exported = campaign.export()
    with Campaign.restore(tmp_path / "copy.rw", exported) as copy:
        assert list(map(numbers, copy.sheets().values())) == list(map(numbers, run.sheets))
        assert copy.export() == exported
        assert copy.printable().count("<section>") <= len(run.sheets)
