"""Making, editing, deleting and exporting entries at the table."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright import Campaign, Error, compiler
from rulewright.cli import main
from rulewright.model.rules import About, Kind
from rulewright.model.types import UNKNOWN
from rulewright.web import homebrew
from rulewright.web.entry_form import singular
from rulewright.web.lobby import Lobby
from rulewright.web.made_list import NAME


class Referee:
    def __init__(self, lobby, path):
        self.lobby, self.path = lobby, path

    def __call__(self, request, **values):
        return self.lobby.serve(self.lobby.token, request, values)

    def columns(self, catalog="powers", **which):
        return {column["id"]: column for column in self("entry_form", catalog=catalog, **which)["columns"]}

    def fill(self, request, cells, catalog="powers", **which):
        """As the page does, it sends back every cell."""
        shown = {word: column["value"] for word, column in self.columns(catalog, **which).items()}
        return self(request, catalog=catalog, cells=shown | cells, **which)

    def save(self, cells, **which):
        report = self.fill("save_entry", cells, **which)
        assert report["problems"] == []
        return report

    def value(self, *steps):
        """From the file, opened afresh."""
        with Campaign.open(self.path) as campaign:
            return [campaign.do(step).result for step in steps][-1]

    def wounds_of(self, power):
        made = ("let giver = new hero(name='G')", "let taker = new hero(name='T')", f"grant powers.{power} to giver")
        return self.value(*made, f"giver.powers.{power}.strike(taker)", "taker.wounds")

    def rows(self):
        with Campaign.open(self.path) as campaign:
            return json.loads(campaign._binder().lists.get(NAME, "{}"))


@pytest.fixture
def referee(tmp_path):
    shutil.copy(TESTS / "samples" / "forge.yaml", tmp_path)
    Campaign.new(tmp_path / "game", tmp_path / "forge.yaml").close()
    with closing(Lobby(str(tmp_path / "game"))) as lobby:
        yield Referee(lobby, tmp_path / "game")


def marked(report):
    return [(problem["column"], problem["severity"]) for problem in report["problems"]]


def test_the_form_is_built_from_the_catalog(referee):
    assert [each["name"] for each in referee("homebrew")["catalogs"]] == ["power", "status"]
    columns = referee.columns()
    assert [(word, each["control"], each["folded"]) for word, each in columns.items()] == [
        ("name", "line", False),
        ("damage", "line", False),
        ("inflicts", "menu", False),
        ("uses", "line", False),
        ("number", "line", True),
        ("times", "line", True),
        ("element", "menu", True),
        ("loud", "tick", True),
        ("requires", "lines", False),
        ("text", "lines", False),
    ]
    assert columns["damage"]["text"] == "What it takes from the target."
    assert [each["label"] for each in columns["element"]["choices"]] == ["fire", "deep cold"]
    assert (columns["number"]["value"], columns["times"]["blank"], columns["loud"]["value"]) == ("3", "1", "no")


def test_long_menus_are_sorted_by_name(referee):
    members = " | ".join("zyxwvutsrqpom")
    colours = f"catalogs:\n  powers:\n    patch: true\n    fields: {{hue: {{type: {members}, default: z}}}}\n"
    assert referee("pack", name="a.yaml", file=f"format: 1\nid: a\nextends: forge\n{colours}".encode())["accepted"]
    assert referee("pack", name="statuses.csv", file=b"name\nZapped\naching\n")["accepted"]
    hues, statuses = ([each["label"] for each in referee.columns()[word]["choices"]] for word in ("hue", "inflicts"))
    assert "".join(hues) == "mopqrstuvwxyz"
    assert (statuses[:2], statuses[-1]) == (["none", "aching"], "Zapped")


@pytest.mark.parametrize(
    ("label", "one"),
    [("Abilities", "ability"), ("gear", "gear"), ("classes", "class"), ("spell bonuses", "spell bonus")],
)
def test_what_one_entry_is_called(label, one):
    assert singular(Kind(0, About("any", label), UNKNOWN)) == one


def test_a_saved_entry_is_read_as_a_spreadsheet_is_and_plays(referee):
    report = referee.save({"name": "Frost Bite", "damage": "4", "times": "3.0", "uses": "Once a Day"})
    assert (report["entry"], report["plays"]) == ("powers.frost_bite", "full")
    assert report["summary"] == "Does 4 fire damage. Uses: once per day."
    assert "Does 4 deep cold" in referee.save({"element": "deep_cold", "loud": "yes"}, id="frost_bite")["summary"]
    assert referee.wounds_of("frost_bite") == 12
    assert referee.columns(id="frost_bite")["uses"]["value"] == "Once a Day"
    assert referee("homebrew")["made"] == [{"catalog": "powers", "id": "frost_bite", "name": "Frost Bite"}]


@pytest.mark.parametrize(
    ("cells", "column"),
    [
        ({"damage": "2d"}, "damage"),
        ({"times": "9"}, "times"),
        ({"uses": "3 per fortnite"}, "uses"),
        ({"requires": "Thunder"}, "requires"),
        ({"number": "1"}, "number"),
        ({"number": ""}, "number"),
        ({"name": "BOLT"}, "name"),
        ({"name": "?!"}, "name"),
    ],
)
def test_a_mistake_is_under_its_own_column_and_is_not_saved(referee, cells, column):
    referee.save({"name": "Earlier", "text": "On\ntwo lines."})
    before = referee.rows()
    for request in ("check_entry", "save_entry"):
        report = referee.fill(request, {"name": "Zap", "damage": "1d6"} | cells)
        assert (marked(report), report["entry"]) == ([(column, "error")], "")
    assert referee.rows() == before


def test_checking_needs_no_name_and_changes_nothing(referee):
    assert referee.fill("check_entry", {"damage": "1d6"})["summary"] == "Does 1d6 fire damage."
    assert marked(referee.fill("save_entry", {"damage": "1d6"})) == [("name", "error")]
    assert referee.rows() == {}


def test_it_says_how_much_plays(referee):
    assert referee.fill("check_entry", {"text": "Smells of rain."})["plays"] == "text"
    assert referee.fill("check_entry", {}, id="bolt")["plays"] == "full"


def test_the_rulesets_wording_applies(referee):
    cells = {"name": "Chill", "damage": "2d6 frost", "loud": "yes", "requires": "Might 8+"}
    assert referee.save(cells)["summary"] == "Does 2d6 deep cold damage. Requires might 8 or more."
    assert referee.columns(id="chill")["damage"]["value"] == "2d6 frost"
    report = referee.fill("check_entry", {"times": "Until it falls"}, id="chill")
    assert (marked(report), report["plays"]) == ([("times", "warning")], "part")


def test_a_note_on_an_entry_of_the_game_keeps_its_description(referee):
    assert referee.fill("save_entry", {"times": "until it falls"}, id="bolt")["entry"]
    assert referee.value("powers.bolt.text").startswith("A flash.")


def test_a_cell_that_does_nothing_is_marked_even_if_an_earlier_row_has_the_same_fault(referee):
    first = referee.fill("save_entry", {"name": "Glare", "inflicts": "dazed"})
    assert (marked(first), first["entry"]) == ([("inflicts", "warning")], "powers.glare")
    second = referee.fill("check_entry", {"name": "Stare", "inflicts": "dazed"})
    assert marked(second) == [("inflicts", "warning")]
    assert "line" not in second["problems"][0]["message"]


def test_a_copy_keeps_only_what_differs(referee):
    columns = referee.columns(base="bolt")
    shown = [columns[word]["value"] for word in ("name", "damage", "inflicts", "uses", "text")]
    assert shown == ["Copy of Bolt", "3", "dazed", "2 per day", "A flash."]
    report = referee.save({"name": "Big Bolt", "damage": "5", "inflicts": "", "uses": ""}, base="bolt")
    assert report["summary"] == "Does 5 fire damage."
    differing = {"name": "Big Bolt", "number": "3", "damage": "5", "inflicts": "none", "uses": "unlimited"}
    assert referee.rows() == {"powers": [{"id": "big_bolt", "based_on": "bolt", **differing}]}
    assert referee.wounds_of("big_bolt") == 10


def test_an_entry_of_the_game_is_patched_and_can_be_restored_while_it_is_held(referee):
    referee.save({}, id="bolt")
    assert referee.rows() == {}
    referee.save({"damage": "7"}, id="bolt")
    assert referee.rows() == {"powers": [{"id": "bolt", "patch": "yes", "damage": "7"}]}
    assert referee.wounds_of("bolt") == 14
    assert referee("entry_form", catalog="powers", id="bolt")["removal"] == "Restore the original"
    referee("delete_entry", catalog="powers", id="bolt")
    assert referee.value("giver.powers.bolt.strike(taker)", "taker.wounds") == 14 + 6
    assert referee("settings")["packs"] == []
    with pytest.raises(Error, match="only what was made at the table"):
        referee("delete_entry", catalog="powers", id="bolt")


def test_a_description_that_cannot_be_emptied_says_so(referee):
    assert marked(referee.fill("check_entry", {"text": ""}, id="bolt")) == [("text", "warning")]


def test_a_renamed_entry_stays_with_its_holder_and_frees_its_name(referee):
    referee.save({"name": "Zap", "damage": "1"})
    referee.wounds_of("zap")
    referee.save({"name": "Spark"}, id="zap")
    assert referee.value("giver.powers.zap.name") == "Spark"
    assert referee.save({"name": "Zap"})["entry"] == "powers.zap_2"


def test_only_an_entry_that_is_not_in_use_can_be_deleted(referee):
    referee.save({"name": "Soaked"}, catalog="statuses")
    referee.save({"name": "Splash", "damage": "1", "inflicts": "soaked"})
    with pytest.raises(Error, match=r"Soaked is in use.* in Splash"):
        referee("delete_entry", catalog="statuses", id="soaked")
    referee.value("let ann = new hero(name='Ann')", "grant powers.splash to ann")
    with pytest.raises(Error, match="in use"):
        referee("delete_entry", catalog="powers", id="splash")
    referee.value("revoke ann.powers.splash")
    referee("delete_entry", catalog="powers", id="splash")
    referee("delete_entry", catalog="statuses", id="soaked")
    assert referee.rows() == {}
    referee("undo")
    assert list(referee.rows()) == ["statuses"]


def test_text_stays_text(referee):
    text = '<b>${1d6}</b> "a" \\n | , tables: 😀\n# second: line'
    referee.save({"name": "=1+1 ${x} <i>", "text": text.replace(" |", "\x00|")})
    (entry,) = referee("homebrew")["made"]
    assert entry["name"] == "=1+1 ${x} <i>"
    assert referee.value(f"powers.{entry['id']}.text") == text


def test_the_export_passes_check_and_plays_the_same(referee, tmp_path):
    with pytest.raises(Error, match="nothing has been made"):
        referee("export_entries")
    referee.save({"name": "Soaked", "text": "Wet: very.\n# Through"}, catalog="statuses")
    referee.save({"damage": "7"}, id="bolt")
    referee.save({"name": "Splash", "times": "3", "inflicts": "soaked", "requires": "not Doom"}, base="bolt")
    exported = referee("export_entries")
    (pack := tmp_path / exported["name"]).write_text(exported["text"])
    assert main(["check", str(pack), "--strict"]) == 0
    assert rulewright.load(pack).describe("soaked")[0]["text"] == "Wet: very.\n# Through"
    Campaign.new(tmp_path / "other", pack).close()
    for each in (referee, Referee(None, tmp_path / "other")):
        assert each.wounds_of("splash") == 21
        assert each.value("taker.has(statuses.soaked)")


def test_an_entry_of_a_later_pack_can_be_edited_and_the_export_says_what_it_needs(referee):
    referee.save({"name": "Zap"})
    assert referee("pack", name="powers.csv", file=b"name,number,damage\nGlare,9,1\n")["accepted"]
    assert referee("settings")["packs"] == ["powers.csv", NAME]
    referee.save({"damage": "2"}, id="glare")
    assert referee.wounds_of("glare") == 2
    assert "powers.csv" in referee("export_entries")["advice"]


def test_players_can_do_none_of_it_and_hear_no_secret_name(referee):
    referee("seat", name="Pat", sheets=[])
    token = referee("state")["players"][0]["token"]
    referee.save({"damage": "60"}, id="doom")
    for request in homebrew.REQUESTS:
        with pytest.raises(Error, match="not on offer"):
            referee.lobby.serve(token, request.__name__, {"catalog": "powers", "id": "doom", "cells": {}})
    seen = [referee.lobby.serve(token, "state", {}), referee.lobby.serve(token, "rules", {"words": "oom"})]
    assert "doom" not in json.dumps(seen).lower()


@pytest.mark.parametrize("request_name", ["check_entry", "save_entry"])
def test_the_campaign_is_free_while_the_rules_are_checked(referee, monkeypatch, request_name):
    read, served = compiler._checked, []

    def meanwhile(*args):
        served.append(pool.submit(referee, "state").result(timeout=20))
        return read(*args)

    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(compiler, "_checked", meanwhile)
        assert referee.fill(request_name, {"name": f"Zap {referee.path.parent.name}"})["entry"]
    assert len(served) == 1


@pytest.mark.parametrize(
    "values",
    [
        {"catalog": "nothing", "cells": {}},
        {"catalog": "powers", "id": "nothing", "cells": {}},
        {"catalog": "powers", "cells": {"actions": "x"}},
        {"catalog": "powers", "cells": {"damage": 3}},
        {"catalog": "powers"},
    ],
)
def test_a_malformed_request_is_refused(referee, values):
    with pytest.raises(Error) as raised:
        referee("save_entry", **values)
    assert raised.value.problems[0].code == "not-allowed"


def test_another_file_of_that_name_is_never_overwritten(referee):
    assert referee("pack", name=NAME, file=b'[{"name": "Glare", "number": 9}]')["accepted"]
    with pytest.raises(Error, match="was not made here"):
        referee("save_entry", catalog="powers", cells={"name": "Zap"})


def test_a_check_is_shown_at_the_empty_cell_that_it_asks_for(tmp_path):
    (tmp_path / "knacks.yaml").write_text(
        """\
format: 1
id: knacks
catalogs:
  marks:
    entries: {dazed: {}, counted: {shown: false}}
  powers:
    fields:
      raises: {type: bool, default: false}
      by: {type: int, default: 0}
      gives: {type: marks or none, default: none}
    checks:
      - if: not self.raises or self.by > 0
        else: It needs both "raises" and "by".
"""
    )
    Campaign.new(tmp_path / "game", tmp_path / "knacks.yaml").close()
    with closing(Lobby(str(tmp_path / "game"))) as lobby:
        referee = Referee(lobby, tmp_path / "game")
        assert marked(referee.fill("check_entry", {"name": "Flex", "raises": "yes"})) == [("by", "error")]
        assert [each["value"] for each in referee.columns()["gives"]["choices"]] == ["none", "dazed"]
