"""Painting maps, and hiding their cells."""

import json

import pytest

import rulewright
from helpers.crypt import CRYPT, EAST, Crypt
from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.campaign.state import State
from rulewright.table.seats import SharedTable

ID = "old_crypt__painted"


@pytest.fixture
def crypt(tmp_path):
    crypt = Crypt(tmp_path)
    with crypt.campaign:
        yield crypt


def value(crypt, step):
    return crypt.campaign.do(step).result


def test_a_painted_map_is_laid_out_and_is_a_map_to_the_rules(crypt):
    before = crypt.campaign.export()["things"]
    crypt.paint([".#..", ".#.A", "...."], ["0000", "000b", "0000"])
    board = crypt.referee("state")["map"]
    assert (board["id"], board["name"], board["painted"], board["heights"][1]) == (ID, "Old Crypt", True, "000b")
    assert value(crypt, f"maps.{ID}[cell(1, 0)]") == "wall"
    assert value(crypt, "every(idol)[0].at.height") == 11
    # Down the west side, under the wall, and up again: (0, 1), (1, 2), (2, 1), (2, 0).
    way = "path(world.ground, cell(0, 0), cell(2, 0), none if world.ground[here] == wall else 1)"
    assert value(crypt, f"cell(1, 2) in ({way} or [])") is True
    assert crypt.referee("state")["can_lay_out"]
    assert [(each["id"], each["painted"]) for each in crypt.referee("maps")["maps"]] == [("hall", False), (ID, True)]

    crypt.referee("undo")
    assert crypt.campaign.export()["things"] == before
    with pytest.raises(Error, match="no map called"):
        value(crypt, f"maps.{ID}[cell(1, 0)]")
    crypt.referee("redo")
    with Campaign.open(crypt.file) as again:
        assert again.do("world.ground[cell(3, 1)]").result == "altar"


def test_each_new_map_has_an_id_of_its_own_that_can_be_typed(crypt):
    for name in ("Hall", "hall!", "2nd Crème", "地下"):
        crypt.paint(["."], name=name)
    ids = {each["id"] for each in crypt.referee("maps")["maps"] if each["painted"]}
    assert ids == {"hall__painted", "hall_2__painted", "map_2nd_creme__painted", "map__painted"}
    assert all(value(crypt, f"len(maps.{id}.cells)") == 1 for id in ids)
    crypt.rules.write_text(CRYPT.replace("sky:", "sky__painted:"))
    with pytest.raises(Error, match="kept for maps that are painted"):
        rulewright.load(crypt.rules)


def test_painted_maps_never_reach_the_rules_that_campaigns_share(crypt):
    with crypt.campaign.reading() as state:
        game, records = state.game, dict(state.records)
    crypt.paint(["."])
    with crypt.campaign.reading() as state:
        painted = State(game, state.records)
    assert ID in painted.rules.maps
    assert ID not in game.rules.maps
    assert ID not in State(painted.game, records).rules.maps


def test_repainting_sets_the_map_up_again_and_keeps_everyone_on_its_ground(crypt):
    crypt.paint(["....", "...A", "...."])
    crypt.campaign.do('let bat = new hero(name="Bat", at=cell(1, 0, 5))')
    before = crypt.campaign.export()["things"]
    crypt.paint(["...", "A.."], ["230", "000"], id=ID, name="Cellar")
    assert value(crypt, "[ann.at, bat.at] == [cell(0, 0, 2), cell(1, 0, 5)]") is True
    assert value(crypt, "(it.at for it in every(idol)) == [cell(0, 1)]") is True
    assert value(crypt, "ghoul.at") is None
    assert value(crypt, f"world.ground == maps.{ID}") is True
    assert crypt.referee("state")["log"][-1]["story"][-1]["text"] == "Now off the map: Ghoul."
    crypt.referee("undo")
    assert crypt.campaign.export()["things"] == before


def test_repainting_a_map_that_is_put_away_moves_nobody(crypt):
    crypt.paint(["....", "....", "...."])
    crypt.referee("lay_out", map="hall")
    crypt.paint(["#"], id=ID)
    assert (crypt.referee("state")["map"]["id"], value(crypt, "ghoul.at == cell(3, 2)")) == ("hall", True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rows": [".?"]}, '"\\?" is not in the legend'),
        ({"rows": ["..", "."]}, "as long as the first"),
        ({"rows": []}, "at least one cell"),
        ({"rows": [[".", "."]]}, "at least one cell"),
        ({"heights": ["0"]}, "one height for each"),
        ({"heights": ["0-"]}, "not a height"),
        ({"rows": ["."] * 101, "heights": ["0"] * 101}, "limit of 100 cells"),
        ({"name": " "}, "needs a name"),
        ({"id": "hall"}, "no such painted map"),
    ],
)
def test_a_bad_painting_is_refused(crypt, change, words):
    with pytest.raises(Error, match=words):
        crypt.referee("paint", **{"id": None, "name": "Pit", "rows": [".."], "heights": ["00"]} | change)
    assert crypt.campaign.position == (2, 2)


def test_an_update_carries_maps_and_refuses_to_lose_one_unasked(crypt):
    crypt.paint(["#A"])
    crypt.referee("fog", rows=["01"])
    crypt.rules.write_text(CRYPT.replace('"#": wall', '"#": floor'))
    crypt.campaign.update()
    assert value(crypt, "world.ground[cell(0, 0)]") == "floor"
    assert crypt.player("state")["map"]["rows"] == ["# "]
    crypt.rules.write_text(CRYPT.replace("hall", "nave"))
    with pytest.raises(Error, match=f"Old Crypt, the rules have no map hall(.|\n)*--drop maps.{ID}"):
        crypt.campaign.update()
    with pytest.raises(Error, match=r"world\.ground"):
        crypt.campaign.update(drop=[f"maps.{ID}"])
    crypt.campaign.update(drop=[f"maps.{ID}", "world.ground"])
    crypt.campaign.undo()
    assert crypt.referee("state")["map"]["id"] == ID


def test_a_player_gets_nothing_of_hidden_cells(crypt):
    crypt.campaign.do("survey()")
    assert "A" in crypt.player("state")["log"][-1]["story"][-1]["text"]
    crypt.referee("fog", rows=EAST)
    state = crypt.player("state", sheet="hero_2")
    board = state["map"]
    assert (board["rows"], board["heights"], board["hidden"]) == (["..  ", ".#  ", "..  "], ["00  "] * 3, None)
    assert [each["name"] for each in board["legend"]] == ["floor", "wall"]
    assert [piece["handle"] for piece in board["pieces"]] == ["hero_1"]
    assert state["log"][-1]["story"][-1]["text"] == crypt.player("act", name="look", arguments={})["made"]
    assert state["log"][-1]["story"][-1]["text"] == ". .\n. #\n. ."
    assert "(3, 2)" not in json.dumps(state)
    assert crypt.referee("state")["map"]["hidden"] == EAST
    west = {(x, y) for x in (0, 1) for y in range(3)}
    assert set(crypt.player("aim", of="hero_1", name="walk")["reach"]) == west
    assert set(crypt.player("aim", of="hero_1", name="blast", cell=[1, 1])["covers"]) == west
    assert crypt.player("aim", of="hero_1", name="blast", cell=[2, 1])["covers"] is None
    choices = crypt.player("form", of="hero_1", name="walk")["params"][0]["type"]["choices"]
    assert {tuple(choice["cell"][:2]) for choice in choices} == west
    for spot in ("3, 1", [3, 1]):
        with pytest.raises(Error, match="cannot see that cell"):
            crypt.player("act", of="hero_1", name="blast", arguments={"spot": spot})


def test_a_rules_words_do_not_name_a_hidden_cell(crypt):
    crypt.campaign.do("lurk()")
    crypt.referee("fog", rows=EAST)
    assert crypt.player("state")["log"][-1]["story"][-1]["text"] == "Something creeps from (1, 0) to ?."
    assert crypt.referee("state")["log"][-2]["story"][-1]["text"] == "Something creeps from (1, 0) to (3, 1, 7)."


def test_a_player_keeps_sight_of_their_own_piece(crypt):
    crypt.referee("fog", rows=["1111"] * 3)
    state = crypt.player("state", sheet="hero_1")
    assert [(piece["handle"], piece["cells"]) for piece in state["map"]["pieces"]] == [("hero_1", [(0, 0)])]
    assert "(0, 0)" in json.dumps(state["sheet"])


def test_cells_are_hidden_while_a_question_is_open_but_nothing_is_painted(crypt):
    crypt.player("act", of="hero_1", name="wander", arguments={})
    with pytest.raises(Error, match="a question is open"):
        crypt.paint(["."])
    crypt.referee("fog", rows=["1111"] * 3)
    assert not crypt.player("state")["question"]["yours"]
    crypt.referee("fog", rows=["0011", "1111", "1111"])
    question = crypt.player("state")["question"]
    assert [choice["cell"] for choice in question["type"]["choices"]] == [[0, 0, 0], [1, 0, 0]]
    with pytest.raises(Error):
        crypt.player("answer", question=question["id"], value="(3, 0)")
    crypt.player("answer", question=question["id"], value="(1, 0)")
    assert value(crypt, "ann.at == cell(1, 0)") is True
    assert crypt.referee("state")["map"]["hidden"] == ["0011", "1111", "1111"]


def test_a_hidden_cell_is_no_answer_to_a_question_without_choices(crypt):
    crypt.referee("fog", rows=EAST)
    crypt.player("act", of="hero_1", name="blast", arguments={})
    with pytest.raises(Error, match="cannot see that cell"):
        crypt.player("answer", question=crypt.player("state")["question"]["id"], value="3, 1")


def test_a_copy_of_a_map_and_cells_added_to_it_start_hidden(crypt):
    crypt.referee("fog", rows=EAST)
    crypt.paint(["....."] * 3)
    crypt.paint(["....."] * 4, id=ID)
    assert crypt.referee("state")["map"]["hidden"] == ["00111", "00111", "00111", "11111"]


@pytest.mark.parametrize("rows", [[], ["0011"], ["0012"] * 3, [1, 2, 3], ["001", "0011", "0011"]])
def test_hidden_cells_must_fit_the_map(crypt, rows):
    with pytest.raises(Error, match="hidden cells"):
        crypt.referee("fog", rows=rows)


@pytest.mark.parametrize("name", ["maps", "paint", "fog", "underlay", "align", "remove_picture"])
def test_maps_are_the_referees_to_change(crypt, name):
    with pytest.raises(Error, match="not on offer"):
        crypt.player(name, rows=EAST)


@pytest.mark.parametrize("game", ["srd5", "rings", "dinky-dungeons"])
def test_a_map_can_be_painted_and_repainted_in_a_shipped_game(tmp_path, game):
    with Campaign.new(tmp_path / "game.rw", game) as campaign:
        table, referee = SharedTable(campaign), Viewer()
        marks = "".join(each["mark"] for each in table.serve(referee, "state", {})["map"]["legend"])
        for id, row in ((None, marks), (ID, marks[::-1])):
            table.serve(referee, "paint", {"id": id, "name": "Old Crypt", "rows": [row], "heights": ["0" * len(row)]})
            assert table.serve(referee, "state", {})["map"]["rows"] == [row]
