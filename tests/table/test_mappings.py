"""A mapping everywhere that people meet one: odds, arguments, lists, campaigns and the table."""

import json
from fractions import Fraction

import pytest

import rulewright
from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable

GAME = """
format: 1
id: city
title: City
types:
  faction: bluecoats | crows | red_sashes
options:
  bribes: {type: mapping of faction to int, default: {crows: 1}}
sheets:
  crew:
    fields:
      name: {type: text, default: Ravens}
      standing: {type: mapping of faction to int, default: {bluecoats: -1, red sashes: 2}}
      grudges: {type: mapping of crew to int, default: {}}
      marked: {type: mapping of crew to int, default: {}, secret: true}
catalogs:
  jobs:
    held_by: crew
    fields:
      shifts: {type: mapping of faction to int, default: {}}
      notes: {type: mapping of text to text, default: {}}
    defaults:
      actions:
        pull:
          steps:
            - holder.standing += self.shifts
            - say: ${self.notes}
    entries:
      raid: {shifts: {crows: -2, red sashes: 1}, notes: {Old Tom: owes us}}
      feint: {based_on: raid, shifts: {bluecoats: 1}}
  ties:
    held_by: crew
    entries:
      feud: {modifies: [{field: "standing[bluecoats]", add: -2}]}
roster:
  gulls: {sheet: crew, standing: {crows: 1}}
procedures:
  echo:
    by: players
    params: {m: mapping of faction to int}
    value: m
  spite:
    by: players
    params: {who: crew, m: mapping of crew to int}
    steps: who.grudges += m
  gossip:
    by: players
    params: {who: crew}
    steps:
      - who.standing[crows] += 1
      - say: The mark is ${who.marked.keys[0]}.
  tally:
    steps:
      - let seen = [] as mapping of int to int
      - {for: i, in: 1..2, do: "seen[1d2] += 1"}
      - return seen
  haggle:
    steps:
      - {ask: offer, type: mapping of faction to int}
      - return offer
"""
REFEREE, ANN = Viewer(), Viewer("Ann", ("crew_1",))
WANTED = {"red_sashes": 2, "bluecoats": -1}
TYPED = ["red sashes 2, bluecoats -1", "Red Sashes: +2; bluecoats: −1", "{red_sashes: 2, bluecoats: -1}"]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    path = tmp_path_factory.mktemp("city") / "city.yaml"
    path.write_text(GAME)
    return path


@pytest.fixture(scope="module")
def rules(game):
    return rulewright.load(game)


@pytest.fixture
def campaign(game, tmp_path):
    with Campaign.new(tmp_path / "game", game) as campaign:
        campaign.do("let ravens = new crew()")
        campaign.do('let owls = new crew(name="Owls")')
        yield campaign


def tiles(table, viewer):
    card = table.serve(viewer, "state", {"sheet": "crew_1"})["sheet"]
    return {field["id"]: field for section in card["sections"] for field in section["fields"]}


def test_odds_and_simulation_count_either_order_as_one_result(rules):
    odds = {tuple(sorted(result.items())): chance for result, chance in rules.odds("tally").items()}
    assert odds == {((1, 2),): Fraction(1, 4), ((1, 1), (2, 1)): Fraction(1, 2), ((2, 2),): Fraction(1, 4)}
    counts = rules.simulate("tally", runs=200, seed=1)
    assert len(counts) == 3 and sum(counts.values()) == 200


@pytest.mark.parametrize("typed", [*TYPED, "[red_sashes to 2, bluecoats to -1]"])
def test_it_is_typed_as_an_argument_an_answer_or_an_option(rules, game, typed):
    assert rules.run(f"echo m={typed}").result == WANTED
    assert rules.run("haggle", answers=[typed]).result == WANTED
    assert rulewright.load(game, options={"bribes": typed}).run("options.bribes").result == WANTED


def test_python_gives_a_dict(rules, game):
    assert rules.run("haggle", answers=[WANTED]).result == WANTED
    assert rulewright.load(game, options={"bribes": WANTED}).run("options.bribes").result == WANTED


@pytest.mark.parametrize(("typed", "said"), [("crws 2", '"crows"'), ("crows 1, crows 2", "keep one"), ("crows", "")])
def test_a_slip_in_typing_is_refused(rules, typed, said):
    with pytest.raises(Error, match=said or "mapping"):
        rules.run(f"echo m={typed}")
    with pytest.raises(Error, match=said or "not a key and then its value"):
        rules.run("haggle", answers=[typed])


def test_a_list_has_it_in_one_cell(game, tmp_path):
    rows = "".join(f'Job {number},"{typed}",Old Tom: owes ${{5}}\n' for number, typed in enumerate(TYPED))
    (listed := tmp_path / "jobs.csv").write_text(f"name,shifts,notes\n{rows}Idle,none,\n", encoding="utf-8")
    (nested := tmp_path / "more.json").write_text(json.dumps([{"name": "Nested", "shifts": WANTED}]))
    rulewright.import_list(listed, game, pack := tmp_path / "pack.yaml")
    for source in (listed, pack):
        rules = rulewright.load(game, packs=[source, nested])
        assert rules.run("(job.shifts for job in jobs)[2:]").result == [WANTED, WANTED, WANTED, {}, WANTED]
        assert rules.run("jobs.job_0.notes").result == {"Old Tom": "owes ${5}"}
    listed.write_text('name,shifts\nA,crws 2\nB,"crows 1, crows 2"\nC,crows\n')
    found = [(problem.line, problem.code) for problem in rulewright.check_list(listed, game)]
    assert found == [(2, "unknown-member"), (3, "repeated-key"), (4, "bad-cell")]


def test_an_exported_catalog_reads_back(game, tmp_path):
    rulewright.export(game, listed := tmp_path / "jobs.csv", ["jobs"])
    result = rulewright.load(game, packs=[listed]).run("jobs.raid.shifts").result
    assert result == {"crows": -2, "red_sashes": 1}


def test_a_patch_or_a_copy_replaces_it_whole(game, tmp_path):
    patches = {
        "options": {"bribes": {"patch": True, "default": {"bluecoats": 2}}},
        "sheets": {"crew": {"patch": True, "fields": {"standing": {"default": {"bluecoats": 3}}}}},
        "catalogs": {"jobs": {"entries": {"raid": {"patch": True, "shifts": {"bluecoats": 4}}}}},
        "roster": {"gulls": {"patch": True, "standing": {"bluecoats": 5}}},
    }
    (pack := tmp_path / "pack.yaml").write_text(json.dumps({"format": 1, "id": "p", "extends": str(game), **patches}))
    each = "[jobs.feint.shifts, options.bribes, new crew().standing, jobs.raid.shifts, roster.gulls.standing]"
    assert rulewright.load(pack).run(each).result == [{"bluecoats": number} for number in range(1, 6)]


def test_a_campaign_saves_undoes_and_exports_it(game, tmp_path):
    with Campaign.new(tmp_path / "game", game) as campaign:
        for step in ("let a = new crew()", "let b = new crew(name='Owls')", "let xs = [1 to [2]]", "xs[1][0] += 1"):
            campaign.do(step)
        campaign.do("a.grudges[b] = 4")
        (change,) = (line for line in campaign.do("a.standing[crows] += 1").trace if line["kind"] == "change")
        assert change["sides"] == ["crows 0", "crows 1"]
    with Campaign.open(tmp_path / "game") as campaign:
        assert campaign.do("a.standing").result == {"bluecoats": -1, "red_sashes": 2, "crows": 1}
        campaign.undo()
        exported = json.loads(json.dumps(campaign.export()))
    with Campaign.restore(tmp_path / "again", exported) as campaign:
        assert campaign.do("a.standing").result == WANTED
        assert campaign.do("a.grudges").result == {"Owls": 4} and campaign.do("xs").result == {1: [3]}


def test_the_table_shows_rows_and_the_referee_corrects_one(campaign):
    table, where = SharedTable(campaign), {"of": "crew_1", "field": "standing"}
    assert list(map(list, tiles(table, ANN)["standing"]["rows"])) == [["bluecoats", "-1"], ["red sashes", "2"]]
    assert table.serve(REFEREE, "stored", where)["value"] == [["bluecoats", -1], ["red_sashes", 2]]
    table.serve(REFEREE, "correct", where | {"value": [["bluecoats", 3], ["red_sashes", 2]]})
    assert tiles(table, ANN)["standing"]["value"] == "bluecoats 3, red sashes 2"
    table.serve(REFEREE, "correct", {"of": "crew_1", "field": "grudges", "value": [["crew_2", 4]]})
    assert tiles(table, ANN)["grudges"]["value"] == "Owls 4"
    campaign.do("remove owls")
    assert campaign.do("ravens.grudges").result == {}
    with pytest.raises(Error, match="twice"):
        table.serve(REFEREE, "correct", where | {"value": [["crows", 3], ["crows", 2]]})


def test_a_player_learns_no_secret_key_and_names_no_hidden_one(campaign):
    table = SharedTable(campaign)
    campaign.do("ravens.marked[owls] = 1")
    table.serve(ANN, "act", {"name": "gossip", "arguments": {"who": "crew_1"}})
    log = json.dumps(table.serve(ANN, "state", {})["log"])
    assert "The mark is ?." in log and "Owls" not in log and "marked" not in tiles(table, ANN)
    spite = {"name": "spite", "arguments": {"who": "crew_1", "m": [["crew_2", 1]]}}
    table.serve(ANN, "act", spite)
    assert tiles(table, ANN)["grudges"]["value"] == "Owls 1"
    table.serve(REFEREE, "hide", {"of": ["crew_2"], "hidden": True})
    assert "Owls" not in json.dumps(table.serve(ANN, "state", {"sheet": "crew_1"})["sheet"])
    with pytest.raises(Error, match="not one of the choices"):
        table.serve(ANN, "act", spite)


def test_a_modifier_of_one_key_is_explained(tmp_path):
    (tmp_path / "city.yaml").write_text(GAME)
    with Campaign.new(tmp_path / "game", tmp_path / "city.yaml") as campaign:
        campaign.do("grant ties.feud to new crew()")
        trace = campaign.do("crew_1.standing").trace
        sheet = SharedTable(campaign).serve(Viewer(), "state", {"sheet": "crew_1"})
    assert "standing[bluecoats] -1 counts as -3, by feud (add -2)" in trace[-1]["text"]
    assert "feud: add -2 for bluecoats" in json.dumps(sheet)
