"""Ringwielder's story lets a referee check the sums, and no answer holds up a campaign."""

import pytest

import rulewright
from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable

PACK = """\
format: 1
id: naps
extends: ringwielder
catalogs:
  powers:
    entries:
      sleep: {patch: true, lasts: 10 minutes}
      grit: {number: 101, passive: true, wards_off: [afraid]}
procedures:
  frighten_the_fearless:
    steps:
      - let hero = new character(name="Ann")
      - let zok = new monster(name="Zok", score=5)
      - grant powers.grit to zok
      - let fear = grant powers.fear to hero
      - fear.frighten([zok])
  nap:
    steps:
      - let rat = new monster(score=5)
      - let power = grant powers.sleep to new character()
      - power.put_to_sleep()
      - return rat.statuses.asleep.time_left == 10 minutes
  revert_harpy:
    steps:
      - let power = grant powers.de_mutate to new character()
      - power.revert(new monster(score=5, kinds=[mutant]))
  use_on_zok:
    params: {power: powers}
    steps:
      - let hero = new character(name="Ann", AC=13, level=3)
      - let zok = new monster(name="Zok", score=200)
      - grant power to hero
      - use(actions(hero, fight)[0])
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = tmp_path_factory.mktemp("naps") / "naps.yaml"
    pack.write_text(PACK, encoding="utf-8")
    return rulewright.load(pack)


def said(run):
    return [line["text"] for line in run.trace if line["kind"] == "say"]


def test_each_additional_ability_is_named_with_its_throw(game):
    told = said(game.run("roll_additional_abilities(new character())", dice=[*range(5, 21), 9, 8, 2, 1]))
    before, after = told[::2], told[1::2]
    assert len(told) == 40 and before[9] == "Somebody throws for Math."
    assert (after[0], after[9], after[19]) == (
        "Alcoholic Tolerance (AT) is 5.",
        "Math (MT) is 14.",
        "Virgin Status (VS) is 1.",
    )


def test_a_blow_of_a_group_is_the_whole_groups(game):
    party = '[new character(name="Ann", SP=15), new character(name="Bo")]'
    run = game.run(f'fight_turn(start_fight({party}, [new monster(name="Zok", score=14)]))', dice=[5, 3, 3])
    assert [line for line in said(run) if " hit" in line] == [
        "Ann and Bo hit Zok for 8.",
        "Zok hits Ann for 2, leaving 8 ST.",
        "Zok hits Bo for 1, leaving 9 ST.",
    ]


@pytest.mark.parametrize(
    ("call", "dice", "lines"),
    [
        ("use_on_zok(powers.fire)", [75, 7], ["Fire works on 75 or less.", "Fire can overcome 35 points of ST."]),
        (
            "use_on_zok(powers.lightning)",
            [75, 51],
            ["Lightning works on 75 or less.", "Lightning kills on 50 or less.", "Ann hits Zok for 120."],
        ),
        ("use_on_zok(powers.quill)", [13], ["Ann throws for Accuracy, and needs under 13.", "The quill misses."]),
        ('misses(new character(name="Ann", level=4))', [15], ["Ann hits on 14 or less.", "Ann misses."]),
        (
            'expose(new character(name="Ann", RI=12, level=3), RI)',
            [9],
            [
                "Ann's Radiation Immunity is tested, and fails if the throw reaches 12, with 2 added for level.",
                "Ann resists.",
            ],
        ),
    ],
)
def test_a_throw_says_what_it_needs(game, call, dice, lines):
    assert said(game.run(call, dice=dice))[: len(lines)] == lines


def test_one_who_is_immune_to_fear_is_not_said_to_cower(game):
    told = said(game.run("frighten_the_fearless()", seed=1))
    assert told[-2:] == ["Zok is proof against that.", "Zok stands firm before Ann."]


def test_de_mutates_throws_cite_its_own_paragraph(game):
    trace = game.run("revert_harpy()", dice=[2, 3]).trace
    assert [line["source"] for line in trace if line["kind"] == "throw"] == ["Section 52, P19"] * 2


def test_a_power_lasts_as_long_as_its_column_says(game):
    assert game.run("nap()").result is True


@pytest.mark.parametrize(
    ("steps", "answers"),
    [
        (["grant equipment.sack to hero", "buy(hero, equipment.enchanted_sword)"], [False]),
        (["grant powers.singer to hero", "powers.singer.entertain(hero)"], [False]),
    ],
)
def test_an_answer_that_comes_to_nothing_ends_the_step(tmp_path, steps, answers):
    with Campaign.new(tmp_path / "game", "ringwielder") as campaign:
        campaign.do("let hero = new character(gold=2000, level=4, ST=20)")
        for step in steps:
            campaign.do(step, attended=True, seed=1)
        for answer in answers:
            campaign.answer(answer)
        assert campaign.question is None
        assert campaign.do("hero.gold").result == 2000


def test_a_size_past_a_powers_limit_is_asked_for_again(tmp_path):
    with Campaign.new(tmp_path / "game", "ringwielder") as campaign:
        campaign.do("let hero = new character(level=4, ST=20)")
        campaign.do("let grease = grant powers.grease to hero")
        campaign.do('let battle = start_fight([hero], [new monster(name="Zok", score=5)])')
        campaign.do("fight_turn(battle)", attended=True, seed=1)
        for answer in ["spray", 9999, 10, "Zok", 201]:
            campaign.answer(answer)
        assert campaign.question["text"].endswith("How many, from 0 to 200?")
        campaign.answer(200)
        assert campaign.question is None
        assert campaign.do("uses_left(grease)").result == 0


def test_a_player_gets_no_free_hit_once_a_fight_has_started(tmp_path):
    with Campaign.new(tmp_path / "game", "ringwielder") as campaign:
        campaign.do("let hero = new character(SP=15)")
        campaign.do("let zok = new monster(score=14)")
        campaign.do("grant equipment.wooden_staff to hero")
        campaign.do("let battle = start_fight([hero], [zok])")
        table, ann = SharedTable(campaign), Viewer("Ann", (campaign.names()["hero"],))
        offers = table.serve(ann, "state", {"sheet": ann.sheets[0]})["sheet"]["offers"]
        blows = [offer for offer in offers if offer["id"] in ("strike", "wield")]
        assert len(blows) == 2
        for blow in blows:
            with pytest.raises(Error, match="only what your turn offers"):
                table.serve(ann, "act", {"name": blow["id"], "of": blow["of"], "arguments": {}})
        assert campaign.do("zok.wounds").result == 0


def test_time_reversal_in_a_campaign_undoes_one_turn_and_no_more(tmp_path):
    with rulewright.Campaign.new(tmp_path / "t.rw", "ringwielder") as game:
        game.do('let a = create_character("Ada")', answers=["no", "Time Reversal"], seed=2)
        game.do('let bo = create_character("Bo")', seed=3)
        for step in ("buy(a, garlic)", "start_sequence([a, bo])", 'let m = meet_monster([a, bo], "M", score=30)'):
            game.do(step, seed=1)
        game.do("let b = start_fight([a, bo], [m])", seed=1)
        look = "[len(every(creature)), len(every(conflict)), len(a.powers), len(a.equipment), a.gold, wounds_in(b)]"
        before = game.do(look).result
        game.do("fight_turn(b)", answers=["strike", "strike"], seed=1)
        assert game.do(look).result != before
        game.do("fight_turn(b)", answers=["Time Reversal"], seed=1)
        assert game.do(look).result == before
        assert game.do("fight_turn(b)", seed=1).number
