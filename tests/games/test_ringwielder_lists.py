"""Lists of Ringwielder's powers and monsters do in play what their rows say. The values are worked out by hand."""

import csv
import hashlib
from fractions import Fraction

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.api.importing import findings_in

LISTS = TESTS / "samples" / "homebrew" / "ringwielder"
FIGHT = [
    "let hero = new character(ST=15, SP=15, WP=15)",
    "let foes = (new monster(score=30, SP=5, WP=12) for each in 1..2)",
    "let battle = start_fight([hero], foes)",
]
USE = "use(first(move for move in actions(hero, fight) if move.holding == power) or actions(hero, fight)[0])"
WOUNDS = "(foe.wounds for foe in foes)"

# Each power, the dice, and the steps that follow its grant.
MY_POWERS = {
    "ember_dart": (
        [1, 2, 3],
        [USE, USE, USE, f"expect {WOUNDS} == [9, 0] and uses_left(power) == 0 and power.form == fire"],
    ),
    "frost_lance": (
        [76, 75, 1, 2, 3],
        [USE, "wait 23 hours", "expect uses_left(power) == 0", "wait 1 hour", USE, f"expect {WOUNDS} == [6, 0]"],
    ),
    "thunder_fist": (
        [8, 7],
        [USE, USE, f"expect {WOUNDS} == [15, 0] and not can_grant(powers.thunder_fist, new character(ST=12))"],
    ),
    "mind_spike": (
        [3, 4],
        [USE, f"expect {WOUNDS} == [7, 0] and not can_grant(powers.mind_spike, new character(WP=13))"],
    ),
    "mend_flesh": ([2, 5], ["hurt(none, hero, 9)", USE, "expect hero.wounds == 2 and uses_left(power) == 2"]),
    "bull_might": ([], [USE, "wait 9 minutes", "expect hero.ST == 19", "wait 1 minute", "expect hero.ST == 15"]),
    "quickstep": ([3, 2], [USE, "wait 1 minute", "expect hero.SP == 18", "wait 1 minute", "expect hero.SP == 15"]),
    "stun_glare": (
        [11, 12, 2],
        [
            *(USE, "expect foes[0].can_act", "refund power", USE, "wait 1 turn"),
            "expect foes[0].has(statuses.paralyzed) and not foes[0].can_act and foes[1].can_act",
            *("wait 1 turn", "expect foes[0].can_act"),
        ],
    ),
    "nova": ([1, 2, 3, 4], [USE, f"expect {WOUNDS} == [10, 10] and hero.wounds == 0"]),
    "thick_hide": ([], ["end sequence", "wait 9 hours", "expect hero.IV == 13"]),
    "riposte": (
        [4, 6],
        [
            *("hurt(foes[1], hero, 1)", "hurt(foes[0], hero, 1)", f"expect {WOUNDS} == [0, 4]"),
            *("wait 1 turn", "hurt(foes[0], hero, 1)", f"expect {WOUNDS} == [6, 4]"),
        ],
    ),
    "spirit_wolf": (
        [],
        [
            *(USE, "expect ([ally.ST, ally.SP] for ally in hero.allies) == [[12, 16]]"),
            *("wait 5 minutes", "expect battle.party == [hero] and len(every(creature)) == 3"),
        ],
    ),
}
BASED_ON = {
    "small_bolt": (
        [75, 3, 51],
        ["expect len(actions(hero, fight)) == 5", "power.hurl_bolt(foes[0])", f"expect {WOUNDS} == [3, 0]"],
    ),
    "never_nap": (
        [2, 1],
        [
            *("expect not power.put_to_sleep()", "refund power", "power.put_to_sleep()"),
            "expect foes[0].statuses.asleep.time_left == 10 minutes",
        ],
    ),
}
SEPARATE = {
    "flex": (
        [4],
        [
            *("power.attack(foes[0])", f"expect {WOUNDS} == [4, 0] and hero.ST == 15", "refund power", "power.boost()"),
            f"expect {WOUNDS} == [4, 0] and hero.ST == 18",
        ],
    ),
    "swell": (
        [4],
        [
            "power.attack(foes[0])",
            "expect hero.ST == 15",
            "refund power",
            "hero.ST = 8",
            "power.boost()",
            "expect hero.ST == 16",
        ],
    ),
    "surge": ([4], ["power.attack(foes[0])", f"expect {WOUNDS} == [4, 0] and hero.ST == 18"]),
    "storm_might": ([75, 3, 51], ["power.hurl_bolt(foes[0])", f"expect {WOUNDS} == [3, 0] and hero.ST == 15"]),
}
IN_ONE_COLUMN = {
    "leech_touch": ([2, 4], ["hurt(none, hero, 9)", USE, f"expect {WOUNDS} == [6, 0] and hero.wounds == 6"]),
    "sap_strength": ([10, 3], ["foes[0].IV = 10", USE, "expect foes[0].ST == 27"]),
    "stun_flash": ([12, 2], [USE, "expect not foes[0].can_act", "wait 2 turns", "expect foes[0].can_act"]),
    "venom_spur": ([5, 20], ["foes[0].IV = 10", USE, "wait 5 turns", f"expect {WOUNDS} == [11, 0]"]),
    "dream_mist": ([11, 12], [USE, "expect (foe.has(statuses.asleep) for foe in foes) == [false, true]"]),
    "titan_surge": ([], [USE, "expect hero.ST == 19", "wait 3 turns", "expect hero.ST == 15"]),
    "quicksilver": ([], ["hero.SP = 8", USE, "expect hero.SP == 16"]),
    "jinx": ([], [USE, "expect [foes[0].AC, hero.AC] == [27, 10]"]),
    "stone_hide": ([], ["expect hero.IV == 12"]),
    "salamander_blood": (
        [],
        ["hurt(foes[0], hero, 5, fire)", "hurt(foes[0], hero, 2, cold)", "expect hero.wounds == 2"],
    ),
    "troll_flesh": ([], ["hurt(none, hero, 5)", "wait 2 turns", "expect hero.wounds == 1"]),
    "thorn_aura": ([4], ["hurt(foes[1], hero, 1)", f"expect {WOUNDS} == [0, 4]"]),
    "blink": (
        [25, 26],
        ["hurt(foes[0], hero, 5)", "hurt(foes[0], hero, 2)", "expect hero.wounds == 2"],
    ),
    "call_wolves": ([], [USE, "expect (ally.ST for ally in hero.allies) == [18, 18]"]),
    "ring_golem": ([], [USE, "expect (ally.ST for ally in hero.allies) == [40] and hero.RI == 8"]),
    "death_gaze": ([10, 12], [USE, "expect not foes[0].alive and foes[1].alive"]),
    "thunder_fist": ([2, 5, 8], [USE, f"expect {WOUNDS} == [7, 0] and foes[0].can_act"]),
    "force_bubble": ([], [USE, "hurt(foes[0], hero, 17)", "expect hero.wounds == 2 and hero.WP == 14"]),
    "purify": ([1], ["grant statuses.poisoned to hero", USE, "expect not hero.has(statuses.poisoned)"]),
    "berserk": (
        [],
        [
            *("battle.mid_turn = true", "battle.side_in_turn = [hero]", USE, "expect [hero.ST, hero.AC] == [20, 8]"),
            "expect len(unique(held.time_left for held in hero.statuses)) == 1",
        ],
    ),
    "insulated": ([], ["hurt(foes[0], hero, 9, electricity)", "expect hero.wounds == 4"]),
    "wild_flare": ([50, 11], [USE, f"expect {WOUNDS} == [22, 0] and foes[0].has(statuses.in_darkness)"]),
}


def example(power, dice, steps):
    lines = [*FIGHT, f"let power = grant powers.{power} to hero", *steps]
    return f"  - name: {power}\n    dice: {dice}\n    steps:\n" + "".join(f"      - {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("files", "cases"),
    [
        (["my-powers.csv", "ringwielder-monsters.csv"], MY_POWERS),
        (["based-on.csv"], BASED_ON),
        (["perfects.csv"], {"sure_feet": ([], ["expect hero.SP == 20"])}),
    ],
)
def test_each_row_does_what_it_says(tmp_path, files, cases):
    paths = [LISTS / name for name in files]
    play(tmp_path, paths, cases)
    found = findings_in(paths, "ringwielder")
    assert (list(found), {entry["plays"] for entry in found.entries}) == ([], {"full"})


def play(tmp_path, paths, cases):
    examples = "".join(example(power, *case) for power, case in cases.items())
    (tmp_path / "trial.yaml").write_text(f"format: 1\nid: trial\nextends: ringwielder\nexamples:\n{examples}")
    rules = rulewright.load("ringwielder", [*paths, tmp_path / "trial.yaml"])
    report = rules.test()
    assert ([str(failure.problem) for failure in report.failures], report.passed) == ([], len(cases))
    return rules


def test_damage_and_a_raise_are_separate_uses_unless_the_row_joins_them(tmp_path):
    rules = play(tmp_path, [LISTS / "damage-and-raise.csv"], SEPARATE)
    assert {problem.line for problem in rules.warnings} == {5}  # the raise is no part of Lightning's bolt
    said = [rules.describe(f"powers.{id}")[0]["summary"] for id in ("flex", "surge")]
    assert ['put "yes" under "both at once"' in each for each in said] == [True, False]


def test_one_column_may_hold_every_effect(tmp_path):
    rules = play(tmp_path, [LISTS / "one-effect-column.csv", LISTS / "summoned-monsters.csv"], IN_ONE_COLUMN)
    assert {problem.line for problem in rules.warnings} == {5, 11, 12}  # + WP, negates, until damaged
    said = {id: rules.describe(f"powers.{id}")[0]["summary"] for id in ("call_wolves", "daze")}
    assert said["call_wolves"].startswith('Summons 2 of "rad wolf"')
    assert said["daze"].startswith("Overcomes 1d20 × 10 (at least 30) points")


def test_an_effect_that_is_not_all_understood_is_not_played(tmp_path):
    cells = ["resists poison and sleep", "stunned and blinded", "+2 ST at night", "-2 damage", "Hurls the foe away"]
    rows = "".join(f'Knack {letter * 3},"{cell}"\n' for letter, cell in zip("abcde", cells, strict=True))
    (tmp_path / "powers.csv").write_text(f"Power,Effect\n{rows}")
    found = findings_in(tmp_path / "powers.csv", "ringwielder")
    assert ({problem.code for problem in found}, {entry["plays"] for entry in found.entries}) == (
        {"unplayed"},
        {"text"},
    )


def test_a_weak_power_is_no_worse_than_none():
    rules = rulewright.load("ringwielder", [LISTS / "weak-power.csv"])
    odds = rules.odds(
        "(1 if power_trial(prick, zok) else 0) if 1d2 == 1 else (2 if power_trial(powers.nothing, zok) else 0)"
    )
    assert odds[1] == odds[2] > Fraction(1, 5)


WORDS = """\
Power,Uses,Target,Damage,Heals,Raises,Lowers,Duration,Status,Save,Trigger,Cost,Resists,Cooldown
Chain Spark,2/combat,3 foes,1d8 lightning,damage dealt,,,,,,,3 HP,,
Acid Rain,,all enemies,1d4 per round,,,,rest of the fight,Blinded,Speed,,,,3 turns
Berserk,daily,Self,,,ST +4,IN -4,1d6 min,,,,,,
Stone Body,Always on,,,,,SP by 2,,,,,,physical,
Last Gasp,1/session,,,2d6,,,,,,when an ally falls,,,
"""
SAID_BACK = {
    "chain_spark": "Takes up to 3 foes. Does 1d8 electricity damage. Its user gains what the foe loses. "
    "Each use costs 3 in wounds. Uses: 2 per fight.",
    "acid_rain": "Takes every foe, or those whom its user names. Does 1d4 damage in each turn, for the fight. "
    'Gives the status "in darkness" for the fight. That means: A blow struck blind lands only on an even d20. '
    "A d20 under Speed resists it. Uses: 1 per 3 turns.",
    "berserk": "Lowers its user's Intelligence by 4, for 1d6 minutes. Helps its user. Raises Strength by 4, for 1d6 "
    "minutes. A character's abilities stop at 20. "
    "Its uses also come back after each sequence. Uses: 1 per 24 hours.",
    "stone_body": "Is always on. Lowers its user's Speed by 2. Halves damage of body, weapon, heavy weapon.",
    "last_gasp": "Is set off when a friend is brought to 0 points, and takes no turn. Helps the friend who falls. "
    "Heals 2d6 points. Uses: 1 per sequence.",
}


def test_a_list_in_its_authors_words_is_numbered_and_said_back(tmp_path):
    (tmp_path / "mine.csv").write_text(WORDS)
    rules = rulewright.load("ringwielder", [tmp_path / "mine.csv"])
    assert rules.warnings == []
    assert {id: rules.describe(f"powers.{id}")[0]["summary"] for id in SAID_BACK} == SAID_BACK
    assert rules.run("(power.number for power in powers if power.number > 100)").result == [101, 102, 103, 104, 105]


DOUBTFUL = """\
Power,Based on,Uses,Target,Damage,Heals,Raises,By,Status,Cost,Chance,Save,Duration
Mana Blast,,,,3d6,,,,,5 mana,,,
Curse,,,,,,,,Weakened,,,,
Regrow,,Passive,,,2,,,,,,,
Self Burn,,,self,1d6,,,,,,,,
Charming,,,,,,Charm,3,,,,,
Soothe,,,,,1d6,,,,,,WP,
Gust,Zephyr,,,,,,,,,50%,,
Banner,,Passive,all allies,,,ST,1,,,,,
Half Stun,,,,,,,,Dazed,,,WP half,
"""


UNFINISHED = "Power,Type,Damage,Status\nCounter,Reaction,1d8,\nScorch,Attack,1d6,Burning\n"


@pytest.mark.parametrize("rows", [DOUBTFUL, UNFINISHED], ids=["doubtful", "unfinished"])
def test_a_row_that_cannot_play_as_meant_gets_a_warning(tmp_path, rows):
    (tmp_path / "powers.csv").write_text(rows)
    found = findings_in(tmp_path / "powers.csv", "ringwielder")
    assert {problem.severity for problem in found} == {"warning"}
    assert {problem.line for problem in found} == set(range(2, rows.count("\n") + 1))


@pytest.mark.parametrize(
    ("text", "catalog"),
    [
        ("name,cost,damage\nPike,30,1d8\n", "equipment"),
        ("Item,Price,Weight,Damage\nPike,30 gp,6 lbs,1d8\n", "equipment"),
        ("Defect,Hourly,Lowers,By\nLimp,yes,Speed,1d4\n", "defects"),
        ('Character,Strength,Will Power,Charm,Powers\nVega,15,12,9,"Sleep, Claws"\n', "roster"),
    ],
)
def test_other_lists_find_their_place(tmp_path, text, catalog):
    (tmp_path / "mine.csv").write_text(text)
    found = findings_in(tmp_path / "mine.csv", "ringwielder")
    assert [entry["catalog"] for entry in found.entries] == [catalog], list(map(str, found))


def test_two_cells_may_count_different_things(tmp_path):
    (tmp_path / "powers.csv").write_text("Power,Uses,Target,Damage\nFork,3/day,2 foes,1d6\n")
    assert list(rulewright.check_list(tmp_path / "powers.csv", "ringwielder")) == []


def test_a_monster_with_hit_points_and_another_strength_is_told_which_counts(tmp_path):
    rows = "Monster,HP,ST,Attack\nWolf,18,12,Bite 1d8 poison\nBear,30,16,\nOx,20,20,2d6\nSlime,3d8,,\n"
    (tmp_path / "monsters.csv").write_text(rows)
    rules = rulewright.load("ringwielder", [tmp_path / "monsters.csv"])
    (problem,) = rules.warnings
    assert problem.line == 2 and "2 times" in problem.message and "empty ST" in str(problem)
    assert rules.run("[average(wolf.attack_dice or 0), average(ox.attack_dice or 0)]").result == [Fraction(9, 2), 7]


MINDS = """\
Power,Who it hits,Uses,Damage,Form,Status,Overcomes,Bonus,Raises,Lasts
Lullaby,one enemy,,,,asleep,,,,5 turns
Slumber,one enemy,,,,asleep,100,,,5 turns
Ether,one enemy,,,gas,asleep,,,,5 turns
Dread,one enemy,,,,afraid,,,,3 turns
Terror,one enemy,,,,afraid,,,,1 hour
Titan,self,every 3 turns,,,,,+4 ST,,4 turns
Hardy,self,,,,,,2,IV,4 turns
Keen,self,,,,,,,AC 3,4 turns
Enfeeble,one enemy,,,,,,-3 Strength,,3 turns
Hobble,one enemy,,,,,,,SP -2,3 turns
"""
MINDLESS = ["foes[0].immune_to = [mind]", "foes[1].immune_to = [mind]"]
ASLEEP = "any(foe.has(statuses.asleep) for foe in foes)"
SLEEPS_UNLESS_MINDLESS = [
    *(*MINDLESS, USE, f"expect not {ASLEEP}"),
    *("foes[0].immune_to = [energy]", "refund power", USE, f"expect {ASLEEP}"),
]
OF_THE_MIND = {
    "lullaby": ([], SLEEPS_UNLESS_MINDLESS),
    "slumber": ([], SLEEPS_UNLESS_MINDLESS),
    "ether": ([], [*MINDLESS, USE, f"expect {ASLEEP}"]),
    "dread": (
        [],
        [USE, "hurt(hero, foes[0], 1)", "expect not foes[0].can_act", "wait 4 turns", "expect foes[0].can_act"],
    ),
    "terror": ([], [USE, "expect not foes[0].standing", "hurt(hero, foes[0], 1)", "expect foes[0].standing"]),
    "titan": (
        [],
        [
            *(USE, "wait 2 turns", "expect hero.ST == 19 and uses_left(power) == 0"),
            *("wait 1 turn", "expect uses_left(power) == 1"),
        ],
    ),
    "hardy": ([], [USE, "expect hero.IV == 12"]),
    "keen": ([], [USE, "expect hero.AC == 13"]),
    "enfeeble": ([], [USE, "expect [foes[0].ST, hero.ST] == [27, 15]"]),
    "hobble": ([], [USE, "expect [foes[0].SP, hero.SP] == [3, 15]"]),
}


def test_sleep_comes_by_the_mind_and_a_bonus_may_name_its_ability(tmp_path):
    (tmp_path / "powers.csv").write_text(MINDS)
    rules = play(tmp_path, [tmp_path / "powers.csv"], OF_THE_MIND)
    assert rules.warnings == []
    said = {
        "lullaby": "immunity to mind",
        "ether": "immunity to gas",
        "keen": "not for the ring",
        "hardy": "nothing off",
    }
    assert all(words in rules.describe(f"powers.{id}")[0]["summary"] for id, words in said.items())


def write_rows(path, rows):
    """Gives the id of each row's power. Their names are too far apart to be taken for slips."""
    ids = [hashlib.sha256(str(row).encode()).hexdigest()[:12].translate(LETTERS) for row in rows]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, ["Power", *dict.fromkeys(heading for row in rows for heading in row)])
        writer.writeheader()
        writer.writerows({"Power": id, **row} for id, row in zip(ids, rows, strict=True))
    return ids


LETTERS = str.maketrans("0123456789", "ghijklmnop")
HIT = {"Damage": "1d6"}
# No two get the same warning, since one that is repeated is told only once.
ADVICE = {
    '"+2 damage"': {**HIT, "Bonus": "+2 to hit"},
    "need no throw": {**HIT, "Effect": "-2 to hit"},
    "No harm is permanent": {**HIT, "Lasts": "permanent"},
    "cannot be halved": {**HIT, "Effect": "Takes half damage from poison and sleep"},
    "one duration": {**HIT, "Effect": "stunned for 1 turn and -2 AC"},
    "wait on its user": {**HIT, "Effect": "target dies if below half HP"},
    "starts at once": {"Effect": "stunned, then 2 damage a turn"},
    "goes under Cost": {**HIT, "Effect": "2 damage per turn but you are stunned"},
    "Write short effects": {**HIT, "Effect": "+2 ST for each enemy killed in the fight"},
    "never played": {**HIT, "Notes": "Double damage vs robots"},
    "never come back": {**HIT, "Uses": "3"},
    "Write only the area": {**HIT, "Area": "20 ft radius, allies too"},
    "Under Trigger": {**HIT, "Trigger": "when an ally drops below half HP"},
    "whom it falls on": {**HIT, "Side effect": "stunned"},
    "only harms a foe": {**HIT, "Type": "Heal"},
    "other blows": {**HIT, "Effect": "attacks twice"},
    "has to last": {**HIT, "Effect": "stunned", "Lasts": "Instant"},
    "the status alone": {**HIT, "Effect": "25% chance to stun, -2 AC"},
    "stops its damage too": {**HIT, "Effect": "stunned", "Save": "WP negates"},
    '"SP half"': {**HIT, "Effect": "target takes half damage", "Save": "SP"},
    "even its damage": {**HIT, "Effect": "heals 1d6 on kill"},
    "no good status": {**HIT, "Effect": "removes invisibility"},
    "all that it does is good": {"Target": "enemy", "Effect": "takes half damage"},
    "if it is a drawback": {"Effect": "+5 ST, -2 AC"},
    "stop at 20": {"Effect": "+12 ST"},
    "come back when its status ends": {"Effect": "Target loses 1d4 WP and is stunned for 1 turn"},
    "always works": {**HIT, "Chance": "PI x 5%"},
    "only when a power fails": {**HIT, "Cost": "If it fails, wielder is stunned"},
    "status cannot be a cost": {**HIT, "Cost": "You are stunned for 2 turns"},
    "never by chance, so a backfire cannot be played": {**HIT, "Drawback": "25% chance I take 1d6"},
    "Add the dice together": {**HIT, "Effect": "three darts of 1d4 each"},
    "picks among results": {**HIT, "Effect": "Roll 1d6: 1-2 nothing, 3-6 target is stunned"},
    "One throw serves": {**HIT, "Effect": "hits the first target, then jumps to a second"},
    "worked out from another": {**HIT, "Effect": "Damage equal to half your WP"},
    "worked out from an ability": {"Damage": "RI", "Status": "Dazed"},
    "To be harder to hit": {**HIT, "Effect": "attackers are at -3 to hit me"},
    "No figure is worked out from an ability": {**HIT, "Heals": "equal to my WP"},
    "The kinds are": {**HIT, "Effect": "doubled against undead"},
    "thrown once": {**HIT, "Effect": "stunned until it rolls a six"},
    "one cost": {**HIT, "Cost": "1 WP", "Drawback": "-2 AC"},
    "only a shield": {"Effect": "invisible", "Lasts": "until broken"},
    "Write a time": {"Effect": "+2 ST", "Lasts": "first round of combat"},
}


def test_what_would_not_play_as_meant_is_told_what_to_write(tmp_path):
    write_rows(tmp_path / "powers.csv", list(ADVICE.values()))
    found = findings_in(tmp_path / "powers.csv", "ringwielder")
    told = [(problem.line, problem.severity, f"{problem.message} {problem.hint}") for problem in found]
    assert [(line, severity) for line, severity, _ in told] == [(n, "warning") for n in range(2, len(ADVICE) + 2)]
    assert [advice for advice, (*_, words) in zip(ADVICE, told, strict=True) if advice not in words] == []


READ_AS = [
    ({"Effect": "+5 ST but -2 AC"}, "Lowers its user's Accuracy by 2"),
    ({"Effect": "Target flees"}, 'Takes one foe. Gives the status "afraid"'),
    ({"Effect": "Target becomes invisible for 1 minute"}, "Helps its user or a friend"),
    ({"Effect": "+2 ST", "Range": "Touch"}, "Helps its user or a friend"),
    ({"Effect": "Allies gain +2 ST and +1 WP"}, "every friend. Raises Strength by 2 and Will Power by 1"),
    ({"Effect": "WP save or take 2d6 damage and be stunned"}, "resists it, damage and all"),
    ({"Effect": "2d6 damage, WP save or stunned"}, "resists it, though not the damage"),
    ({"Effect": "Immune to fear and sleep", "Type": "Passive"}, "Keeps off these statuses: afraid, asleep"),
    ({"Effect": "immune to fire, +2 ST", "Type": "Passive"}, "Keeps out attacks of fire"),
    ({"Effect": "+3 ST while below half HP", "Type": "Passive"}, "only while its user has lost over half"),
    ({"Effect": "Revives a fallen ally with 1d6 HP"}, "at 0 points, with 1d6"),
    ({"Effect": "Halves target's Strength"}, "Lowers a foe's Strength by half"),
    ({"Effect": "1 extra attack per turn"}, "Gives 1 more move"),
    ({"Effect": "Attackers take 1d4 damage"}, "1d4 energy damage to whoever wounds"),
    ({"Effect": "25% chance to dodge"}, "Makes 25% of attacks miss"),
    ({**HIT, "Effect": "25% chance to stun"}, "The status follows 25% of the time"),
    ({**HIT, "Lowers": "-2 SP", "Status chance": "25%"}, "lasting harm follows 25% of the time"),
    ({"Status": "Flees in fear"}, "ends if its user attacks"),
    ({**HIT, "Effect": "I heal as much as I dealt"}, "Its user gains what the foe loses"),
    ({**HIT, "Heals": "half of what I deal"}, "gains half"),
    ({**HIT, "Cost": "1d6 damage to me"}, "costs 1d6 in wounds"),
    ({"Effect": "whoever hits me takes 1d4 damage"}, "1d4 energy damage to whoever wounds"),
    ({"Effect": "blows on me do 2 less"}, "Takes 2 off a blow"),
    ({"Effect": "my blows do +1d6 damage"}, "does 1d6 more damage"),
    ({"Effect": "doubles my ST", "Target": "myself"}, "Helps its user."),
    ({"Status": "Stunned"}, "That means: Does nothing, and can still be struck."),
    ({"Status": "Runs away"}, 'the status "afraid"'),
    ({"Status": "Cannot move"}, 'the status "pinned"'),
    ({"Status": "Charmed"}, "a friend no longer if its user attacks"),
    ({"Heals": "10", "Trigger": "when I drop to 0"}, "when its user is brought to 0"),
    ({"Heals": "10", "Trigger": "when the wielder drops to 0 HP"}, "when its user is brought to 0"),
    ({**HIT, "Effect": "Double damage against robots"}, "2 times the damage to these kinds: robot"),
    ({**HIT, "Range": "30 ft cone", "Save": "SP at -2"}, "user names. Does 1d6 energy damage. A d20 under Speed - 2"),
    ({**HIT, "Type": "Fire", "Uses": "3 in all"}, "Does 1d6 fire damage. Uses: 3."),
    ({"Effect": "Drains 1d6 points from the victim and gives them to the wielder"}, "gains what the foe loses"),
    ({"Effect": "Reduces all damage taken by 2", "Type": "Passive"}, "always on. Takes 2 off a blow"),
    ({"Effect": "Puts up to three creatures to sleep"}, 'up to 3 foes. Gives the status "asleep"'),
    ({"Effect": "2d6 points of cold damage to 2 targets"}, "up to 2 foes. Does 2d6 cold"),
    ({"Effect": "Blinds all opponents"}, 'user names. Gives the status "in darkness"'),
    ({"Effect": "When reduced to 0 points, come back with 1d10 points"}, "Is set off when its user is brought to 0"),
    ({"Effect": "Absorbs the next 15 points of damage", "Lasts": "Until broken"}, "15 points in all, for the sequence"),
    ({"Effect": "Target cannot move or attack unless it rolls under its ST on a d20"}, "A d20 under Strength resists"),
    ({"Effect": "Target must make a WP save or be stunned"}, "A d20 under Will Power resists"),
    ({"Effect": "25% chance to dodge any attack", "Type": "Reaction"}, "25% of attacks miss, for that blow"),
    ({"Effect": "Kills the target outright", "Chance": "1 in 10"}, "outright. Works 10%"),
    ({"Effect": "1d8 damage, doubled against robots"}, "2 times the damage to these kinds: robot"),
    ({"Effect": "two attacks", "Drawback": "-2 AC while it lasts"}, "Lowers its user's Accuracy by 2"),
    ({**HIT, "Drawback": "-2 AC"}, "costs 2 AC"),
    ({**HIT, "Drawback": "Wielder takes 1d6 damage"}, "costs 1d6 in wounds"),
    ({**HIT, "Drawback": "Costs 2 WP"}, "costs 2 WP"),
    ({"Effect": "Target must make a WP save or take 2d6 damage and be stunned"}, "resists it, damage and all"),
    ({"Effect": "When hit, attackers take 2 damage"}, "Takes the attacker. Does 2 energy"),
    ({**HIT, "Cost": "-3 WP"}, "costs 3 WP"),
    ({**HIT, "Effect": "then 2 damage a turn for 3 turns"}, "Does 2 damage in each turn, for 3 turns"),
    ({"Effect": "1d4 damage, then 2 a turn for 3 turns"}, "1d4 energy damage. Does 2 damage in each turn, for 3 turns"),
    (
        {"Effect": "1d6 damage and then 1d4 more each turn", "Duration": "2 turns"},
        "1d4 damage in each turn, for 2 turns",
    ),
    ({"Extra damage": "+3"}, "added to each share"),
    ({**HIT, "Trigger": "when hit in melee"}, "only a blow of the body"),
]


def test_each_effect_goes_to_the_side_that_its_words_say(tmp_path):
    ids = write_rows(tmp_path / "powers.csv", [row for row, _ in READ_AS])
    rules = rulewright.load("ringwielder", [tmp_path / "powers.csv"])
    assert rules.warnings == []
    for id, (_, words) in zip(ids, READ_AS, strict=True):
        assert words in rules.describe(f"powers.{id}")[0]["summary"]


SENTENCES = """\
Name,Type,Damage,Save,Effect,Duration
Leech,,1d8,,You heal as much as the damage dealt,
Sip,,1d8,,drains,
Regrowth,Passive,,,Regain 1 hit point every turn,
Knit,,,,Recovers 1d6 health,
Troll,,,,regenerates 2 hp,3 turns
Glare,,,,25% chance to kill outright,
Siphon,,,,Drains 1d4 WP from the target and gives it to you,
Asbestos,Passive,,,Takes half damage from heat,
Blur,Reaction,,,When attacked 50% chance the attack misses,
Hymn,,,,"+2 AC, +2 SP",3 turns
Rime,,2d4,,Speed is halved,2 turns
Barbs,Reaction,1d4,,When hit in melee the attacker takes the damage,
Spines,Passive,,,Melee attackers take 2 damage,
Briars,,,,Melee attackers take 2 damage,3 turns
Fend,,,,When hit in melee blocks the attack,
Gasp,Reaction,2d6,,Explodes when you die,
Surge,,,,+9 ST,3 turns
Brawn,Passive,,,+9 ST,
Spit,,1d4,WP negates,Poisoned: 1d6 damage each turn,3 turns
"""
DRAINED = ([5], ["hurt(none, hero, 9)", USE, f"expect {WOUNDS} == [5, 0] and hero.wounds == 4"])
FAR_AND_NEAR = ["hurt(foes[0], hero, 1, laser)", "hurt(foes[0], hero, 2, power=powers.quill)", "hurt(foes[1], hero, 4)"]
AS_SENTENCES = {
    "leech": DRAINED,
    "sip": DRAINED,
    "regrowth": ([], ["expect power.passive and power.heals == none and average(power.heals_per_turn or 0) == 1"]),
    "knit": ([4], ["hurt(none, hero, 9)", USE, "expect hero.wounds == 5"]),
    "troll": ([], ["expect power.heals == none and average(power.heals_per_turn or 0) == 2"]),
    "glare": ([26, 25], [USE, "expect foes[0].can_act", "refund power", USE, "expect foes[0].has(statuses.dead)"]),
    "siphon": ([3], [USE, "expect [foes[0].WP, hero.WP] == [9, 18]"]),
    "asbestos": ([], ["expect power.passive and power.resistance == [fire]"]),
    "blur": ([50, 51], ["hurt(foes[0], hero, 3)", "hurt(foes[0], hero, 4)", "expect hero.wounds == 4"]),
    "hymn": ([], [USE, "expect [hero.AC, hero.SP] == [12, 17]"]),
    "rime": ([1, 2], [USE, "expect [foes[0].wounds, foes[0].SP] == [3, 2]"]),
    "barbs": ([3], [*FAR_AND_NEAR, f"expect {WOUNDS} == [0, 3]"]),
    "spines": ([], [*FAR_AND_NEAR, f"expect {WOUNDS} == [0, 2]"]),
    "briars": ([], [USE, *FAR_AND_NEAR, f"expect {WOUNDS} == [0, 2]"]),
    "fend": ([], [*FAR_AND_NEAR, "expect hero.wounds == 3"]),
    "gasp": ([2, 3], ["hurt(foes[1], hero, 15)", f"expect {WOUNDS} == [5, 5]"]),
    "surge": ([], [USE, "expect hero.ST == 20"]),
    "brawn": ([], ["expect hero.ST == 20"]),
    "spit": ([4, 1], [USE, f"expect {WOUNDS} == [0, 0]"]),
}


def test_effects_may_be_short_sentences_and_their_limits_are_said_back(tmp_path):
    (tmp_path / "powers.csv").write_text(SENTENCES)
    rules = play(tmp_path, [tmp_path / "powers.csv"], AS_SENTENCES)
    assert [problem.line for problem in rules.warnings] == [20]  # negates
    said = {"surge": "stop at 20", "brawn": "stop at 20", "rime": "halves Speed", "spit": 'leave "negates" out'}
    assert all(words in rules.describe(f"powers.{id}")[0]["summary"] for id, words in said.items())
