"""A program written against format 1 and the first release's API. It runs in a copy of its folder."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import rulewright


def problems_of(work, *args, **keywords):
    try:
        work(*args, **keywords)
    except rulewright.Error as error:
        return error.problems
    raise AssertionError("a mistake went unnoticed")


assert isinstance(rulewright.__version__, str)
assert all(game["id"] and game["name"] for game in rulewright.games())
assert "ringwielder" in [game["id"] for game in rulewright.games()]

# Dice alone. The first number of Python's generator from seed 1 is 0.134, which is a 3 on a d20.
run = rulewright.roll("4d6kh3", dice=[4, 3, 5, 1])
assert isinstance(run, rulewright.Run) and (run.result, run.seed) == (12, None)
(line,) = run.trace
assert (line["kind"], line["depth"], line["throw"], line["value"]) == ("throw", 0, "4d6kh3", 12) and line["text"]
assert [(die["face"], die["kept"]) for die in line["dice"]] == [(4, True), (3, True), (5, True), (1, False)]
assert rulewright.roll(expr="1d20", seed=1).result == 3
odds = rulewright.odds(expr="2d6")
assert isinstance(odds, rulewright.Odds) and odds[7] == Fraction(1, 6)
assert (odds.mean, round(odds.deviation**2 * 6), odds.median, odds.approximate) == (7, 35, 7, False)
assert rulewright.load().simulate("1d1", runs=3) == {1: 3}

# Checking and testing.
assert rulewright.check(ruleset="keep.yaml", packs=["pack.yaml"], options={"grim": True}) == []
report = rulewright.load(Path("keep.yaml")).test()
assert (report.passed, report.failed, report.failures, report.uncovered) == (3, 0, [], None)
assert rulewright.load("pack.yaml").test().failed == 0
report = rulewright.load("trials.yaml").test(coverage=True, only="wrong")
(failure,) = report.failures
assert (failure.name, failure.problem.code, failure.trace[0]["value"]) == ("a wrong sum", "expect-failed", 2)
assert ("keep.yaml", 3) in [(each.file, each.column) for each in report.uncovered if "wager" in each.what and each.line]

# Playing.
rules = rulewright.load(ruleset="keep.yaml", packs=["pack.yaml"], options={"grim": True})
assert isinstance(rules, rulewright.Ruleset)
assert (rules.id, rules.title, rules.warnings) == ("keep", "The Frozen Keep", [])
run = rules.run(call="wager", dice=[2], answers=["low"])
assert (run.result, run.question, run.answers) == ("won", None, ["low"])
assert [(line["answer"], line["by"]) for line in run.trace if line["kind"] == "answer"] == [("low", "referee")]
assert pickle.loads(pickle.dumps(run)) == run == pickle.loads(pickle.dumps(rules)).run("wager", None, [2], ["low"])
asked = rules.run("wager", seed=1, attended=True).question
assert (asked.text, asked.choices, asked.default, asked.by) == ("High or low?", ("high", "low"), "high", "referee")
assert asked.type and not asked.refusal
run = rules.run("hurt target=ann amount=2", seed=1)
assert ([sheet["might"] for sheet in run.sheets if "might" in sheet], run.seed) == ([11], 1)
assert [(line["from"], line["to"]) for line in run.trace if line.get("field") == "might"] == [(12, 11)]
assert rules.run("1d20", seed=1).result == 3
(problem,) = problems_of(rules.run, "ann.mihgt")
assert isinstance(problem, rulewright.Problem) and "might" in problem.message and "ann.mihgt" in str(problem)
assert (problem.severity, problem.code, problem.line, problem.column) == ("error", "unknown-field", 1, 5)
assert (problem.file, problem.cell) == ("<call>", None)

# Looking things up.
assert ("ward", 4) in [(entry["id"], entry["price"]) for entry in rules.contents(section="gifts")]
assert {"gifts", "tables"} <= {section["id"] for section in rules.contents()}
assert [(thing["kind"], thing["path"]) for thing in rules.describe(name="mood")] == [("table", "tables.mood")]
assert "gifts" in rules.schema()["properties"]["catalogs"]["properties"]

# Odds and counts.
told = []
odds = rules.odds(call="wager", progress=lambda done, total: None)
assert (dict(odds), odds.unresolved, odds.refused) == ({"won": Fraction(1, 3), "lost": Fraction(2, 3)}, 0, 0)
counts = rules.simulate(call="wager", runs=300, seed=1, workers=1, progress=lambda *both: told.append(both))
assert isinstance(counts, rulewright.Counts) and told[-1] == (300, 300)
assert (sum(counts.values()), counts.runs, counts.refused, counts.seed) == (300, 300, 0, 1)
assert (counts.interrupted, counts.mean, counts.margin) == (False, None, None)
low, high = counts.interval(value="won")
assert low < counts["won"] / 300 < high
sweep = rules.sweep(call="1d4 <= n", vary="n=1..2")
assert (sweep.name, sweep.values) == ("n", [1, 2])
assert [(n, odds[True]) for n, odds in sweep.odds(progress=None)] == [(1, Fraction(1, 4)), (2, Fraction(1, 2))]
with ThreadPoolExecutor(2) as threads:
    assert rules.simulate("wager", 300, 1, 2, executor=threads) == counts
    swept = sweep.simulate(runs=50, seed=1, workers=2, executor=threads, progress=None)
    assert [(n, counts.runs) for n, counts in swept] == [(1, 50), (2, 50)]
trials = rulewright.load("trials.yaml")
assert [(each.message, p) for each, p in trials.odds("leap").refusals.items()] == [("Too far.", Fraction(1, 4))]
counts = trials.simulate("leap", runs=99, seed=1)
assert list(counts.refusals.values()) == [counts.refused] and (counts.mean, counts.deviation, counts.median) == (
    1,
    0,
    1,
)

ranking = rulewright.balance(
    ruleset="keep.yaml", call="duel", vary="gift=ward,mending,brawn", packs=["trials.yaml"], options={"grim": True},
    count="won", runs=10, seed=1, workers=1, progress=lambda done, total: None,
)  # fmt: skip
assert (ranking.catalog, ranking.seed, ranking.spread) == ("gifts", 1, (Fraction(1, 2), Fraction(1, 2)))
best = ranking.entries[0]
assert (best.id, best.name, best.official, best.status, best.flag) == ("brawn", "brawn", False, "measured", "above")
assert (best.score, best.interval, best.runs, best.refused, best.reason) == (1, None, None, 0, None)

# Files in and out.
assert rulewright.check_list("list.csv", "keep.yaml", "gifts") == []
assert rulewright.check_list(file="list.csv", ruleset="keep.yaml", catalog="gifts", packs=[], options={}) == []
done = rulewright.import_list(file="list.csv", ruleset="keep.yaml", output="lamp.yaml", catalog="gifts", force=True)
assert (done.files, done.tables, done.problems) == (["lamp.yaml"], [], [])
assert [(catalog["id"], catalog["count"]) for catalog in done.catalogs] == [("gifts", 1)]
assert problems_of(rulewright.import_list, "list.csv", "keep.yaml", "lamp.yaml", "gifts")[0].code == "file-exists"
done = rulewright.export(
    ruleset="keep.yaml", output="out", names=["mood"], format="csv", packs=["pack.yaml"], force=True
)
(table,) = rulewright.import_tables(files=done.files, output="mood.yaml", force=True).tables
assert [table[key] for key in ("id", "name", "roll", "rows")] == ["mood", "mood", "1d2", 2]
done = rulewright.book(ruleset="keep.yaml", output="keep.html", packs=["pack.yaml"], options={"grim": True}, force=True)
assert "The Frozen Keep" in Path(done.files[0]).read_text(encoding="utf-8")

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
