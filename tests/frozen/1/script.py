"""A program written against format 1 and the first release's API. It runs in a copy of its folder."""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import rulewright

assert rulewright.roll("4d6kh3", dice=[4, 3, 5, 1]).result == 12
assert rulewright.odds("2d6")[7] == Fraction(1, 6)
assert rulewright.check("keep.yaml", packs=["pack.yaml"]) == []
assert rulewright.load("keep.yaml").test().passed == 3
assert rulewright.load("pack.yaml").test(coverage=True).failed == 0

rules = rulewright.load("keep.yaml", packs=["pack.yaml"], options={"grim": True})
run = rules.run("wager", dice=[2], answers=["low"])
assert run.result == "won"
assert [line["dice"][0]["face"] for line in run.trace if line["kind"] == "throw"] == [2]
assert rules.run("wager", seed=1, attended=True).question.choices == ("high", "low")
odds = rules.odds("wager")
assert (dict(odds), odds.unresolved, odds.refused) == ({"won": Fraction(1, 3), "lost": Fraction(2, 3)}, 0, 0)
counts = rules.simulate("wager", runs=300, seed=1, workers=1)
assert (sum(counts.values()), counts.refused) == (300, 0)
assert [odds[True] for _, odds in rules.sweep("1d4 <= n", "n=1..2").odds()] == [Fraction(1, 4), Fraction(1, 2)]
# The first number of Python's generator from seed 1 is 0.134, which is a 3 on a d20.
assert rules.run("1d20", seed=1).result == 3
try:
    rules.run("ann.mihgt")
except rulewright.Error as error:
    assert [(problem.code, problem.line, problem.column) for problem in error.problems] == [("unknown-field", 1, 5)]
else:
    raise AssertionError("a mistake went unnoticed")

Path("list.csv").write_text("name,price\nLamp,2\n")
assert rulewright.check_list("list.csv", "keep.yaml", "gifts") == []
assert rulewright.import_list("list.csv", "keep.yaml", "lamp.yaml", "gifts") == (1, [])

command = [sys.executable, "-m", "rulewright", "odds", "keep.yaml", "wager", "--json"]
assert json.loads(subprocess.check_output(command))["outcomes"][0]["p"] == "1/3"

# The campaign carries its rules. What was done in it is in remake.py.
for name in ("keep.yaml", "pack.yaml", "gifts.csv"):
    Path(name).unlink()
restored = rulewright.Campaign.restore("restored.rw", json.loads(Path("campaign.json").read_text()))
for campaign in (rulewright.Campaign.open("campaign.rw"), restored):
    with campaign:
        assert campaign.question["text"] == "High or low?"
        assert campaign.watch == {"running": False, "unit": "minute", "seconds": 3600}
        assert [entry["step"] for entry in campaign.log(1)] == ["wait 1 round"]
        done, total = campaign.position
        assert total == done + 1
        assert campaign.answer("low").result[0] == 3  # thrown before the question
        campaign.undo()
        for truth in (
            "best == wits and half == 1/2 and rest == 50 rounds and odds == 2..4 and spots[1] == cell(2, 1)",
            "ground == maps.yard and wish == gifts.boost and deed in actions(hero, fight) and nobody == none",
            "find.cursed and rat.might == 1 and rat not in every(being) and lamp.price == 3",
        ):
            assert campaign.do(truth).result is True, truth
        assert campaign.do("roll(swing)", dice=[4]).result == 5
        for step in ("end turn for foe", "end turn for hero"):
            campaign.do(step)
        assert campaign.do("hero.has(gifts.lantern)").result is True
        campaign.do("end turn for foe")
        assert campaign.do("hero.has(gifts.lantern)").result is False
        campaign.do("rewind 1 round")
        assert (campaign.now, campaign.do("hero.has(gifts.lantern)").result) == ("30 minutes", True)
        while campaign.position[0] > done:
            campaign.undo()
        assert campaign.do("[hero.might, foe.might, foe.rage, hero.purse[0].gold]").result == [11, 12, 1, 7]
        assert campaign.do("[hero.foe == foe, can_use(gifts.ward.parry, hero)]").result == [True, False]
        assert campaign.do("hero.wits").result == Fraction(7, 2)
        assert campaign.do("roll(hero.blow)", dice=[6]).result == 7
        campaign.do("wait 30 minutes")
        assert campaign.do("[hero.might, foe.might]").result == [8, 13]
        for _ in range(4):
            campaign.undo()
        assert campaign.do("[hero.might, foe.might]").result == [8, 12]
        campaign.redo()
        assert campaign.do("hero.might").result == 11
