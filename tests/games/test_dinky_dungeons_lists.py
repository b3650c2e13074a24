"""Dinky Dungeons' lists, as game masters write them. tests/samples/homebrew plays each column."""

import pytest

import rulewright
from rulewright.api.importing import findings_in

SPELLS = """\
Spell,Class,Cost,Range,Target,Area,Damage,Heals,Inflicts,Save,Duration,Raises,By,Trigger,Summons,Attack roll,Effect
Magic Missile,Wizard,1 SP,Sight,One enemy,,1d6 force,,,None,Instant,,,,,Auto,
Chain Lightning,,3,30 ft,3 enemies,,1d6 lightning,,,Half,,,,,,,
Cure Wounds,Both,2 points,Touch,Ally,,,1d6,,None,,,,,,No,
Web,Wizard,1 per round,,,,,,Entangled,,,,,,,,
Vanish,Bard,2,Self,,,,,Invisible,,3 turns,,,,,,
Venom Dart,Wizard,1 SP + 1 Physical,,,,1,,Poisoned,,2 rounds,,,,,,
Stoneskin,Wizard,0,Self,,,,,,None,Permanent,Armor,+1,,,,
Last Stand,Bard,1,Self,,,,,,,Rest of the fight,Attack,2,When an ally falls,,,
Call Wolves,"Wizard, Bard",3,2 hexes,,,,,,,5 rounds,,,,2 wolves,,
War Drum,Bard,2,,Party,,,,,,1d4 hours,,,,,,+1 damage
Hex,Wizard,1,,,,,,,,,,,,,,-1 defense for 2 rounds
"""
MONSTERS = """\
Monster,PHY,MEN,Attack,Armor,Immune,Spells
Wolf,3,1,Bite 1d6,0,none,none
Shaman,2,4,dagger,leather,,"Fire, Web"
Drake,9,2,1d6+1,Scales +2,"fire, weapons",
"""
HEROES = "Hero,Class,Physical,Mental,Gold,Weapons,Spells\nTam,Bard,3,5,4,Sword,Vanish\n"
MISTAKES = """\
Spell,Range,Target,Area,Damage,Heals,Status,Duration,Raises,By,Trigger,Effect
Acid,,,,1d6,,,3 rounds,,,,
Chill,,,,1d6,,slowed,,,,,
Daze,,,,,,confused,,,,,
Breath,Self,,3 hex cone,2d6,,,,,,,
Kindness,,Foe,,,1d6,,,,,,
Curse,,,,,,,2 rounds,Move,-1,,
Petrify,,Foe,,,,stunned,Permanent,,,,
Rescue,,,,,1d6,,,,,ally falls,
Blink,,,,,,,,,,,Teleport five hexes
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    for name, text in {"spells": SPELLS, "monsters": MONSTERS, "heroes": HEROES}.items():
        (folder / f"{name}.csv").write_text(text)
    (folder / "trial.yaml").write_text(
        "format: 1\nid: trial\nextends: dinky-dungeons\nprocedures:\n"
        "  cast_on_drake:\n    params: {spell: spells}\n    steps:\n"
        "      - let held = grant spell to malkar\n"
        "      - start_fight([malkar], [drake])\n"
        "      - use(first(x for x in actions(malkar, attack) if x.holding == held) or actions(malkar, attack)[0])\n"
        "      - let during = [drake.move, drake.mental_defense, len(foes_of(drake))]\n"
        "      - wait 9 rounds\n"
        "      - return [malkar.spell_points, malkar.physical, drake.physical] + during\n"
    )
    return rulewright.load(
        "dinky-dungeons", [folder / name for name in ("spells.csv", "monsters.csv", "heroes.csv", "trial.yaml")]
    )


def test_the_lists_have_no_problem(game):
    assert [str(problem) for problem in game.warnings] == []


@pytest.mark.parametrize(
    ("spell", "dice", "after"),
    [
        # Mental 5 and the drake's armor count as 6, and against Mental 2 need an 11.
        ("magic_missile", [4], [4, 2, 5, 3, 2, 1]),
        ("chain_lightning", [4, 6, 2], [2, 2, 6, 4, 2, 1]),
        ("web", [4, 6], [4, 2, 9, 0, 2, 1]),
        ("venom_dart", [4, 6], [4, 1, 5, 5, 2, 1]),
        ("hex", [4, 6], [4, 2, 9, 7, 1, 1]),
        ("call_wolves", [], [2, 2, 9, 7, 2, 3]),
    ],
)
def test_a_row_plays_as_it_reads(game, spell, dice, after):
    assert game.run(f"cast_on_drake({spell})", dice=dice).result == after


def test_a_row_of_a_creature_has_its_gear_and_spells(game):
    read = "[shaman.spell_points, shaman.physical_defense, len(shaman.spells), tam.silver, len(tam.spells)]"
    assert game.run(read).result == [4, 3, 2, 40, 1]
    # The wolf needs an 8 against Physical 2, makes it by 1, and bites for 1.
    assert game.run("combat([wolf], [new creature(physical=2, mental=1)])", dice=[3, 4, 1]).result == "party"
    assert game.simulate("combat([roster.warrior], [drake])", runs=20, seed=1)["enemy"] == 20


@pytest.mark.parametrize(
    ("spell", "summary"),
    [
        ("stoneskin", "Is always on. Raises the caster's physical defense by 1."),
        ("cure_wounds", "Cast on a creature within 1 hex, for 2 spell points. Heals the target by 1d6 physical."),
        (
            "last_stand",
            "Cast on ally falling, out of turn, for 1 spell point. Raises the caster's attack bonus by 2. "
            "Lasts through the fight.",
        ),
        (
            "war_drum",
            "Cast on every friend in sight or earshot, for 2 spell points. Raises each one's damage bonus by 1. "
            "Lasts (1d4) × 60 rounds.",
        ),
    ],
)
def test_a_row_is_said_back(game, spell, summary):
    assert game.describe(f"spells.{spell}")[0]["summary"] == summary


def test_a_row_that_cannot_play_as_it_reads_is_told_what_to_do(tmp_path):
    (tmp_path / "spells.csv").write_text(MISTAKES)
    found = findings_in(tmp_path / "spells.csv", "dinky-dungeons")
    advice = [
        '"ongoing"',
        "a duration",
        '"hostile"',
        "a circle",
        "only good",
        '"lowers"',
        "never cast",
        "from 0",
        "another hex",
    ]
    for line, words in enumerate(advice, 2):
        assert any(problem.line == line and words in str(problem) for problem in found), words
    assert "full" not in [entry["plays"] for entry in found.entries]


def test_a_status_that_is_patched_into_an_official_spell_is_a_second_use(tmp_path):
    (tmp_path / "more.yaml").write_text(
        """\
format: 1
id: more
extends: dinky-dungeons
catalogs:
  spells:
    entries:
      light: {patch: true, status: shielded}
      charm: {patch: true, status: afraid, hostile: true}
      illusion: {patch: true, status: shielded}
      confusion: {patch: true, status: shielded}
examples:
  - name: light
    steps:
      - let mage = new creature(physical=3, mental=6, class=classes.wizard)
      - let spell = grant spells.light to mage
      - spell.cast()
      - expect mage.has(statuses.shining) and not mage.has(statuses.shielded)
      - spell.enchant(mage, 2)
      - expect mage.has(statuses.shielded) and mage.spell_points == 3
      - wait 3 rounds
      - expect mage.has(statuses.shining) and not mage.has(statuses.shielded)
"""
    )
    game = rulewright.load("dinky-dungeons", [tmp_path / "more.yaml"])
    report = game.test(only="light")
    assert report.passed and [str(failure.problem) for failure in report.failures] == []
    for spell in ("light", "charm", "illusion", "confusion"):
        assert {action["id"] for action in game.describe(f"spells.{spell}")[0]["actions"]} == {"cast", "enchant"}
