"""Lists of Gamma World's mutations, creatures and gear, worded as referees word them, and then played."""

import json

import pytest

import rulewright
from rulewright.api.importing import findings_in

MUTATIONS = """\
Mutation,Type,Range,Area,Damage,Uses,Duration,Status,Intensity,Heals,Modifier,Trigger,Summons,Based On
Fire Breath,Physical,Self,8m cone,3d6 fire,1/fight,Instant,,,,,,,
Numbing Sting,Physical,Touch,,1d3 poison,At will,1d6 minutes,Paralysis,14,,,,,
Troll Flesh,Physical,Self,,,Passive,Permanent,,,2/turn,,,,
Hydra Flesh,Physical,Self,,,Passive,Permanent,,,9/turn,,,,
Brute,Physical,Self,,,Constant,Permanent,,,,"+2 STR, -2 INT, +2 DEX, +1 CON",,,
Burst,Physical,Self,,,1/day,,,,,+4 STR,,,
Fade,Mental,Self,,,2/day,1 minute,Invisible,,,,,,
Narcolepsy,Mental defect,,,,,2 turns,Sleep,,,,start of combat,,
Call Bears,Mental,,,,1/day,5 min,,,,,,2 Rust Bears,
Whisper,,,,1d4,,,,,,,,,Sonic Attack Ability
Ember,,,,1d4,,,,,,,,,Heat Generation
Nibble,,,,2,,,,,,,,,Life Leech
Long Flash,,,,,,1 minute,,,,,,,Light Generation
Dim Eyes,,,,,,,,3,,,,,Radiated Eyes
"""
CREATURES = """\
Creature,No. Appearing,AC,Move,HD,Attacks,Mutations,Weapons,Size
Rust Bear,1d2,5,9/18,8d6,2 claws 1d8,Infravision; Rust Spit 2d6 acid 10 m,,Large
Raider,1d4,9,18 m,5,by weapon,,Spear,
"""
WEAPONS = "Weapon,WC,Damage,Range,Weight\nCleaver,axe,1d6/1d10,Melee,2 kg\n"
# The villager has 10 in every attribute. So has Zed, who hits it on a 6.
OPENING = ["let zed = new character(hit_points=30)", "let battle = start_fight([zed], [villager])"]
PLAYS = {
    "fire_breath": (
        [1, 2, 3],
        "villager.position = 8",
        "power.activate()",
        "expect villager.wounds == 6 and uses_left(power) == 0",
        "end_fight(battle)",
        "expect uses_left(power) == 1",
    ),
    "numbing_sting": (
        [6, 3, 2],
        "power.assail(villager)",
        "wait 11 turns",
        "expect villager.wounds == 3 and villager.able and not villager.ready",
        "wait 1 turn",
        "expect villager.ready",
    ),
    "troll_flesh": ([], "hurt(zed, 5)", "emit turn_begins(who=zed)", "expect zed.wounds == 3"),
    "hydra_flesh": (
        None,
        "end_fight(battle)",
        "let twin = copy(zed)",
        "expect fight([zed], [twin]) == drawn and zed.able and twin.able",
    ),
    "brute": ([], "expect zed.attributes == [10, 8, 12, 10, 11, 12]"),
    "burst": (
        [],
        "expect zed.physical_strength == 10",
        "power.activate()",
        "expect zed.physical_strength == 14",
        "end_fight(battle)",
        "expect zed.physical_strength == 10",
    ),
    "fade": ([], "power.activate()", "expect zed.invisible", "wait 1 minute", "expect not zed.invisible"),
    "narcolepsy": ([], "emit joining(who=zed)", "expect not zed.able", "wait 2 turns", "expect zed.able"),
    "call_bears": (
        [1] * 8 + [2] * 8,
        "power.activate()",
        "expect (foe.hit_points for foe in villager.foes) == [30, 8, 16]",
    ),
    "whisper": ([3], "villager.position = 10", "power.shriek()", "expect villager.wounds == 3"),
    "ember": ([6, 3], "villager.position = 15", "power.attack(villager)", "expect villager.wounds == 3"),
    "nibble": ([], "power.leech()", "expect [villager.wounds, zed.leeched_points] == [2, 2]"),
    "long_flash": ([], "power.flash()", "wait 5 turns", "expect villager.to_hit_bonus == -4"),
    "dim_eyes": ([6, 1, 1, 1, 2], "power.stare(villager)", "expect villager.wounds == 5"),
}
SHEETS = {
    "name": "sheets",
    "dice": [3] * 8 + [2] * 5 + [20, 8, 20, 7],
    "steps": [
        "let bear = copy(roster.rust_bear)",
        "expect [bear.hit_dice, bear.hit_points, bear.armor_class, bear.strikes_per_turn] == [8, 24, 5, 2]",
        "expect bear.speed == 9 and bear.size == 2 and bear.sees_in_dark and not bear.has_hands",
        "expect bear.mutations[1].range == 10 and raider.has_hands and raider.has(weapons.spear)",
        "grant weapons.cleaver to raider",
        "face([raider], [bear])",
        "bear.strike(raider)",
        "weapons.cleaver.attack(raider, bear)",
        "expect [raider.wounds, bear.wounds, weapons.cleaver.class] == [8, 7, 2]",
    ],
}


def written(folder, **lists):
    for name, rows in lists.items():
        (folder / f"{name}.csv").write_text(rows)
    return [folder / f"{name}.csv" for name in lists]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    examples = [
        {"name": word, "steps": [*OPENING, f"let power = grant mutations.{word} to zed", *steps]}
        | ({} if dice is None else {"dice": dice})
        for word, (dice, *steps) in PLAYS.items()
    ]
    pack = {"format": 1, "id": "plays", "extends": "gamma-world", "examples": [*examples, SHEETS]}
    (folder / "plays.yaml").write_text(json.dumps(pack))
    lists = written(folder, mutations=MUTATIONS, creatures=CREATURES, weapons=WEAPONS)
    return rulewright.load("gamma-world", packs=[*lists, folder / "plays.yaml"])


def test_each_row_does_what_it_says(game):
    report = game.test()
    assert [f"{failure.name}: {failure.problem}" for failure in report.failures] == []
    assert report.passed == len(PLAYS) + 1


def test_the_only_warning_is_that_no_chart_rolls_them_and_it_comes_once_for_each_list(game):
    assert [problem.code for problem in game.warnings] == ["never-rolled", "never-rolled"]


def test_a_row_is_said_back(game):
    (sting,) = game.describe("mutations.numbing_sting")
    assert sting["summary"].startswith("Attacks one foe by touch, on a roll to hit. Does 1d3 poison damage.")
    assert "intensity 14" in sting["summary"] and "paralyzed for 1d6 minutes" in sting["summary"]


def test_a_row_that_cannot_mean_what_it_seems_to_is_told_what_to_do(tmp_path):
    rows = {
        "Vague,,,,12,,,,,": "Say which, under Energy",
        "Ablaze,,1d6,Burning,,,,,,": "under Ongoing",
        "Far,30 ft,1d6,,,,,,,": "Distances are in meters",
        "Curse,10 m,,,,DX,-2,1 minute,,": "put the score under Lowers",
        "Bulwark,,,,,damage,double,,,": "can be doubled or halved",
        "Dodge,,,,,AC,2,1 turn,when hit,": "comes after the blow",
        "Scorch,,1d4,,,,,,,Pyrokinesis": "plain attack by touch",
    }
    heading = "Name,Range,Damage,Status,Intensity,Raises,By,Duration,Trigger,Based on"
    problems = findings_in(written(tmp_path, mutations="\n".join([heading, *rows])), "gamma-world")
    assert {problem.severity for problem in problems} == {"warning"}
    for line, advice in enumerate(rows.values(), 2):
        assert any(advice in str(problem) for problem in problems if problem.line == line), advice
    assert "full" not in [entry["plays"] for entry in problems.entries]
