"""Each shipped game's fight, played by the tracker's three presses. Every right value is worked out by hand."""

from typing import NamedTuple

import pytest

from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.frontend.source.files import shipped
from rulewright.table.seats import SharedTable


class Bout(NamedTuple):
    """Ann is sure to act before Zog, and neither can fell the other in one round."""

    ann: str
    zog: str
    most: int  # on Ann's first bar
    winner: str
    presses: tuple[str, ...] = ("Ann", "Zog")  # who is up before each press of the first round
    idle: tuple[str, ...] = ()  # the answers that they prefer to a question's default
    setup: str = ""
    cells: list[list[tuple[int, int]]] | None = None  # where the fight places them
    asked_in: int = 1  # the round of its questions, which is 2 where the last to act picks who opens that one


BOUTS = {
    # Initiative of d20 + 19 against d20 - 5. Only a monster adds its proficiency.
    "srd5": Bout(
        'new monster(name="Ann", hit_point_maximum=20, dexterity=30, challenge=30, quick=true)',
        'new monster(name="Zog", dexterity=1)',
        20,
        "the party",
        idle=("end the turn",),
        cells=[[(1, 2)], [(14, 1)]],
    ),
    "rings": Bout(
        'new unit(name="Ann", side="the Hands")',
        'new unit(name="Zog")',
        5,
        "the Hands",
        cells=[[(0, 2)], [(9, 2)]],
    ),
    "ringwielder": Bout(
        'new character(name="Ann", ST=20, SP=20)',
        'new monster(name="Zog", score=50, SP=1)',
        20,
        "the party",
        presses=("Ann",),
        setup="every(conflict)[0].opened = true",  # or one fight in 25 would end in an Immediate Win
    ),
    "plus": Bout(
        'new zip(name="Ann", combat=3, body=500)',
        'new zip(name="Zog", combat=1, body=500)',
        500,
        "the party",
    ),
    "dinky-dungeons": Bout(
        'new character(name="Ann", physical=4, mental=4)',
        'new creature(name="Zog", physical=2, mental=1)',
        4,
        "the party",
        idle=("parry",),
        cells=[[(0, 0)], [(7, 0)]],
    ),
    "gamma-world": Bout(
        'new character(name="Ann", dexterity=12, hit_points=40)',
        'new creature(name="Zog", dexterity=8, hit_points=40)',
        40,
        "the party",
        presses=("Ann",),
    ),
    "fate": Bout('new character(name="Ann", physique=3)', 'new npc(name="Zog")', 6, "the heroes", asked_in=2),
}
WITHOUT_TURNS = {"blades"}
each_game = pytest.mark.parametrize("game", [game for game in shipped() if game not in WITHOUT_TURNS])


class Referee:
    def __init__(self, campaign, bout):
        self.table, self.bout = SharedTable(campaign), bout
        self("do", step=bout.ann)
        self("do", step=bout.zog)
        self.names = {sheet["handle"]: sheet["name"] for sheet in self("state")["sheets"]}
        self.ann, self.zog = (next(h for h, each in self.names.items() if each == name) for name in ("Ann", "Zog"))

    def __call__(self, request, **values):
        return self.table.serve(Viewer(), request, values)

    def start(self):
        [starter] = self("state")["starters"]
        first, second = (param["id"] for param in self("form", name=starter["id"])["params"][:2])
        sides = {first: [self.ann, self.zog]} if first == "units" else {first: [self.ann], second: [self.zog]}
        self("act", name=starter["id"], arguments=sides)
        if self.bout.setup:
            self("do", step=self.bout.setup)

    def press(self, request):
        self(request, fight=self("state")["fights"][0]["handle"])

    def tracker(self):
        [fight] = self("state")["fights"]
        order, acting = ([self.names[handle] for handle in fight[key]] for key in ("order", "acting"))
        return order, acting, fight["round"], fight["over"], fight["winner"]

    def answer_all(self):
        while question := self("state")["question"]:
            assert self.tracker()[1:3] == ([self.names.get(question["by"], question["by"])], self.bout.asked_in)
            choices = question["type"].get("choices", ())
            idle = (each["value"] for each in choices if each["label"].lower() in self.bout.idle)
            self("answer", question=question["id"], value=next(idle, None))

    def bar(self, handle):
        return next(sheet for sheet in self("state")["sheets"] if sheet["handle"] == handle)["bars"][0]

    def change(self, handle, change):
        self("adjust", of=handle, bar=self.bar(handle)["name"], change=change)

    def cells(self):
        pieces = {piece["handle"]: piece["cells"] for piece in self("state")["map"]["pieces"]}
        return [list(map(tuple, pieces[handle])) for handle in (self.ann, self.zog)]


@pytest.fixture
def referee(tmp_path, game):
    with Campaign.new(tmp_path / "game.rw", game) as campaign:
        yield Referee(campaign, BOUTS[game])


@each_game
def test_a_fight_is_followed_to_its_end(referee):
    bout, order = referee.bout, ["Ann", "Zog"]
    assert referee("state")["fights"] == []
    referee.start()
    if bout.cells:
        assert referee.cells() == bout.cells
    for name in bout.presses:
        assert referee.tracker() == (order, [name], 1, False, "")
        referee.press("turn")
        referee.answer_all()
    assert referee.tracker() == (order, ["Ann"], 2, False, "")

    referee.change(referee.zog, -1000)
    if referee("state")["fights"][0]["may_turn"]:  # where only a turn can find that a side is down
        referee.press("turn")
    assert referee.tracker()[3:] == (True, bout.winner)
    assert [sheet["name"] for sheet in referee("state")["sheets"] if sheet["down"]] == ["Zog"]

    referee.press("end")
    assert referee("state")["fights"] == []
    if bout.cells:
        assert list(map(len, referee.cells())) == [1, 0]


@each_game
def test_a_fight_can_be_ended_halfway_and_begun_again(referee):
    referee.start()
    referee.press("turn")
    referee.answer_all()
    referee.press("end")
    assert referee("state")["fights"] == []
    referee.start()
    assert referee.tracker() == (["Ann", "Zog"], ["Ann"], 1, False, "")


@each_game
def test_damage_and_healing_by_hand_move_the_bar(referee):
    most = referee.bout.most
    for change, left in ((-3, most - 3), (1, most - 2), (9, most)):
        referee.change(referee.ann, change)
        assert referee.bar(referee.ann)["share"] == pytest.approx(left / most, abs=0.001)


@pytest.mark.parametrize(
    ("game", "name", "wall"),
    [("srd5", "ruined_hall", [0, 0]), ("rings", "quarry", [2, 5]), ("dinky-dungeons", "cave", [3, 0])],
)
def test_a_fight_keeps_the_cell_that_the_referee_chose(referee, name, wall):
    referee("lay_out", map=name)
    assert referee.cells() == [[], []]
    referee("put", of=referee.ann, cell=[2, 2])
    for cell in ([2, 2], wall):
        with pytest.raises(Error):
            referee("put", of=referee.zog, cell=cell)
    referee.start()
    assert referee.cells() == [[(2, 2)], referee.bout.cells[1]]


@pytest.mark.parametrize("game", ["rings"])
def test_destroyed_cover_is_not_drawn(referee):
    referee("lay_out", map="quarry")
    assert referee("state")["map"]["rows"][1] == "...l%....."
    referee("do", step="hurt(every(cover)[0], 1)")
    assert referee("state")["map"]["rows"][1] == "....%....."


@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        ("srd5", {"calling": "wizard", "level": 5}),
        ("rings", {}),
        ("ringwielder", {}),
        ("plus", {}),
        ("fate", {}),
        ("dinky-dungeons", {"class": "classes.bard"}),
        ("gamma-world", {"kind": "pure_strain_human"}),
    ],
)
def test_a_player_makes_a_character(referee, game, arguments):
    referee("seat", name="Pat", sheets=[])
    token = referee("state")["players"][-1]["token"]

    def pat(request, **values):
        return referee.table.serve(referee.table.viewer(token), request, values)

    [creator] = pat("state")["creators"]
    pat("act", name=creator["id"], arguments={"name": "Cy", **arguments})
    while question := pat("state")["question"]:
        # Whether a character is hopeless is for Gamma World's referee to say.
        assert question["yours"] or game == "gamma-world"
        (pat if question["yours"] else referee)("answer", question=referee("state")["question"]["id"], value=None)
    assert [sheet["name"] for sheet in pat("state")["sheets"] if sheet["own"]] == ["Cy"]


@pytest.mark.parametrize("game", ["srd5"])
def test_a_fight_starts_on_a_painted_map_with_no_starting_squares(referee):
    referee("paint", id=None, name="Cellar", rows=["#..", "..#"], heights=["000", "000"])
    referee("put", of=referee.zog, cell=[1, 0])
    referee.start()
    assert referee("state")["map"]["name"] == "Cellar"
    assert referee.cells() == [[(2, 0)], [(1, 0)]]
