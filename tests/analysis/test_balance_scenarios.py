"""A catalog's own scenario, optional powers, prerequisites and like entries, on a game that is worked out by hand."""

import json
from fractions import Fraction

import pytest

import rulewright
from helpers.transcript import execute
from rulewright import Error, balance
from rulewright.analysis.balancing import trials

# The score is 1d4 and the hero's points, less the rival's. Anyone can jab for 3, and the rival's slap gives 1.
GAME = """
format: 1
id: bout
events:
  bell:
sheets:
  boxer:
    fields:
      points: {type: int, default: 0}
    actions:
      jab: {tags: [turn], steps: self.points += 3}
roster:
  rival: {sheet: boxer, moves: [slap]}
catalogs:
  moves:
    held_by: boxer
    balance: {call: bout, like: [rank, uses]}
    fields:
      rank: {type: int, default: 1}
      hits: {type: int, default: 0}
      needs: {type: moves or none, default: none}
    defaults:
      requires: self.needs == none or holder.has(self.needs)
      actions:
        throw: {tags: [turn], only_if: self.hits > 0, worth: 2, steps: holder.points += self.hits}
    entries:
      slap: {hits: 1}
      hook: {hits: 4}
      cross: {hits: 5}
      swing: {hits: 6}
      lunge: {hits: 9, uses: once}
      ram: {rank: 5, hits: 20}
      slam: {rank: 5, hits: 22}
      crush: {rank: 6, hits: 24}
  charms:
    held_by: boxer
    balance: {call: "lucky(c, 2)", vary: c, count: won}
    fields: {luck: int}
    entries: {clover: {luck: 1}}
  hats:
    entries: {cap: {}}
procedures:
  turn_of:
    params: {who: boxer}
    steps:
      - {ask: move, from: "actions(who, turn)"}
      - use(move)
  bout:
    params: {move: moves}
    steps:
      - let hero = new boxer()
      - grant move to hero
      - turn_of(hero)
      - turn_of(rival)
      - emit bell()
      - return 1d4 + hero.points - rival.points
  lucky:
    params: {charm: charms, base: int}
    gives: won | lost
    steps: return won if 1d10 <= base + charm.luck else lost
"""
PACK = """
format: 1
id: mine
extends: bout.yaml
catalogs:
  moves:
    entries:
      haymaker: {hits: 15}
      tackle: {rank: 5, hits: 21}
      nudge: {rank: 9, hits: 4}
      boast: {actions: {crow: {when: bell, steps: holder.points -= 2}}}
      glass_jaw: {hits: 1, modifies: [{field: points, add: -2}]}
      stance: {rank: 5, modifies: [{field: points, add: 10}], requires: holder.has(moves.hook) and holder.points >= 0}
      flourish: {needs: stance, rank: 6, requires: [self.needs != none and holder.has(self.needs), holder.points > 99]}
      either: {hits: 5, requires: holder.points == 0 or holder.has(moves.ram)}
"""
LACKING = Fraction(5, 2) + 3 - 1


@pytest.fixture(scope="module", autouse=True)
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("bout")
    (path / "bout.yaml").write_text(GAME)
    (path / "mine.yaml").write_text(PACK)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(path)
        yield path


@pytest.fixture(scope="module")
def found(folder):
    return {one.id: one for one in balance("bout.yaml", packs=["mine.yaml"]).entries}


def pack(folder, **sections):
    (folder / "other.yaml").write_text(json.dumps({"format": 1, "id": "other", "extends": "bout.yaml", **sections}))
    return "other.yaml"


def test_an_optional_action_or_reaction_never_scores_below_lacking_it(found):
    """The rival goes on slapping while the hero abstains."""
    for word in ("slap", "boast"):
        assert (found[word].score, found[word].if_used) == (LACKING, LACKING - 2)
    assert (found["hook"].score, found["hook"].if_used) == (LACKING + 1, None)


def test_a_real_drawback_still_scores_lower(found):
    assert (found["glass_jaw"].score, found["glass_jaw"].flag) == (LACKING - 2, "below")


def test_prerequisites_are_granted_and_other_requirements_waived(found):
    told = {word: (found[word].score - LACKING, found[word].given, found[word].waived) for word in found}
    assert told["stance"] == (11, ("hook",), False)
    assert told["flourish"] == (11, ("hook", "stance"), True)
    assert told["either"] == (2, (), False)


def test_a_row_is_weighed_against_the_nearest_official_entries(found):
    told = {word: (set(found[word].peers), found[word].flag, found[word].unlike) for word in found}
    assert told["haymaker"] == ({"slap", "hook", "cross", "swing"}, "above", ())
    assert told["tackle"] == ({"ram", "slam", "crush"}, None, ())
    assert told["nudge"] == ({"ram", "slam", "crush"}, "below", ("rank",))


@pytest.mark.parametrize(("backend", "workers"), [("python", 2), ("native", 1)])
def test_simulation_tells_the_same(found, monkeypatch, backend, workers):
    monkeypatch.setattr(trials.Trials, "exact", lambda *_: iter(()))
    for one in balance("bout.yaml", packs=["mine.yaml"], seed=1, backend=backend, workers=workers).entries:
        exact = found[one.id]
        assert abs(one.score - exact.score) < Fraction(1, 4)
        assert (one.is_best_unused, one.given, one.waived) == (exact.is_best_unused, exact.given, exact.waived)


def test_the_report_says_what_was_done():
    words = " ".join(execute("rulewright balance bout.yaml --pack mine.yaml").split())
    assert "haymaker, at 16.50, is above every official entry like it." in words
    assert "The nearest in rank and uses score 4.50 to 7.50: swing, cross, hook, slap." in words
    assert "the same rank as nudge, so allow" in words and "never to use boast, glass jaw." in words


def test_a_flag_says_when_only_some_were_compared():
    words = " ".join(execute("rulewright balance bout.yaml --pack mine.yaml --vary move=cross,either,tackle").split())
    assert "is above every official entry among those listed." in words


def test_a_lone_action_that_is_never_taken_is_not_exercised(folder):
    """The scenario reads every entry's rank, and all the others are used."""
    dear = {"rank": 50, "actions": {"pay": {"tags": ["turn"], "requires": "holder.points > 50", "steps": "let n = 1"}}}
    ranked = {"params": {"move": "moves"}, "value": "bout(move) if move.rank > 0 else 0"}
    name = pack(folder, catalogs={"moves": {"entries": {"dear": dear}}}, procedures={"ranked": ranked})
    (one,) = balance("bout.yaml", "ranked", packs=[name]).having("unexercised")
    assert (one.id, one.score, one.unlike) == ("dear", LACKING, ("rank",))


def test_the_catalog_that_is_weighed_takes_a_list_that_fits_several(folder):
    (folder / "list.csv").write_text("Name\nFeint\n")
    assert "fit several catalogs" in execute("rulewright balance bout.yaml --pack list.csv")
    assert "Feint (pack)" in " ".join(execute("rulewright balance bout.yaml --pack list.csv --catalog moves").split())


def test_each_catalog_that_packs_change_is_weighed(folder):
    entries = {"moves": {"tap": {"hits": 2}}, "charms": {"horseshoe": {"luck": 5}}, "hats": {"wig": {}}}
    name = pack(folder, catalogs={word: {"entries": some} for word, some in entries.items()})
    data = json.loads(execute(f"rulewright balance bout.yaml --pack {name} --json -o both.html"))
    (charms,) = data["others"]
    assert (data["catalog"], charms["measure"], data["unweighed"]) == ("moves", "chance of won", ["hats"])
    assert [(one["exact"], one["flag"]) for one in charms["entries"]] == [("7/10", "above"), ("3/10", None)]
    assert (folder / "both.html").read_text(encoding="utf-8").count("<h1>") == 2
    alone = balance("bout.yaml", packs=[name], catalog="charms", count="lost")
    assert (alone.entries[0].score, alone.others, alone.unweighed) == (Fraction(7, 10), (), ())


def test_what_is_left_out_is_filled_in():
    assert [one.id for one in balance("bout.yaml", vary="move=hook,slap").entries] == ["hook", "slap"]
    assert balance("bout.yaml", "lucky base=4", count="won").entries[0].score == Fraction(1, 2)


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"catalog": "move"}, 'did you mean "moves"'),
        ({"catalog": "hats"}, "no scenario in which to weigh hats"),
        ({"call": "bout", "vary": "move", "catalog": "charms"}, 'not of "charms"'),
        ({"call": "turn_of"}, "which name takes each entry"),
        ({"call": "boot"}, 'did you mean "bout"'),
    ],
)
def test_mistakes_in_asking(asked, words):
    with pytest.raises(Error, match=words):
        balance("bout.yaml", **asked)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("{call: boot}", 'did you mean "bout"'),
        ("{call: turn_of}", 'no parameter of the type "moves"'),
        ("{call: bout, vary: mvoe}", 'did you mean "move"'),
        ("{call: bout(m)}", "which name takes each entry"),
        ("{call: bout(m), vary: z}", 'does not use "z"'),
        ("{call: bout, count: won}", "its mean counts"),
        ('{call: "lucky(clover, m.hits)", vary: m}', 'give "count" with one of won, lost'),
        ("{call: bout, like: [rnak]}", 'did you mean "rank"'),
        ("{like: [rank]}", "call"),
    ],
)
def test_mistakes_in_the_key_are_found_at_their_place(folder, written, words):
    (folder / "wrong.yaml").write_text(GAME.replace("{call: bout, like: [rank, uses]}", written))
    with pytest.raises(Error, match=words) as raised:
        rulewright.load("wrong.yaml")
    (problem,) = raised.value.problems
    assert "balance:" in GAME.splitlines()[problem.place.line - 1]


def test_a_pack_that_takes_away_the_scenario_still_loads(folder):
    name = pack(folder, procedures={"bout": {"remove": True}})
    assert [problem.code for problem in rulewright.load("bout.yaml", [name]).warnings] == ["lost-scenario"]
