"""What a player at the table is asked and told in the shipped games, and which dice are theirs to throw."""

import json

import pytest

import rulewright
from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable


class Evening:
    """The referee, and Bob, who plays the sheet that the first step makes and throws real dice."""

    def __init__(self, campaign, first, *steps):
        self.table = SharedTable(campaign)
        self.referee("do", step=first)
        [handle] = [sheet["handle"] for sheet in self.referee("state")["sheets"] if sheet["name"] == "Rex"]
        self.viewer = Viewer(name="Bob", sheets=(handle,))
        self.referee("seat", name="Bob", sheets=[handle])
        for step in steps:
            self.referee("do", step=step)
        self.referee(
            "hide", of=[s["handle"] for s in self.referee("state")["sheets"] if s["name"] == "Zog"], hidden=False
        )
        self.bob("dice", physical=True)

    def referee(self, request, **values):
        return self.table.serve(Viewer(), request, values)

    def bob(self, request, **values):
        return self.table.serve(self.viewer, request, values)

    @property
    def question(self):
        return self.bob("state")["question"]

    def answer(self, value):
        self.bob("answer", question=self.question["id"], value=value)

    def throw(self, *faces):
        self.bob("throw", question=self.question["id"], faces=list(faces))

    def choose(self, words):
        self.answer(next(c["value"] for c in self.question["type"]["choices"] if words in c["label"].lower()))

    def leave_to_the_rules(self):
        self.referee("answer", question=self.referee("state")["question"]["id"], value=None)

    def told(self):
        state = self.bob("state")
        items = [*state["log"], state["question"] or {}]
        return [line["text"] for item in items for line in item.get("story", ())]


@pytest.fixture
def evening(tmp_path):
    campaigns = []

    def begin(game, *steps):
        campaigns.append(Campaign.new(tmp_path / "game.rw", game))
        return Evening(campaigns[-1], *steps)

    yield begin
    for campaign in campaigns:
        campaign.close()


RINGWIELDER = 'let rex = new character(name="Rex", ST=20, SP=20)', 'let zog = new monster(name="Zog", score=50, SP=1)'


def test_a_ringwielder_throws_for_an_immediate_win_and_for_a_strike(evening):
    table = evening("ringwielder", *RINGWIELDER)
    table.referee("do", step="let battle = start_fight([rex], [zog])")
    table.referee("do", step="throws_immediate_win(rex)")
    assert table.question["text"] == "d100 for Immediate Win (99 or 100)?"
    table.throw(50)
    table.referee("do", step="fight_turn(battle)")
    table.choose("strike")
    assert (table.question["die"], table.question["whose"]) == ("d6", "Rex")
    table.throw(4)
    assert any(line.startswith("Rex hits Zog for 4") for line in table.told())


def test_a_ringwielder_is_told_the_ability_before_its_throw(evening):
    table = evening("ringwielder", *RINGWIELDER)
    table.referee("do", step="roll_ability(rex, CH)")
    assert table.question["die"] == "d20" and "Rex throws for Charm." in table.told()


def test_players_learn_the_part_struck(evening):
    table = evening("ringwielder", *RINGWIELDER)
    table.referee("do", step="hit_part(zog, rex, 2, body, false, 2, left_eye)")
    assert "The blow lands on Rex's left eye." in table.told()


def test_only_the_referee_judges_a_roll_in_rings(evening):
    table = evening(
        "rings", 'let rex = new unit(name="Rex", at=cell(0, 0))', 'let zog = new unit(name="Zog", at=cell(1, 0))'
    )
    table.referee("do", step="wins_contest(rex, zog)")
    with pytest.raises(Error):
        table.bob("answer", question=table.referee("state")["question"]["id"], value=True)
    table.leave_to_the_rules()
    assert (table.question["die"], table.question["whose"]) == ("d6", "Rex")


def test_every_player_hears_who_won_in_plus(evening):
    zips = (f'let {name.lower()} = create_zip(name="{name}")' for name in ("Rex", "Ivy", "Zog"))
    table = evening("plus", *zips, "start_fight([ivy, rex], [zog])", "hurt(zog, 99)", "end_fight()")
    assert "The fight is over, and the party wins." in table.told()


def test_a_plus_player_knows_their_luck_and_their_fate(evening):
    table = evening("plus", 'let rex = create_zip(name="Rex", luck=2)')
    table.referee("do", step="try_characteristic(rex, physical, 5)")
    assert [choice["label"] for choice in table.question["type"]["choices"]] == ["0", "1", "2"]
    table.answer(0)
    table.throw(4, 4)
    assert table.question["text"] == "2d6 for Fate?"


GAMMA = 'let rex = new character(name="Rex", hit_points=40)', 'let zog = new creature(name="Zog", hit_points=40)'


def test_a_gamma_world_fight_is_announced(evening):
    table = evening("gamma-world", *GAMMA, "start_fight([rex], [zog], 20)")
    assert "A fight begins at 20 meters: Rex against Zog." in table.told()


def test_a_mutant_sees_the_dice_that_they_typed(evening):
    table = evening("gamma-world", *GAMMA, "let shock = grant mutations.electrical_generation to rex")
    table.referee("do", step="start_fight([rex], [zog])")
    table.referee("do", step="shock.attack(zog)")
    table.throw(20)
    table.throw(1, 2, 4)
    assert any(line.startswith("3d6") for line in table.told()), table.told()


def test_a_spell_slot_is_chosen_from_a_menu(evening):
    """A caster of level 3 has four slots of level 1 and two of level 2."""
    rex = 'let rex = new character(name="Rex", level=3, spellcasting=intelligence, at=cell(2, 2))'
    zog = 'let zog = new monster(name="Zog", at=cell(3, 3))'
    table = evening("srd5", rex, zog, "grant spells.magic_missile to rex", "start_fight([rex], [zog])")
    table.referee("do", step="world.acting = rex")
    _, slot = table.bob("form", name="cast", of="magic_missile_1")["params"]
    assert [choice["value"] for choice in slot["type"]["choices"]] == [1, 2]


def test_a_large_group_is_named_by_its_first_striker(tmp_path):
    steps = [
        'let party = (new monster(name="Guard", score=14, SP=18) for each in 1..n)',
        'let battle = start_fight(party, [new monster(name="Zok", score=900, SP=1)], physical, true)',
        "fight_turn(battle)",
    ]
    pack = {"format": 1, "id": "mob", "extends": "ringwielder"}
    pack["procedures"] = {"mob": {"params": {"n": "int"}, "steps": steps}}
    (tmp_path / "mob.yaml").write_text(json.dumps(pack))
    rules = rulewright.load(tmp_path / "mob.yaml")
    assert "Guard and Guard hit Zok" in str(rules.run("mob(2)", seed=1).trace)
    assert "Guard and 8 others hit Zok" in str(rules.run("mob(9)", seed=1).trace)


def test_a_lurker_on_the_map_makes_no_secret_of_an_opportunity_attack(evening):
    """The way is found past every creature on the map, and the weapon is chosen by the way."""
    rex = 'let rex = new character(name="Rex", strength=16)'
    zog = 'let zog = new monster(name="Zog", hit_point_maximum=1)'
    arms = "grant attacks.greatsword to rex", "grant features.weapon_mastery to rex"
    table = evening("srd5", rex, zog, *arms, "start_fight([rex], [zog])", "put_on_square(ogre, cell(9, 6))")
    for step in ("world.acting = zog", "zog.at = cell(2, 2)", "zog.move(cell(4, 1))"):
        table.referee("do", step=step)
    table.answer(True)
    table.throw(2)
    told = table.told()
    assert {"Rex rolls 2 + 5 = 7.", "The greatsword grazes Zog all the same.", "Zog dies."} <= set(told)
    assert "Ogre" not in json.dumps(table.bob("state"))


def test_a_power_that_is_turned_down_is_rolled_again(tmp_path):
    """The pack settles which four powers come up first."""
    pack = {"format": 1, "id": "fixed", "extends": "ringwielder"}
    rolled = "return [powers.claws, powers.invulnerability, powers.speed, powers.strength]"
    pack["procedures"] = {"roll_starting_powers": {"patch": True, "steps": [rolled]}}
    (tmp_path / "fixed.yaml").write_text(json.dumps(pack))
    with Campaign.new(tmp_path / "game.rw", tmp_path / "fixed.yaml", options={"unsuitable_powers": True}) as campaign:
        table = SharedTable(campaign)
        table.serve(Viewer(), "do", {"step": "let zara = create_character()"})
        while question := table.serve(Viewer(), "state", {})["question"]:
            value = False if "accept Invulnerability" in question["text"] else None
            table.serve(Viewer(), "answer", {"question": question["id"], "value": value})
        assert campaign.do("len(zara.powers) == 4 and not zara.has(powers.invulnerability)").result


def test_a_ringwielder_is_told_of_a_lost_turn_and_sees_what_is_weakened(evening):
    table = evening("ringwielder", *RINGWIELDER, "let battle = start_fight([rex], [zog])", "weaken(rex, WP, 2)")
    [rex] = [sheet for sheet in table.bob("state")["sheets"] if sheet["own"]]
    assert [badge["name"].lower() for badge in rex["badges"]] == ["weakened (wp)"]
    table.referee("do", step="grant statuses.hysterical to rex for 1 minute")
    table.referee("do", step="side_acts(battle, [rex])")
    assert "Rex cannot act, and loses the turn." in table.told()


def test_a_shopper_is_told_that_goods_need_a_sack():
    story = rulewright.load("ringwielder").run("go_shopping(new character(gold=70))", answers=[False, True]).trace
    assert "Goods need room in a sack" in str(story)


def test_a_force_field_says_what_it_stops(evening):
    table = evening("gamma-world", *GAMMA, "grant conditions.force_wall(points=20, traps=false) to rex")
    table.referee("do", step="hurt(rex, 5)")
    table.referee("do", step="inflict(rex, 6, harm(route=mind))")
    told = table.told()
    assert "None of it gets through to Rex." in told
    assert told[-2:] == ["A force field does not stop a mental attack.", "Rex takes 6 damage."]


@pytest.mark.parametrize(
    ("game", "call", "line"),
    [
        ("gamma-world", "radiation(artur, 18)", "That much kills on 80 or less."),
        ("gamma-world", "(start_fight([artur], [each]) for each in [uruk, villager])", "second fight for Artur"),
        ("plus", 'restore_luck(create_zip(name="Ivy"))', "Ivy gets back all spent Luck."),
    ],
)
def test_the_story_explains(game, call, line):
    assert line in str(rulewright.load(game).run(call, seed=1).trace)


SRD5 = 'let rex = new character(name="Rex", strength=16)', 'let zog = new monster(name="Zog", hit_point_maximum=1)'


def test_a_d20_says_what_it_is_for(evening):
    table = evening("srd5", *SRD5)
    for step, name in (
        ("rex.search()", "Skill check"),
        ("strike(rex, zog, mace)", "Attack roll"),
        ("start_fight([rex], [zog])", "Initiative"),
    ):
        table.referee("do", step=step)
        assert table.question["text"].endswith(f"{name} › D20 Test?")
        table.throw(2)


def test_an_srd5_fight_is_told_from_its_start_to_its_end(evening):
    table = evening("srd5", *SRD5, "grant attacks.mace to rex", "start_fight([rex], [zog])", "join_fight(pell)")
    for step in ("world.acting = zog", "zog.at = cell(2, 2)", "pell.reacted = true", "zog.move(cell(4, 1))"):
        table.referee("do", step=step)
    table.answer(True)
    for face in (20, 1, 2):
        table.throw(face)
    table.referee("do", step="deal_damage(pell, 38, fire)")
    table.referee("do", step="end_fight()")
    told = table.told()
    assert {
        "A fight begins: Rex against Zog.",
        "Pell joins the fight, and acts last in each round.",
        "A roll so high hits any armor class, whatever is added to it.",
        "That is 3 + 3 = 6.",
        "Nobody is left standing for the monsters, so the fight ends with this turn.",
        "Zog lies at column 2, row 2.",
        "Pell is still dying, and needs healing, first aid or the rest of the death saves.",
    } <= set(told)
    assert not any("Zog moves" in line or "for the party" in line for line in told)


def test_the_class_table_has_no_ids(evening):
    rules = evening("srd5", *SRD5).bob("rules", words="class basics")["rules"]
    rows = json.dumps([rule["rows"] for rule in rules if rule["name"] == "class basics"])
    assert "second wind" in rows and "_" not in rows


RINGS = 'let rex = new unit(name="Rex", at=cell(0, 0))', 'let zog = new unit(name="Zog", at=cell(0, 1))'


@pytest.mark.parametrize(
    ("piece", "action", "cause"),
    [
        ('mine(name="Trap"', "take_move", "Rex trips a mine."),
        ('field(name="Trap", damage=1', "take_move", "Rex is on dangerous ground."),
        ('cover(name="Trap", grade=heavy', "strike", "Something is in the way."),
    ],
)
def test_what_a_hidden_piece_does_has_a_cause(evening, piece, action, cause):
    table = evening("rings", *RINGS, f"new {piece}, at=cell(1, 0))", "zog.at = cell(2, 0)", "rex.reach = 2")
    trap = [sheet["handle"] for sheet in table.referee("state")["sheets"] if sheet["name"] == "Trap"]
    table.referee("hide", of=trap, hidden=True)
    arguments = {"goal": "1, 0"} if action == "take_move" else {"target": "unit_2"}
    table.bob("act", name=action, of=table.viewer.sheets[0], arguments=arguments)
    assert cause in table.told() and not any("Trap" in line for line in table.told())


def test_a_rings_encounter_is_announced_and_a_tie_explained(evening):
    table = evening("rings", *RINGS, "zog.dexterity = 0", "start_encounter([rex, zog])", "wins_contest(rex, zog)")
    table.leave_to_the_rules()
    table.throw(1, 1)
    table.referee("do", step="end_encounter()")
    assert {
        "An encounter begins, with turns in this order: Rex, Zog.",
        "A tie goes to the defender.",
        "The encounter is over, and nobody has won.",
    } <= set(table.told())


def test_a_dinky_fight_is_announced_and_has_no_map_in_the_log(evening):
    rex = 'let rex = new character(name="Rex", physical=3, mental=3)'
    zog = 'let zog = new creature(name="Zog", physical=2, mental=1)'
    table = evening("dinky-dungeons", rex, zog, "start_on_the_map([rex], [zog])")
    table.referee("do", step="take_turn()")
    assert "To stay put" in table.question["text"]
    table.leave_to_the_rules()
    told = table.told()
    assert {"A fight begins.", "Zog joins the fight, for the enemy."} <= set(told)
    assert any(line.startswith("Rex moves") for line in told) and not any("#" in line for line in told)


def test_a_dinky_purse_is_one_sum_of_money(evening):
    table = evening("dinky-dungeons", 'let rex = new character(name="Rex", physical=3, mental=3, silver=7)')
    sections = table.bob("state", sheet=table.viewer.sheets[0])["sheet"]["sections"]
    fields = {field["name"]: field["value"] for section in sections for field in section["fields"]}
    assert (fields["Purse in silver"], fields["The same in gold"]) == ("7", "0.7")
