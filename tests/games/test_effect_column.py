"""A column for whatever a power does is played as it reads, or else its author is told what to write."""

import csv

import pytest

import rulewright

# The cells under Range, Duration, Effect and Special. Each is beside the columns that say the same, or the advice.
MUTATIONS = {
    "10 m||2d6 damage": {"damage": "2d6", "raises": []},
    "Self||Armor class 4": {"armor_class": 4, "raises": []},
    "Self||AC +2": {"armor_class": 10, "raises": ["armor class"], "raised_by": [2]},
    "Self||+2 STR and +2 DX and +1 CN": {"raised_by": [2, 2, 1]},
    "20 m||3d6 damage to all foes within 5 m": {"range": 20, "area": 5, "affects": "foes"},
    "||3d6 damage to everyone within 5 m": {"range": 0, "area": 5},
    "20 m||Everyone within 5 m of the target takes 2d6 damage": {"range": 20, "area": 5, "sweeps": False},
    "10 m|2 turns|Blinds everyone within 10 m": {"inflicts": ["dazzled"], "area": 0, "sweeps": True},
    "5 m|2 turns|Target falls asleep unless it saves against poison": {"inflicts": ["asleep"], "save": "constitution"},
    "10 m|5 turns|Target gets -2 to hit": {"lowers": ["to hit"], "lowered_by": [2]},
    "10 m|5 turns|Target gets +2 damage": {"raises": ["damage"], "affects": "friends", "damage": None},
    "10 m|5 turns|Target takes +2 damage": {"lowers": ["damage reduction"], "lowered_by": [2], "raises": []},
    "Self|5 turns|Attackers get -2 to hit": {"raises": ["dodging"], "raised_by": [2], "reacts_to": None},
    "|5 turns|The mutant gains +4 STR but loses 2 INT": {"lowers": ["intelligence"], "personal": True},
    "Touch||2d6 damage; the mutant heals the same amount": {"damage": "2d6", "drains": True},
    "||Deals 3d6 points of fire damage to a target within 10 m": {"damage": "3d6", "energy": "heat", "range": 10},
    "10 m||1d6 damage, then 1d4 damage per turn for 3 turns": {"damage": "1d6", "ongoing": "1d4"},
    "20 m||5d6 damage; costs the mutant 3 hit points": {"cost": "3"},
    "10 m||3d6 damage; 50% chance of working": {"chance": 50},
    "10 m||25% chance to stun, 1d6 damage": {"chance": 100, "status_chance": 25, "damage": "1d6"},
    "Self||Anyone who hits the mutant takes 1d4 damage": {"reacts_to": "when hit", "damage": "1d4"},
    "Self||Reduces damage by 2": {"raises": ["damage reduction"], "raised_by": [2]},
    "Touch||Cures poison and heals 1d6": {"cures": ["poisoned"], "heals": "1d6"},
    "4||1d6 damage|Stuns the target": {"damage": "1d6", "inflicts": ["stunned"]},
    "|||Immune to poison and sleep": "not statuses",
    "|||Strength 18": "Write short effects",
    "|||-2 AC": "better or worse",
    "||12 poison": "damage or an intensity",
    "10 m||Stuns the target, 50% chance of 2d6 damage": "for the whole mutation",
    "10 m||2d6 damage, 2d6 fire damage": "one throw",
    "10 m||Target is stunned for 1 turn and slowed for 3 turns": "equally long",
    "10 m||2d6 damage to the target and all foes are slowed": "the same creatures",
    "10 m||2d6 damage and AC 3 for 2 turns": "always on",
    "10 m||1d6 damage, +2 to hit": "all of the mutant's attacks",
    "Self|5 turns|Regenerates 2 hp per turn": "has no duration",
}
SPELLS = {
    "6||1d6 fire damage to everyone within 2 hexes": {"max_range": 6, "area": 2, "damage_type": "fire"},
    "6||Everyone within 2 hexes of the target takes 1d6 damage": {"max_range": 6, "area": 2, "damage": "1d6"},
    "||1d6 damage to all foes within 2 hexes": {"max_range": 2, "area": 0, "aimed_at": "foes"},
    "3||1d6 damage to all foes within 3 hexes": {"max_range": 3, "area": 0, "aimed_at": "foes"},
    "3||Heals all allies 2 points": {"heals": "2", "aimed_at": "friends"},
    "1||1d6 damage and the caster heals the same amount": {"damage": "1d6", "drains": True},
    "5|3|Target falls asleep unless it makes a Mental roll": {"status": "asleep", "hostile": True},
    "5|2|Target cannot move; no save": {"status": "rooted", "allows_save": False},
    "3|5|Charms the target": {"status": "charmed", "hostile": True},
    "3|3|All allies get +2 to hit": {"raises": ["attack_bonus"], "changes_by": "2", "aimed_at": "friends"},
    "3|3|Target takes +2 damage": {"lowers": ["damage_reduction"], "lowered_by": "2", "raises": []},
    "|3|The caster gets +2 Physical but -1 Mental": {"changes_by": "2", "lowered_by": "1", "max_range": 0},
    "1|3|Target gets +3 defense and cannot move": {"status": "rooted", "aimed_at": "friend"},
    "6||2d6 damage; costs the caster 1 Physical": {"damage": "2d6", "blood_cost": 1},
    "6||50% chance of 3d6 damage": {"damage": "3d6", "chance": 50},
    "6|1|25% chance to stun, 1d6 damage": {"chance": 100, "status_chance": 25, "damage": "1d6"},
    "Self|3|Reduces damage by 1": {"raises": ["damage_reduction"], "changes_by": "1"},
    "3||Drains 2 spell points": {"saps": "2", "drains": True, "damage": None},
    "4|2|1d6 damage|Stuns the target": {"damage": "1d6", "status": "stunned"},
    "||Deals 2 damage and they lose their next turn": {"damage": "2", "status": "stunned", "lasts": "1"},
    "||Drains 2 Physical from the victim and gives it to the caster": {"damage": "2", "drains": True},
    "|2|Steal 1 Mental and stuns it": {"damage": "1", "wounds": "mental", "drains": True, "status": "stunned"},
    "Self|4|Physical goes up by 2, but Mental drops by 1": {"raises": ["physical"], "lowered_by": "1"},
    "||Falls asleep until it takes damage": {"status": "asleep", "lasts_through": "fight"},
    "|3|Falls asleep until woken": {"lasts": "3", "lasts_through": None},
    "|3|Poisoned: takes 2 damage each round": {"ongoing": "2", "damage_type": "poison", "damage": None},
    "|3|Burning - takes 2 damage each turn": {"ongoing": "2", "damage_type": "fire"},
    "||3 damage that ignores armor": {"damage": "3"},
    "Self|3|Anyone who hits you in melee takes 1 damage": {"raises": ["thorns"], "damage": None},
    "Self|5|Regenerate 1 Physical at the start of each of your turns": {"regenerates": "1", "heals": None},
    "||You lose 2 Physical, and the target takes 2d6 damage": {"blood_cost": 2, "damage": "2d6"},
    "|3|You gain +2 attack and lose 1 Physical": {"blood_cost": 1, "damage": None, "max_range": 0},
    "||Roll a die: on 1-2 you take 2 damage, on 3-6 the target takes 4 damage": {"chance": 67, "backfires": "2"},
    "||3d6 damage, 50% chance of working. If it fails you take 1d6 damage": {"backfires": "1d6", "blood_cost": 0},
    "|2|Can't move, but can still attack": {"status": "rooted", "hostile": True},
    "||Reaction: when you are hit, reduce the damage by 3": {"reacts_to": "being_hit", "changes_by": "3"},
    "||Passive: immune to poison": {"passive": True, "immune_to": ["poison"]},
    "||1d6 cold damage, with a 50% chance to be frozen for 1 round": {"status_chance": 50, "chance": 100},
    "||Kills a foe with less than 3 Physical": {"slays": 2},
    "||1 damage and pushed back 2 hexes": {"damage": "1", "pushes": 2},
    "||Everyone regains 1d3 Physical": {"heals": "1d3", "aimed_at": "everyone"},
    "||Lose 2 Physical and gain +2 attack": "Say who",
    "||2 damage and lose 2 Physical": "Say who",
    "||2d6 damage, but you are stunned": "no harm but a cost",
    "||2 damage, doubled against skeletons": "twice the dice",
    "|2|Falls asleep. Doesn't work on undead": "an immunity",
    "||Summon a dragon to fight for you": "list of monsters",
    "||Brings them back to life": "from the dead",
    "||Passive: +1 on all saving rolls": "no bonus",
    "|2|When you are hit, +2 defense": "later blows",
    "|||Removes fear and invisibility": "by name",
    "|||Talks to animals": "Sentences",
    "5|2|Stuns the target, 50% chance of 2d6 damage": "for the whole spell",
    "5||1d6 damage, 1d6 fire damage": "one throw",
    "5|2|Target is blinded and slowed": "one status",
    "5|2|Target gets -1 attack and -2 defense": "one amount",
    "5||Target is stunned for 1 round and gets -2 move for 3 rounds": "equally long",
    "5||2d6 damage to the target and all foes are slowed": "the same creatures",
    "1|3|+2 defense and slowed": "weakens a foe",
}


@pytest.mark.parametrize(
    ("game", "catalog", "rows"),
    [("gamma-world", "mutations", MUTATIONS), ("dinky-dungeons", "spells", SPELLS)],
    ids=["gamma-world", "dinky-dungeons"],
)
def test_an_effect_is_read_or_else_warned_of(tmp_path, game, catalog, rows):
    path = tmp_path / f"{catalog}.csv"
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "Range", "Duration", "Effect", "Special"])
        writer.writerows([f"Row {line}", *row.split("|")] for line, row in enumerate(rows, 2))
    rules = rulewright.load(game, [path])
    for line, (row, meant) in enumerate(rows.items(), 2):
        told = [str(problem) for problem in rules.warnings if problem.line == line and problem.code != "never-rolled"]
        if isinstance(meant, str):
            assert any(meant in problem for problem in told), (row, told)
        else:
            values = rules.describe(f"{catalog}.row_{line}")[0]["values"]
            assert ({column: values[column] for column in meant}, told) == (meant, []), row
