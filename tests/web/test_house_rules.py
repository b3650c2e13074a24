"""Packs, options and newer rules, from the page."""

import io
import json
import shutil
from contextlib import closing

import openpyxl
import pytest

from helpers.paths import TESTS
from helpers.tables import Client, serving
from rulewright import Campaign, Error
from rulewright.api.binder import Binder
from rulewright.web.lobby import Lobby

FROZEN = TESTS / "frozen" / "1"
GAME = """
format: 1
id: shop
options:
  grim: {default: false}
  motto: {type: text, default: Onward}
  tax: {default: 1}
  rest: {type: duration, default: 2 rounds}
  gate: {type: cell, default: "cell(0, 0)"}
  blow: {type: dice, default: 1d6}
  share: {type: number, default: 1/2}
  gift: {type: wares or none, default: none}
clock: {units: {round: 1}}
sheets:
  hero:
    fields: {gold: {type: int, default: 5}}
catalogs:
  wares:
    held_by: hero
    fields: {price: int}
    entries:
      rope: {price: 1}
"""


def pack(entry="lamp: {price: 3}", extends="shop"):
    return f"format: 1\nid: house\nextends: {extends}\ncatalogs:\n  wares:\n    entries:\n      {entry}\n".encode()


def workbook():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (("name", "price"), ("Lamp", 3)):
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


class Referee:
    def __init__(self, lobby, path):
        self.lobby, self.path = lobby, path

    def __call__(self, request, **values):
        return self.lobby.serve(self.lobby.token, request, values)

    def value(self, step):
        with Campaign.open(self.path) as campaign:
            return campaign.do(step).result


@pytest.fixture
def referee(tmp_path):
    (tmp_path / "shop.yaml").write_text(GAME)
    Campaign.new(tmp_path / "game", tmp_path / "shop.yaml").close()
    with closing(Lobby(str(tmp_path / "game"))) as lobby:
        yield Referee(lobby, tmp_path / "game")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("house.yaml", pack()),
        ("beside.yml", pack(extends="../shop.yaml")),
        ("wares.csv", b"name,price\nLamp,3\n"),
        ("wares.tsv", "name\tprice\nLamp\t3\n".encode("utf-16")),
        ("wares.md", b"| name | price |\n|-|-|\n| Lamp | 3 |\n"),
        ("wares.yaml", b"- {name: Lamp, price: 3}\n"),
        ("wares.xlsx", workbook()),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_running_campaign_takes_a_pack_as_an_action(referee, name, data):
    assert referee("pack", name=f"C:\\packs\\{name}", file=data) == {"name": name, "accepted": True, "problems": []}
    assert (referee.value("wares.lamp.price"), referee("settings")["packs"]) == (3, [name])
    assert referee("undo") == {"made": f"Undid “Add the pack {name}”."}
    assert referee("settings")["packs"] == []


@pytest.mark.parametrize(("existing", "price"), [("skip", 1), ("replace", 7)])
def test_a_list_with_one_of_the_games_names_can_be_sent_again(referee, existing, price):
    listed = {"name": "wares.csv", "file": b"name,price\nRope,7\nLamp,3\n"}
    assert referee("pack", **listed)["clashes"]
    assert "clashes" not in referee("pack", name="twice.csv", file=b"name,price\nLamp,3\nLamp,4\n")
    with pytest.raises(Error, match="skip"):
        referee("pack", **listed, existing="merge")
    assert referee("pack", **listed, existing=existing)["accepted"]
    with Campaign.open(referee.path) as campaign:
        campaign.update()
    assert referee.value("[wares.rope.price, wares.lamp.price]") == [price, 3]
    assert referee("pack", **listed)["clashes"]  # the choice was for that file, and not for its name


def test_a_packs_problems_have_their_places(referee):
    made = referee("pack", name="house.yaml", file=pack("lamp: {prize: 3, price: 1}"))
    assert not made["accepted"]
    (problem,) = made["problems"]
    assert (problem["place"], problem["excerpt"].strip()) == ("house.yaml, line 7", "lamp: {prize: 3, price: 1}")
    assert 'did you mean "price"' in problem["message"]
    for name, data in {
        "wares.csv": b"name,price\nLamp,dear\n",
        "map.png": b"\x89PNG\r\n\x1a\n\0\0\xff",
        "empty.yaml": b"",
        "cut.xlsx": workbook()[:200],
        "shop.yaml": pack(),
        "whole.yaml": GAME.encode(),
        "round.yaml": pack(extends="round.yaml"),
        "odd.yaml": pack(extends="[1]"),
    }.items():
        made = referee("pack", name=name, file=data)
        assert (made["accepted"], made["problems"][0]["place"].split(",")[0]) == (False, name)
    assert not referee("state")["undoable"]


def test_a_pack_reads_no_file_of_the_server(referee, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.yaml").write_bytes(pack("hoard: {price: 31337}", "shop.yaml"))
    for extends in ("private.yaml", tmp_path / "private.yaml", "absent.yaml", "plus"):
        (problem,) = referee("pack", name="house.yaml", file=pack(extends=extends))["problems"]
        assert (problem["place"], "neither this game" in problem["message"]) == ("house.yaml, line 3", True)


def test_packs_outlast_every_other_change(referee, tmp_path):
    referee("pack", name="house.yaml", file=pack())
    referee("pack", name="more.yaml", file=pack("lantern: {based_on: lamp}", "house.yaml"))
    referee("pack", name="wares.csv", file=b"name,price\nPole,2\n")
    referee("pack", name="house.yaml", file=pack("lamp: {price: 4}"))
    (tmp_path / "shop.yaml").write_text(GAME.replace("price: 1", "price: 9"))
    (tmp_path / "house.yaml").write_bytes(pack("lamp: {price: 77}", "shop.yaml"))  # it is not the one that was dropped
    referee("configure", name="Shop", options={"grim": True})
    prices = "[wares.rope.price, wares.lantern.price, wares.pole.price]"
    assert referee.value(prices) == [1, 4, 2]
    with Campaign.open(referee.path) as campaign:
        assert campaign.update().number
        assert campaign.update().number is None
        assert campaign.update(packs=[]).number is None
    assert (referee.value(prices), referee.value("options.grim")) == ([9, 4, 2], True)
    assert referee("settings")["packs"] == ["house.yaml", "more.yaml", "wares.csv"]
    with pytest.raises(Error, match="is built on"):
        referee("drop_pack", name="house.yaml")
    with Campaign.open(referee.path) as campaign:
        campaign.update(packs=[tmp_path / "house.yaml"])
    assert referee.value(prices) == [9, 77, 2]
    referee("drop_pack", name="more.yaml")
    assert referee("settings")["packs"] == ["house.yaml", "wares.csv"]


def test_update_keeps_a_pack_whose_file_has_gone_and_says_so(tmp_path):
    for name in ("campaign.rw", "keep.yaml", "gifts.csv"):
        shutil.copy(FROZEN / name, tmp_path)
    with Campaign.open(tmp_path / "campaign.rw") as campaign:
        campaign.cancel()
        assert "keeps its own copy" in campaign.update().trace[-1]["text"]
        assert campaign.do("[gifts.ward.price, gifts.lantern.price]").result == [4, 3]


def test_a_refusal_gives_its_reason_and_no_flag(referee):
    lucky = (
        b"format: 1\nid: luck\nextends: shop\nsheets:\n  hero: {patch: true, fields: {luck: {type: int, default: 1}}}\n"
    )
    assert referee("pack", name="luck.yaml", file=lucky)["accepted"]
    referee("do", step="new hero()")
    with pytest.raises(Error) as refused:
        referee("drop_pack", name="luck.yaml")
    reason = "the game as it stands would not fit, since the rules have no field hero.luck (in use: hero_1)"
    assert [problem.message for problem in refused.value.problems] == [reason]
    assert referee("pack", name="luck.yaml", file=pack())["problems"] == [
        {"severity": "error", "message": reason, "place": "", "excerpt": ""}
    ]


def test_options_of_every_type_go_there_and_back(referee):
    def options():
        return {each["id"]: each["value"] for each in referee("settings")["options"]}

    assert referee("configure", name="Renamed", options=options()) == {}
    assert (referee("state")["name"], referee("state")["undoable"]) == ("Renamed", False)
    before = options()
    wanted = {"grim": True, "motto": "1 + ${x}, or die", "tax": -3, "rest": "5 rounds", "gate": "2, 1"}
    wanted |= {"blow": "2d8 + 1", "share": "3/4", "gift": "wares.rope"}
    referee("configure", name="Renamed", options=wanted)
    assert options() == wanted
    referee("configure", name="Renamed", options={"gift": None, "tax": None})
    assert options() == wanted | {"gift": None}
    with pytest.raises(Error, match="tax cannot be many"):
        referee("configure", name="Not saved", options={"tax": "many"})
    referee("undo")
    referee("undo")
    assert (options(), referee("state")["name"]) == (before, "Renamed")


def test_the_lobby_keeps_packs_for_the_start(tmp_path):
    with serving(folder=tmp_path) as link:
        referee = Client(link)

        def dropped(name, text):
            return json.loads(referee.send("POST", f"/upload/pack?game=plus&name={name}", text)[1])["accepted"]

        assert not dropped("bad.yaml", "format: 1\nid: bad\nextends: srd5\n")
        assert dropped("weapons.csv", "name,extra damage\nFlail,3\n")
        assert "is not here" in referee("start", game="plus", name="A", options={}, packs=["bad.yaml"])["error"]
        referee("start", game="plus", name="A", options={}, packs=["weapons.csv"])
    assert [path.name for path in tmp_path.iterdir()] == ["a.campaign"]
    with Campaign.open(tmp_path / "a.campaign") as campaign:
        assert campaign.do("roll(weapons.flail.extra_damage)").result == 3


def test_an_older_game_moves_to_the_newer_rules_in_mid_fight(tmp_path, monkeypatch):
    binder, path = Binder.of_shipped("plus"), tmp_path / "old"
    files = binder.layers["plus"]["files"]
    files["plus/ruleset.yaml"] = files["plus/ruleset.yaml"].replace("title: P.L.U.S.", "title: Older")
    binder.add("weapons.csv", b"name,extra damage\nFlail,3\n")
    with Campaign._create(str(path), binder.bound({"plus_x": True})) as campaign:
        campaign.do("start_fight([new zip()], [new zip()])", seed=1)
        sheets = campaign.sheets()
    with closing(Lobby(str(path))) as lobby:
        referee = Referee(lobby, path)
        assert (referee("state")["title"], referee("state")["newer"]) == ("Older", True)
        referee("configure", name="Ours", options={"fate_variant": True})
        assert (referee("state")["title"], referee("state")["newer"]) == ("Older", True)
        assert "newer rules" in referee("upgrade")["made"]
        assert (referee("state")["title"], referee("state")["newer"]) == ("P.L.U.S.", False)
        assert referee.value("options.plus_x and roll(weapons.flail.extra_damage) == 3")
        with Campaign.open(path) as campaign:
            assert campaign.sheets() == sheets
        monkeypatch.setattr(Campaign, "_binder", lambda _: pytest.fail("it was worked out again"))
        referee("undo")
        assert (referee("state")["title"], referee("state")["newer"]) == ("Older", True)


def test_only_a_game_that_was_named_as_shipped_can_be_outdated(tmp_path):
    (tmp_path / "plus").mkdir()
    (tmp_path / "plus" / "ruleset.yaml").write_text("format: 1\nid: plus\n")
    assert not Binder.of_files(str(tmp_path / "game"), str(tmp_path / "plus"), []).is_outdated
    (tmp_path / "ours.yaml").write_text("format: 1\nid: ours\nextends: plus\n")
    binder = Binder.of_files(str(tmp_path / "game"), str(tmp_path / "ours.yaml"), [])
    assert not binder.is_outdated
    binder.layers["plus"]["files"]["plus/ruleset.yaml"] += "# older\n"
    assert binder.is_outdated
    binder.upgrade()
    assert (binder.is_outdated, binder.bound().rules.id) == (False, "ours")


def test_seats_notes_and_hidden_sheets_outlast_a_change_of_rules(referee):
    for step in ("new hero()", "new hero()"):
        referee("do", step=step)
    referee("seat", name="Ann", sheets=["hero_1"])
    referee("note", of="hero_1", text="Owes the miller")
    referee("hide", of=["hero_2"], hidden=True)
    referee("pack", name="house.yaml", file=pack())
    ann = referee.lobby.serve(referee("state")["players"][0]["token"], "state", {})
    assert ([each["handle"] for each in ann["sheets"]], ann["sheet"]["note"]) == (["hero_1"], "Owes the miller")
    assert "house.yaml" not in json.dumps(ann)
