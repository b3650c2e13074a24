"""Lists of spells, attacks and creatures for the SRD 5.2.1 game, in the shapes that people keep them in, played.

Ysolde has +7 to hit and a DC of 15. An ogre has 68 hit points, armor class 11, and saves at +4, -1 and +3 with its
Strength, Dexterity and Constitution.
"""

import json

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.api.importing import findings_in

SPELLS = {
    "worded-spells.csv": """\
Name,Level,School,Casting Time,Range,Area,Size,Attack,Save,Half,Damage,Damage Type,Duration,Concentration,Conditions
Cinder Snap,Cantrip,Evocation,1 action,60 feet,,,yes,,,1d8,Fire,Instantaneous,no,
Grave Chill,1st,Necromancy,Action,Touch,,,,CON,yes,2d8,Necrotic,Instant,no,
Gale Fan,2,Evocation,Bonus Action,Self,Cone,30 ft,,Str,yes,3d6,Bludgeoning,1 round,no,Prone
""",
    "doubtful-spells.csv": """\
name,level,casting,reach,attack,save,dice,type,gives
Plain Bolt,1,1 action,60,yes,,4d6,,
Sip,1,,60,,wisdom,3d6,necrotic,hit points
Snap Back,1,a reaction,60,,dexterity,2d10,fire,
""",
    "invented-spells.csv": """\
Spell,Lvl,Casting Time,Range,Target,Attack/Save,Damage,Healing,Duration,Buff,Debuff,Immunity,Summon,Cost,Chance,Uses
Rime,2nd,Action,90' (20-foot radius),,DEX half,3d6 cold + 1d6 piercing,,Instant,,,,,5 HP,75%,1/day
Mend Flesh,1,Bonus action,60 feet,2 allies,,,1d8 + spellcasting modifier,,,,,,no slot,,At will
Luck,1,1 action,30 ft,,,,,1 min (C),+1d4 to attack rolls and saving throws,,,,,,
Rust,2,1 action,60 ft,,Con,1d6 acid per round,,1d4 rounds,,-2 AC,,,,,
Thick Hide,0,,Self,,,,,Permanent,AC +1,,"Charmed, psychic",,,,Passive
Pack Call,3,1 action,30 feet,,,,,"Concentration, up to 1 hour",,,,1d4 wolves,,,
Guard,2,"1 reaction, which you take when an ally drops to 0 hit points",60 ft,,,,2d6,,,,,,,,
""",
    "plain-spells.csv": """\
name,level,reach,targets,attack,save,dice,type,gives,conditions,lasts,ends,area,size,only
Backfire,1,,,,,1d6,fire,,,,,,
Mercy,1,30,,,,1d8,,hit points,,,,,
Daze,1,30,,,,,,,deafened,1 round,,,
Hum,1,30,,,,,,,deafened,,next turn starts,,
Twin Flame,1,30,2,,dexterity,1d6,fire,,,,,,
Jab,1,5,,yes,,1d6,fire,,,,,,
Flare Up,1,,,,,1d6,fire,,,,,sphere,10
Dud,1,60,,yes,,4d6,,,,,,,
Sweep,1,,,,,1d6,fire,,,,,cone,15,undead
""",
    "book-spells.csv": """\
Name,Level,Range,Targets,Save,Dice,Type,Gives,Conditions,Duration
Scorch,1,Self,,,1d6,fire,,,
Kindness,1,30,,,1d8,,hit points,,
Muffle,1,30,,,,,,deafened,1 round
Forked Fire,1,30,2,dexterity,1d6,fire,,,
""",
    "effect-spells.csv": """\
Spell,Level,Range,Area,Attack/Save,Damage,Effect,Upcast
Sup,1,Touch,,Melee spell attack,2d6 necrotic,You regain half the damage dealt,+1d6 per slot level above 1st
Pins,1,60 ft,2 darts,Auto-hit,1d4 piercing each,Costs 3 HP to cast,+1 dart per level
Itch,1,60 ft,,Con save,,Target takes 1d4 poison damage at the start of its turn; save ends,
Bark,1,30 ft,up to 2 allies,,,Gain 5 temp HP and +1 AC for 1 hour,
Clout,1,60 ft,,Str save,1d4 force,50% chance to stun,
""",
    "first-person-spells.csv": """\
Spell,Level,Range,Attack/Save,Damage,Healing,Effect
Leech,1,Touch,Melee spell attack,2d6 necrotic,,I heal half the damage dealt
Daybreak,1,Self (20-foot radius),,,1d8,All allies
Nova,1,Self (10-foot radius),,1d6 cold,,Enemies only
Rime Ring,1,Self (10-foot radius),,1d6 cold,,
Dab,1,Touch,,,1,Costs 1 HP
""",
    "twofold-spells.csv": """\
Spell,Level,Range,Attack/Save,Damage,Effect,Duration
Fang,1,Touch,"Melee, CON",2d8 poison,Poisoned,1 minute
Barb,1,60 ft,Ranged spell attack then Dex half,2d8 cold,,
Weary,1,60 ft,Ranged / Con save,1d8 acid,1 level of exhaustion,1 hour
Slip Away,1,Self,,,Teleport 30 ft and become invisible,1 minute
Shroud,1,Touch,,,The target turns invisible,1 minute
Ember Skin,1,Self,,,Immune to fire; vulnerable to cold,1 minute
""",
    "ritual-spells.csv": """\
Spell,Level,Casting Time,Range,Healing
Vigil,1,1 bonus action (ritual),Touch,1d4
Wake,1,Action or Ritual,Touch,1d4
""",
    "governed-spells.csv": """\
Spell,Level,Range,Save,Condition,Effect,Duration
Wash,1,Touch,,Removes poisoned and blinded,,
Pluck,1,Touch,,,5 temp HP and immune to charmed and frightened,
Dread,1,30 ft,Wis,Frightened for 2 rounds,,
Dazzle,1,30 ft,Wis,Blinded,,1 round
Bands,1,30 ft,Wis,Restrained (save ends),,
Numb,1,30 ft,Wis,Paralyzed for 1 minute,Repeats the save each turn,
""",
    "lingering-spells.csv": """\
Spell,Level,Range,Save,Damage,Condition,Effect,Duration
Steady,1,Touch,,,Suppresses charmed and frightened,,
Reek,1,30 ft,Con half,3d6 poison each round,Poisoned until end of its next turn,,"Concentration, up to 1 minute"
Hot Blade,1,Touch,,1d6 fire,,,"Concentration, up to 1 minute"
Bristle,1,Self,,1d6 piercing,,,10 minutes
Lead,1,30 ft,Wis,,,Speed halved and -2 AC,
Whet,1,Touch,,+1d6 fire,,,
Drag,1,30 ft,Wis,,,Slowed,1 minute
Fling,1,30 ft,Wis,,,Teleport 30 ft,
Singe,1,30 ft,,,,2d6 fire damage on a failed save,
Barbs,1,Touch,,,,+1 AC and attacker takes 1d6 fire damage,1 minute
Sop,1,Touch,,,,Heals half,
Dull,1,Self,,,,-3 damage,1 minute
Strop,1,Touch,Dex,+1d6,,,
Grind,1,Touch,Dex,+1d6 damage,,,
Flinch,1,Self,,,,Halve the damage,
Hammer,1,30 ft,Str,1d6 thunder,,Pushed 15 ft and knocked prone. You gain one level of exhaustion,
Daunt,1,Self,,,,Next weapon hit deals +2d6 thunder damage and stunned,1 minute
""",
    "wordy-spells.csv": """\
Spell,Level,Range,Attack,Save,Damage,Type,Effect,Duration
Briar Mail,1,Self,,,,,Melee attackers take 1d6 piercing damage,10 minutes
Flame Edge,1,Touch,,,,Buff,Weapon attacks deal an extra 1d6 fire damage,"Concentration, up to 1 minute"
Quickstep,1,30 ft,,,,,"Speed doubled, +2 AC, one extra attack",1 minute
Granite,1,Touch,,,,,Reduce all damage taken by 3,1 hour
Skip,1,Self,,,,,Teleport up to 30 feet to an unoccupied space you can see,Instantaneous
Second Life,1,Touch,,,,,Revive a dead creature with 1 HP,Instantaneous
Acid Fog,1,60 ft (5-foot radius),,Con,3d6 acid,,Creatures that start their turn in the area take the damage,1 minute
Frost Nip,0,60 ft,,Con,1d6 cold,,Target's speed is reduced by 10 feet,1 round
Blaze,1,60 ft,,Dex,,,"The target takes 2d6 fire damage on a failed save, or half as much on a success.",
Gash,1,Touch,Melee,,1d6 + 1d4/round,Slashing,,3 rounds
Poultice,1,Touch,,,2d8,Healing,,
Sting,1,Touch,Melee,Con,1d6 poison,,Poisoned,1 minute
""",
    "chatty-spells.csv": """\
Spell,Level,Casting Time,Range,Area,Attack/Save,Damage,Effect,Upcast,Duration
Hail,1,,Self,15 ft cone,Dex save for half,2d6 cold + 1d4 bludgeoning,,+1d6 cold per slot level,
Peel,1,,60 ft,,Dex save to avoid,,Knocks the target prone,One extra target per slot level,
Wasps,1,,60 ft,,,"2 darts, 1d6 piercing + 1d4 poison each",,,
Oak Skin,1,,Touch,,,,+2 AC but speed is reduced by 10 ft,,10 minutes
Newt,1,,Touch,,,,Immune to fire damage but vulnerable to cold,,1 hour
Heart,1,,30 ft,Up to 3 allies,,,Each gains 5 temporary HP and is immune to being frightened,,1 minute
Hymn,1,,Self,"30 ft radius, allies only",,,Also ends the frightened condition,,
Toll,1,,60 ft,,,1d6 necrotic,You take 1d6 damage yourself when you cast it,,
Slip,1,"Reaction, when you take damage",Self,,,,Halve the damage and teleport up to 15 ft,,
Sparks Fly,1,"Reaction, when you are hit by a melee attack",60 ft,,,1d8 lightning,Hits the attacker,,
Howl,1,,30 ft,,,,Summons 2 wolves that fight for you,,1 hour
Wild,1,,60 ft,,,1d8 force,25% chance to stun the target for 1 round,,
Tar,1,,60 ft,,Str save,,Creatures that fail are restrained and can repeat the save at the end of each turn,,1 minute
Halo,1,,Self,10 ft aura,Con save for half,1d8 cold,Enemies that start their turn in the aura take the damage and have \
their speed halved on a fail,,1 minute
Due,1,,60 ft,,,1d8 necrotic,"If the target has 20 HP or fewer afterwards, it dies",,
Cull,1,,60 ft,,,,Kills a creature with fewer than 10 HP,,
Feather,1,,Touch,,,,"The first time the target drops to 0 HP, it drops to 1 HP instead and the spell ends",,8 hours
Hone,1,,Touch,,,+1d6,Weapon attacks deal extra damage,,1 minute
""",
    "partial-spells.csv": """\
Spell,Level,Range,Effect
Briar,1,Self,Gain 5 temp HP; attackers are pricked
Bane of Bones,1,Self,Advantage on attack rolls against undead
""",
    "headed.md": """\
### Spark

**Level:** 1
**Range:** 60 feet

A jolt for 2d6.

### Gust

*2nd-level evocation (ritual)*

**Range:** Self (15-foot cube)

A shove of wind.
""",
    "wrapped.json": {
        "_meta": {"sources": [{"json": "Mine"}]},
        "spell": [
            {"name": "Tingle", "level": 1, "entries": ["A jolt."]},
            {
                **{"name": "Awe", "level": 2, "time": [{"number": 1, "unit": "bonus"}], "savingThrow": ["wisdom"]},
                "range": {"type": "cone", "distance": {"type": "feet", "amount": 15}},
                "duration": [{"type": "timed", "duration": {"type": "minute", "amount": 10}, "concentration": True}],
                "conditionInflict": ["frightened"],
            },
        ],
    },
    "linked-spells.json": [
        {
            **{"index": "scald", "name": "Scald", "level": 2, "range": "90 feet", "casting_time": "1 action"},
            "damage": {"damage_type": {"name": "Fire", "url": "/f"}, "damage_at_slot_level": {"2": "2d6", "3": "3d6"}},
            "dc": {"dc_type": {"name": "DEX", "url": "/d"}, "dc_success": "half"},
        }
    ],
    "dumped-spells.json": [
        {
            "model": "spell",
            "pk": fields["name"],
            "fields": {"level": 1, "casting_time": "action", "range_text": "60 feet", "range": 60, **fields},
        }
        for fields in [
            {"name": "Omen", "damage_roll": "1d4", "damage_types": [], "attack_roll": False},
            {"name": "Doom", "damage_roll": "1d4", "saving_throw_ability": "charisma", "duration": "1 minute"},
            {"name": "Sleet", "damage_roll": "1d6", "damage_types": ["cold", "fire"], "casting_time": "1minute"},
            {
                "name": "Puff",
                "damage_roll": "1d6",
                "damage_types": ["acid"],
                "shape_type": "cone",
                "range_text": "Self",
            },
            {"name": "Grasp", "damage_roll": "1d6", "damage_types": ["cold"], "range_text": "Self"},
            {
                **{"name": "Retort", "damage_roll": "1d6", "damage_types": ["fire"], "casting_time": "reaction"},
                "reaction_condition": "which you take in response to taking damage from a foe",
            },
        ]
    ],
}


def dumped(*rows):
    return [{"model": "row", "pk": pk, "fields": fields} for pk, fields in rows]


LUNGE = "Melee Attack Roll: +2, reach 5 ft. 2 (1d4) Cold damage, plus 2 (1d4) Cold damage if it swam."
CREATURES = {
    "monsters.csv": """\
Name,Size,Type,AC,HP,Speed,STR,DEX,CON,CR,Saving Throws,Attack
Bog Hound,Medium,Beast,13,19 (3d8 + 6),40 ft.,18,14,14,1/2,,"Bite +4, 1d8 + 2 piercing"
Ash Drake,Large,Dragon (lesser),16 (scales),75,"30 ft., fly 60 ft.",18 (+4),12,14,"4 (1,100 XP)","Dex +3, Wis +4",\
"Maw. Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 9 (1d10 + 4) piercing damage plus 3 (1d6) fire \
damage.; Ash (Recharge 5-6): 30 ft cone, DC 13 Dex, 2d6 fire, half; Spit +3, 20/60, 1d4 - 1 acid; Mace"
""",
    "party.csv": """\
Name,Class,Level,AC,HP,INT,Saves,Spellcasting,Spells
Mira,Wizard,3,12,18,16,"Int, Wis",INT,Fire Bolt
""",
    "Creature.json": dumped(
        (
            "eel",
            {"name": "Eel", "armor_class": 12, "hit_points": 9, "walk": 5, "challenge_rating": "0.250"}
            | {"ability_score_charisma": -3, "ability_score_dexterity": 16, "saving_throw_wisdom": 5},
        )
    ),
    "CreatureAction.json": dumped(
        ("eel_both", {"parent": "eel", "name": "Multiattack", "desc": "It nips twice.", "action_type": "ACTION"}),
        ("eel_nip", {"parent": "eel", "name": "Nip", "desc": "It nips.", "action_type": "ACTION"}),
        (
            "eel_jolt",
            {"parent": "eel", "name": "Jolt"}
            | {"desc": "Ranged Attack Roll: +2, range 30 ft. 2 (1d4) Cold damage plus 2 (1d4) Lightning damage."},
        ),
        (
            "eel_lunge",
            {"parent": "eel", "name": "Lunge"} | {"desc": LUNGE},
        ),
    ),
    "CreatureActionAttack.json": dumped(
        (
            "eel_nip_attack",
            {"parent": "eel_nip", "name": "Nip attack", "to_hit_mod": 5, "reach": 5, "damage_die_count": 2}
            | {"damage_die_type": "D4", "damage_bonus": 3, "damage_type": None, "extra_damage_type": "piercing"},
        )
    ),
}


class Lists:
    """Some lists, with what `check` says of them, and a game that has them."""

    def __init__(self, folder, files):
        self.folder = folder
        for name, content in files.items():
            (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        paths = [folder / name for name in files]
        self.problems = findings_in(paths, "srd5")
        self.plays = {entry["id"]: entry["plays"] for entry in self.problems.entries}
        rulewright.import_list(paths, "srd5", folder / "mine.yaml")

    def said_of(self, file):
        return "\n".join(f"{one.summary} {one.hint}" for one in self.problems if one.file.endswith(file))

    def play(self, *examples):
        """Each is some dice, and then steps."""
        listed = [{"name": str(steps), "dice": dice, "steps": steps} for dice, *steps in examples]
        pack = {"format": 1, "id": "played", "extends": "mine.yaml", "examples": listed}
        (self.folder / "played.yaml").write_text(json.dumps(pack), encoding="utf-8")
        report = rulewright.load(self.folder / "played.yaml").test()
        assert [str(failure.problem) for failure in report.failures] == []
        assert report.passed == len(examples)


@pytest.fixture(scope="module")
def spells(tmp_path_factory):
    return Lists(tmp_path_factory.mktemp("spells"), SPELLS)


@pytest.fixture(scope="module")
def creatures(tmp_path_factory):
    return Lists(tmp_path_factory.mktemp("creatures"), CREATURES)


def duel(spell, dice, *steps):
    """Ysolde has the turn and the spell, beside an ogre."""
    return [20, 1, *dice], "start_fight([ysolde], [ogre], maps.toe_to_toe)", f"grant spells.{spell} to ysolde", *steps


def cast(spell, slot, dice, then):
    return duel(spell, dice, f"spells.{spell}.cast(ysolde, ogre, {slot})", f"expect {then}")


def aim(spell, slot, dice, then):
    return duel(spell, dice, f"spells.{spell}.aim(ysolde, ogre.at, {slot})", f"expect {then}")


@pytest.mark.parametrize(
    "file",
    [
        "worded-spells.csv",
        "invented-spells.csv",
        "effect-spells.csv",
        "governed-spells.csv",
        "wordy-spells.csv",
        "chatty-spells.csv",
        "first-person-spells.csv",
        "twofold-spells.csv",
        "headed.md",
        "wrapped.json",
        "linked-spells.json",
    ],
)
def test_a_list_that_is_right_has_no_problem(spells, file):
    assert spells.said_of(file) == ""


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("doubtful-spells.csv", "Plain Bolt has no damage type, so its dice count as force damage"),
        ("doubtful-spells.csv", 'clear "gives" and write half or full under "drains"'),
        ("doubtful-spells.csv", "Snap Back is a reaction, but to what?"),
        ("dumped-spells.json", "Nothing says what the dice of Omen are for"),
        ("plain-spells.csv", "The damage of Backfire goes to its own caster"),
        ("plain-spells.csv", 'Mercy does only good, but is aimed at foes. Write yes under "helpful"'),
        ("plain-spells.csv", "Daze ends when the round does"),
        ("plain-spells.csv", "Twin Flame may be cast at one creature several times"),
        ("plain-spells.csv", "Jab is a ranged attack"),
        ("plain-spells.csv", "The area of Flare Up takes in its own caster"),
        ("lingering-spells.csv", "A save avoids all the damage over time of Reek"),
        ("lingering-spells.csv", "all of Reek lasts only until the target's next turn ends"),
        ("lingering-spells.csv", "Hot Blade does its work once"),
        ("lingering-spells.csv", "Bristle does its work once"),
        ("lingering-spells.csv", "Nothing says what these dice are added to"),
        ("lingering-spells.csv", "The effect of Drag is a word that the rules use"),
        ("lingering-spells.csv", "Fling does no harm for its attack or save to decide"),
        ("lingering-spells.csv", "It speaks of a failed save, but names none"),
        ("lingering-spells.csv", "It speaks of an attacker, but is no reaction"),
        ("lingering-spells.csv", "there is nothing to drain"),
        ("lingering-spells.csv", "Dull has no range beyond Self, so it hinders its own caster"),
        ("lingering-spells.csv", "Only the dice of Daunt wait for a hit"),
        ("lingering-spells.csv", "It halves the damage that is taken, but is no reaction"),
        ("lingering-spells.csv", "A spell harms its caster only by a price"),
        ("ritual-spells.csv", 'write yes under a column "Ritual"'),
        ("partial-spells.csv", "Only the first part is played"),
        ("partial-spells.csv", "The rules cannot narrow it further"),
        ("dumped-spells.json", "so the first is used"),
        ("dumped-spells.json", "This is cast as an action"),
        ("dumped-spells.json", "Puff has an area but no size"),
        ("dumped-spells.json", "Grasp is meant for a foe but has no range"),
    ],
)
def test_a_doubtful_row_is_warned_of(spells, file, words):
    assert words in spells.said_of(file)


def test_a_row_that_does_something_else_never_counts_as_full(spells):
    doubtful = ["whet", "drag", "fling", "singe", "barbs", "sop", "dull", "daunt", "hot_blade", "bristle"]
    doubtful += ["strop", "grind", "flinch", "hammer"]
    assert [spell for spell in doubtful if spells.plays[spell] == "full"] == []


def test_dice_with_a_plus_are_warned_of_with_or_without_a_type(spells):
    (problem,) = (one for one in spells.problems if "what these dice are added to" in one.hint)
    assert [name for name in ("Whet", "Strop", "Grind", "Hone") if name in str(problem)] == ["Whet", "Strop", "Grind"]


def test_prose_is_only_described(spells):
    described = {spell for spell, plays in spells.plays.items() if plays == "text"}
    warned_of = {"omen", "doom", "dud", "drag", "sop", "snap_back", "bane_of_bones", "steady"}
    assert described == {"spark", "gust", "tingle"} | warned_of


def test_spells_play_as_their_rows_say(spells):
    spells.play(
        cast("cinder_snap", 0, [10, 10, 3, 4], "ogre.hit_points == 61"),
        cast("grave_chill", 1, [12, 5, 4], "ogre.hit_points == 64"),
        aim(
            "gale_fan",
            2,
            [1, 2, 3, 10],
            "ogre.hit_points == 62 and ogre.has(conditions.prone) and world.spent == [a_bonus_action]",
        ),
        cast("plain_bolt", 1, [10, 10, 1, 2, 3, 4], "ogre.hit_points == 58"),
        cast("spark", 1, [], "ogre.hit_points == 68"),
        aim("awe", 2, [1], "ogre.conditions.frightened.time_left == 10 minutes and ysolde.has(effects.concentrating)"),
        cast("scald", 3, [16, 2, 3, 6], "ogre.hit_points == 63"),
        cast("omen", 1, [], "ogre.hit_points == 68 and ysolde.hit_points == 32"),
        cast("doom", 1, [1], "ogre.hit_points == 68"),
        cast("sleet", 1, [4], "ogre.hit_points == 64 and spells.sleet.type == cold"),
        aim("puff", 1, [4], "ogre.hit_points == 64"),
        cast("grasp", 1, [4], "ogre.hit_points == 64 and ysolde.hit_points == 32"),
        duel("retort", [4], "next_turn()", "deal_damage(ysolde, 1, fire)", "expect ogre.hit_points == 64"),
        # She pays 5, and is caught in her own sphere, where she saves.
        aim(
            "rime",
            2,
            [75, 1, 2, 3, 4, 20, 1],
            "[ysolde.hit_points, ogre.hit_points, uses_left(ysolde.spells.rime)] == [32 - 5 - 5, 58, 0]",
        ),
        cast("rust", 2, [1, 3, 3], "ogre.armor_class == 9 and ogre.has(effects.afflicted)"),
        duel(
            "mend_flesh",
            [3],
            "ysolde.hit_points = 1",
            "spells.mend_flesh.cast(ysolde)",
            "expect ysolde.hit_points == 8 and ysolde.slots_spent == []",
        ),
        duel("luck", [3, 10], "spells.luck.cast(ysolde)", "expect saving_throw(ysolde, strength, 12)"),
        duel(
            "thick_hide",
            [],
            "expect ysolde.armor_class == 13 and deal_damage(ysolde, 5, psychic) == 0 and immune(ysolde, charmed)",
        ),
        (
            [20, 1, 3],
            "start_fight([ysolde], [ogre])",
            "grant spells.pack_call to ysolde",
            "spells.pack_call.cast(ysolde)",
            "expect len(ysolde.friends) == 3",
        ),
        ([2, 3], "grant spells.guard to ysolde", "deal_damage(pell, 38, fire)", "expect pell.hit_points == 5"),
    )


def test_a_plain_row_means_what_it_did_in_the_first_release(spells):
    spells.play(
        duel(
            "backfire", [4], "spells.backfire.cast(ysolde)", "expect [ysolde.hit_points, ogre.hit_points] == [28, 68]"
        ),
        duel("mercy", [], "expect spell_targets(ysolde, mercy) == [ogre]"),
        cast("daze", 1, [], "ogre.conditions.deafened.time_left == 1 round and len(ogre.effects) == 0"),
        cast("hum", 1, [], "ogre.conditions.deafened.time_left == 1 minute and len(ogre.effects) == 0"),
        cast("twin_flame", 1, [1, 2, 1, 3], "ogre.hit_points == 63"),
        cast("dud", 1, [19, 19], "ogre.hit_points == 68"),
        aim("sweep", 1, [4], "ogre.hit_points == 64"),
        cast("jab", 1, [19, 2], "ogre.hit_points == 68"),
        duel("flare_up", [4], "spells.flare_up.aim(ysolde, ysolde.at, 1)", "expect ysolde.hit_points == 28"),
    )


def test_the_same_rows_in_the_books_words_have_their_gaps_filled(spells):
    spells.play(
        cast("scorch", 1, [4], "[ysolde.hit_points, ogre.hit_points] == [32, 64]"),
        duel("kindness", [], "expect spell_targets(ysolde, kindness) == [ysolde]"),
        duel(
            "muffle",
            [],
            "spells.muffle.cast(ysolde, ogre, 1)",
            "expect ogre.has(effects.fading) and spell_worth(ysolde, spark) == 0",
        ),
        cast("forked_fire", 1, [1, 2], "ogre.hit_points == 66"),
    )


def test_a_pack_made_from_lists_has_no_warning_of_a_cell_that_nobody_wrote(spells):
    assert [
        str(one) for one in rulewright.check(spells.folder / "mine.yaml") if '"fills_gaps" has' in one.message
    ] == []


def test_what_is_written_under_effect_is_played(spells):
    spells.play(
        duel(
            "sup",
            [10, 2, 3, 4],
            "ysolde.hit_points = 1",
            "spells.sup.cast(ysolde, ogre, 2)",
            "expect [ysolde.hit_points, ogre.hit_points] == [5, 59]",
        ),
        cast("pins", 2, [1, 2, 3], "[ysolde.hit_points, ogre.hit_points] == [29, 62]"),
        duel(
            "itch",
            [1, 3, 12],
            "spells.itch.cast(ysolde, ogre, 1)",
            "next_turn()",
            "next_turn()",
            "expect ogre.hit_points == 65 and len(ogre.effects) == 0",
        ),
        duel(
            "bark",
            [],
            "spells.bark.cast(ysolde)",
            "expect [ysolde.temporary_hit_points, ysolde.armor_class, spells.bark.targets] == [5, 13, 2]",
            "expect ysolde.effects.raised.time_left == 1 hour",
        ),
        cast("clout", 1, [1, 2, 50], "ogre.hit_points == 66 and ogre.has(conditions.stunned)"),
    )


def test_wordy_cells_are_played(spells):
    def on_herself(spell, dice, *steps):
        return duel(spell, dice, f"spells.{spell}.cast(ysolde)", *steps)

    spells.play(
        on_herself("briar_mail", [19, 1, 1, 5], "strike(ogre, ysolde, ogre_greatclub)", "expect ogre.hit_points == 63"),
        ([], "expect spells.flame_edge.dealt == on_weapon_hits and is_for_friends(flame_edge)"),
        on_herself(
            "quickstep", [], "expect [ysolde.speed, ysolde.armor_class, ysolde.attacks_per_action] == [60, 14, 2]"
        ),
        on_herself("granite", [], "expect deal_damage(ysolde, 5, fire) == 2"),
        ([], "expect spells.skip.teleport == 30 and spells.second_life.revives == the_dead"),
        duel(
            "acid_fog",
            [1, 1, 2, 3],
            "spells.acid_fog.aim(ysolde, ogre.at, 1)",
            "next_turn()",
            "expect ogre.hit_points == 62",
        ),
        cast("frost_nip", 0, [1, 2, 3], "[ogre.hit_points, ogre.speed] == [63, 30]"),
        cast("blaze", 1, [20, 3, 4], "ogre.hit_points == 65"),
        duel(
            "gash",
            [10, 5, 2],
            "spells.gash.cast(ysolde, ogre, 1)",
            "expect ogre.hit_points == 63",
            "next_turn()",
            "expect ogre.hit_points == 61",
        ),
        duel(
            "poultice", [2, 3], "ysolde.hit_points = 1", "spells.poultice.cast(ysolde)", "expect ysolde.hit_points == 6"
        ),
        cast("sting", 1, [10, 20, 4], "ogre.hit_points == 64 and len(ogre.conditions) == 0"),
    )


def test_cells_in_whole_sentences_are_played(spells):
    def on_herself(spell, then):
        return duel(spell, [], f"spells.{spell}.cast(ysolde)", f"expect {then}")

    def struck(weapon, dice, left):
        return duel("sparks_fly", dice, f"strike(ogre, ysolde, {weapon})", f"expect ogre.hit_points == {left}")

    spells.play(
        aim("hail", 2, [2, 2, 2, 2, 20], "ogre.hit_points == 64"),
        cast("peel", 1, [1], "ogre.has(conditions.prone) and spells.peel.more_targets"),
        cast("wasps", 1, [1, 2, 3, 4], "ogre.hit_points == 58"),
        on_herself("oak_skin", "[ysolde.armor_class, ysolde.speed] == [14, 20]"),
        on_herself("newt", "[deal_damage(ysolde, 3, fire), deal_damage(ysolde, 3, cold)] == [0, 6]"),
        on_herself("heart", "ysolde.temporary_hit_points == 5 and immune(ysolde, frightened)"),
        cast("toll", 1, [2, 5], "[ysolde.hit_points, ogre.hit_points] == [30, 63]"),
        duel("slip", [], "expect [deal_damage(ysolde, 9, fire), deal_damage(ysolde, 9, fire)] == [4, 9]"),
        struck("ogre_greatclub", [19, 5, 1, 1], 63),
        duel("sparks_fly", [19, 19], "roll_to_hit(ogre, ysolde, 0, melee=false)", "expect ogre.hit_points == 68"),
        cast("wild", 1, [3, 25], "ogre.has(conditions.stunned) and spells.wild.lasts == 1 round"),
        duel("due", [1], "ogre.hit_points = 21", "spells.due.cast(ysolde, ogre, 1)", "expect ogre.life == dead"),
        on_herself("feather", "deal_damage(ysolde, 50, fire) == 50 and ysolde.hit_points == 1"),
        ([], "expect spells.cull.kills_at == 9"),
        ([], "expect spells.hymn.cures == [conditions.frightened] and is_for_friends(hymn)"),
        ([], "expect spells.howl.summons == wolf and spells.tar.save_ends and spells.hone.dealt == on_weapon_hits"),
        ([], "expect area_lingers(halo) and spells.halo.foes_only and spells.halo.leaves == [effects.hobbled]"),
        ([], "expect spells.hammer.push == 15 and spells.hammer.conditions == [conditions.prone]"),
    )


def test_the_first_person_and_a_side_are_read_under_effect(spells):
    spared = "on every creature in a 10-foot sphere from the caster, who is spared"
    drain = "ysolde.hit_points = 10", "spells.leech.cast(ysolde, ogre, 1)"
    spells.play(
        duel("leech", [15, 3, 5], *drain, "expect [ysolde.hit_points, ogre.hit_points] == [14, 60]"),
        ([], "expect is_for_friends(daybreak) and spells.nova.foes_only and spells.vigil.casting == a_bonus_action"),
        ([], "expect good_in_words(dab) == ['regains 1 hit point']"),
        ([], "expect good_in_words(daybreak) == ['regains 1d8 hit points']"),
        ([], f"expect aimed_in_words(rime_ring) == '{spared}'"),
    )


def test_one_cell_gives_an_attack_and_a_save(spells):
    poisoned = "ogre.has(conditions.poisoned)"
    spells.play(
        cast("fang", 1, [4, 11, 3, 5], f"ogre.hit_points == 60 and {poisoned}"),
        cast("fang", 1, [4, 12, 3, 5], f"ogre.hit_points == 60 and not {poisoned}"),
        cast("fang", 1, [3], f"ogre.hit_points == 68 and not {poisoned}"),
        ([], "expect spells.barb.attack and spells.barb.half and spells.barb.save == dexterity"),
        ([], "expect spells.weary.attack and spells.weary.save == constitution"),
        ([], "expect spells.slip_away.teleport == 30 and spells.slip_away.conditions == [conditions.invisible]"),
        ([], "expect is_for_friends(shroud) and spells.shroud.conditions == [conditions.invisible]"),
        ([], "expect [sufferer_in_words(ember_skin), sufferer_in_words(shroud)] == ['caster', 'target']"),
        ([], "expect conditions_in_words(spells.weary.conditions, 'and') == 'exhausted'"),
    )


def test_words_before_a_list_of_conditions_govern_them_all(spells):
    spells.play(
        duel(
            "wash",
            [],
            "impose(blinded, ysolde)",
            "spells.wash.cast(ysolde)",
            "expect len(ysolde.conditions) + len(ogre.conditions) == 0",
        ),
        duel(
            "pluck", [], "spells.pluck.cast(ysolde)", "expect immune(ysolde, frightened) and len(ogre.conditions) == 0"
        ),
        ([], "expect len(spells.steady.conditions) == 0"),
        cast("lead", 1, [1], "[ogre.armor_class, ogre.speed] == [9, 20]"),
    )


def test_a_condition_with_its_own_duration_allows_a_second_save_only_if_the_row_says_so(spells):
    def after_its_turn(spell, dice, held):
        steps = f"spells.{spell}.cast(ysolde, ogre, 1)", "next_turn()", "next_turn()"
        return duel(spell, dice, *steps, f"expect len(ogre.conditions) == {held}")

    spells.play(
        after_its_turn("dread", [1], 1),
        after_its_turn("dazzle", [1], 0),
        after_its_turn("bands", [1, 20], 0),
        after_its_turn("numb", [1, 20], 0),
    )


def test_a_number_in_the_name_of_an_attack_is_warned_of(tmp_path):
    names = {"2 Claws": "part", "Slam x3": "part", "Two-Handed Axe": "full", "Bite": "full"}
    rows = "".join(f'Brute {"ABCD"[n] * 3},12,9,"{name} +4, 1d6 slashing"\n' for n, name in enumerate(names))
    (tmp_path / "monsters.csv").write_text(f"Name,AC,HP,Attack\n{rows}", encoding="utf-8")
    found = findings_in(tmp_path / "monsters.csv", "srd5")
    assert {entry["name"]: entry["plays"] for entry in found.entries if entry["catalog"] == "attacks"} == names
    assert any('"Multiattack"' in problem.hint for problem in found)


def test_creatures_fight_with_their_printed_figures(creatures):
    """Brannoc has armor class 16 and 44 hit points."""
    assert [creatures.plays[id] for id in ("bog_hound", "bog_hound_bite", "ash_drake", "mira")] == ["full"] * 4
    assert "A score is 1 or more" in creatures.said_of("Creature.json")
    assert "Only the attack roll and the damage are played" in creatures.said_of("CreatureAction.json")
    creatures.play(
        (
            [1, 20, 11, 12, 5, 20, 5, 6],
            "let hound = spawn(bog_hound)[0]",
            "start_fight([brannoc], [hound], maps.toe_to_toe)",
            "expect [hound.armor_class, hound.hit_points, hound.speed] == [13, 19, 40] and hound.challenge == 1/2",
            "attacks.bog_hound_bite.attack(hound, brannoc)",
            "expect brannoc.hit_points == 44",
            "expect strike(hound, brannoc, bog_hound_bite) == 7 and strike(hound, brannoc, bog_hound_bite) == 13",
        ),
        (
            [1, 20, 10, 1, 2, 3, 4, 20],
            "start_fight([brannoc], [ash_drake], maps.toe_to_toe)",
            "expect [ash_drake.speed, save_bonus(ash_drake, dexterity), save_bonus(ash_drake, wisdom)] == [60, 3, 4]",
            "expect strike(ash_drake, brannoc, ash_drake_maw) == 7 and ash_drake.has(attacks.mace)",
            "attacks.ash_drake_ash_recharge_5_6.unleash(ash_drake)",
            "expect brannoc.hit_points == 44 - 7 - 3 and ash_drake.has(effects.recharging)",
            "let spit = attacks.ash_drake_spit",
            "expect [spit.reach, spit.normal_range, spit.long_range, spit.fixed_damage] == [0, 20, 60, -1]",
        ),
        (
            [10, 11, 1, 2, 14, 3, 4, 14, 3],
            "expect [eel.hit_points, eel.speed, eel.charisma, save_bonus(eel, wisdom)] == [9, 5, 10, 5]",
            "expect strike(eel, brannoc, eel_nip) == 0 and strike(eel, brannoc, eel_nip) == 6",
            "expect attacks.eel_nip.type == piercing and len(eel.attacks) == 3",
            "expect strike(eel, brannoc, eel_jolt) == 7 and strike(eel, brannoc, eel_lunge) == 3",
        ),
        ([], f"expect attacks.eel_lunge.text == '{LUNGE}'"),
        ([], "expect spell_dc(mira) == 13 and mira.has(spells.fire_bolt) and save_bonus(mira, wisdom) == 2"),
    )


def test_a_row_based_on_an_attack_changes_only_its_own_cells(tmp_path):
    rows = "name,based_on,damage,save_dc,normal_range\nRaking Claw,ghoul claw,1d8,15,\nDart,dagger,,,30\n"
    Lists(tmp_path, {"attacks.csv": rows}).play(
        (
            [20, 1, 1, 9],
            "grant attacks.raking_claw to ghoul",
            "strike(ghoul, brannoc, raking_claw)",
            "expect brannoc.has(conditions.paralyzed) and attacks.raking_claw.type == slashing",
            "expect attacks.dart.long_range == 60",
        )
    )


def test_what_columns_leave_is_saved_with_a_campaign(tmp_path):
    steps = [
        "start_fight([ysolde], [ogre])",
        "ogre.at = cell(4, 2)",
        "world.acting = ysolde",
        "grant spells.rot to ysolde",
        "grant spells.wolves to ysolde",
        "spells.wolves.cast(ysolde)",
        "clear_turn()",
    ]
    with rulewright.Campaign.new(tmp_path / "game.rw", TESTS / "samples" / "homebrew" / "srd5.yaml") as campaign:
        for step in steps:
            campaign.do(step, seed=1)
        campaign.do("spells.rot.cast(ysolde, ogre, 1)", dice=[1])
    with rulewright.Campaign.open(tmp_path / "game.rw") as campaign:
        campaign.do("begin_turn(ogre)", dice=[5, 1])
        assert campaign.do("ogre.hit_points").result == 63
        campaign.do("clear_the_field()")
        campaign.do("revoke effects.concentrating from ysolde")
        assert campaign.do("(x.name for x in every(monster))").result == ["Ogre"]


def test_fights_with_every_column_come_to_an_end():
    rules = rulewright.load(TESTS / "samples" / "homebrew" / "srd5.yaml")
    for seed in range(4):
        assert rules.run("free_for_all()", seed=seed).result in ("won", "lost")
