"""Answers that were written for the first release's games. Each expected value is what that release gives."""

import pytest

import rulewright

BANDITS = (
    "let foes = [copy(bandit), copy(bandit), copy(bandit)]",
    "start_fight([odile], foes)",
    "world.acting = odile",
    "odile.level = 7",
    "foes[0].at = cell(4, 2)",
    "foes[1].at = cell(2, 2)",
    "foes[2].at = cell(3, 3)",
)
PARTY = ("start_fight([odile, pell, ysolde, brannoc], [ogre])", "world.acting = odile")
BLESSED = "(x.name for x in world.order if x.has(effects.blessed))"
SINGERS = "start_fight([roster.bard, roster.warrior, malkar], [brigand])"
EMPOWERED = "(x.extra_damage_dice for x in [roster.bard, roster.warrior, malkar, brigand])"


@pytest.fixture
def play(tmp_path):
    def play(game, before, step, answers, then, dice=None):
        with rulewright.Campaign.new(tmp_path / "game.rw", game) as campaign:
            for line in before:
                campaign.do(line, seed=1)
            campaign.do(step, seed=1, answers=answers, dice=dice)
            return campaign.do(then).result

    return play


@pytest.mark.parametrize(
    ("answers", "blessed"),
    [
        (["Pell", "Ysolde"], ["Odile", "Pell", "Ysolde"]),
        (["Ysolde"], ["Odile", "Pell", "Ysolde"]),
        ([3, 2], ["Brannoc", "Odile", "Ysolde"]),
    ],
)
def test_bless_asks_for_one_target_at_a_time(play, answers, blessed):
    assert sorted(play("srd5", PARTY, "spells.bless.cast(odile, odile, 1)", answers, BLESSED)) == blessed


@pytest.mark.parametrize(
    ("target", "slot", "answers", "held"),
    [
        (0, 3, ["Bandit"], [True, True, False]),
        (1, 3, ["Bandit"], [False, True, True]),
        (1, 3, [2], [True, True, False]),
        (1, 4, ["Bandit", "Bandit"], [True, True, True]),
    ],
)
def test_a_shared_name_is_the_nearest_who_has_it(play, target, slot, answers, held):
    step = f"spells.hold_person.cast(odile, foes[{target}], {slot})"
    assert play("srd5", BANDITS, step, answers, "(x.incapacitated for x in foes)", [1] * (slot - 1)) == held


def test_a_shared_name_in_dinky_dungeons(play):
    before = (
        "let foes = [copy(brigand), copy(brigand), copy(brigand)]",
        "let battle = start_fight([malkar], foes)",
        "kill(foes[0])",
    )
    step = "use(first(x for x in actions(malkar, attack) if x.id == 'hurl') or actions(malkar, attack)[0])"
    wounded = "(x.physical < x.full_physical for x in foes[1:])"
    assert play("dinky-dungeons", before, step, ["Brigand"], wounded, [4, 5, 1, 1]) == [True, False]


def test_a_shared_name_in_rings_is_the_oldest_who_has_it(play):
    before = (
        'let cat = new unit(name="Cat", at=cell(1, 0))',
        'let rats = [new unit(name="Rat", at=cell(0, 0)), new unit(name="Rat", at=cell(2, 0))]',
        "let battle = start_encounter([cat, rats[1], rats[0]])",
    )
    step = "use(first(x for x in actions(cat, action) if x.id == 'strike') or actions(cat, action)[0])"
    assert play("rings", before, step, ["Rat", "yes"], "(x.health for x in rats)") == [4, 5]


@pytest.mark.parametrize(
    ("rounds", "answers", "dice"),
    [(1, ["no", "yes", "no", "no"], [0, 1, 0, 0]), (2, ["yes", "no", "no", "no"], [1, 0, 0, 0])],
)
def test_a_chorus_asks_about_every_listener(play, rounds, answers, dice):
    step = f"spells.song_of_power.chorus(roster.bard, {rounds})"
    assert play("dinky-dungeons", [SINGERS], step, answers, EMPOWERED) == dice


@pytest.mark.parametrize(("answer", "mental"), [("physical", 4), (1, 4), (2, 5)])
def test_healing_offers_both_attributes(play, answer, mental):
    before = ['hurt(malkar, 1, "mental")']
    assert play("dinky-dungeons", before, "healing_roll(malkar)", [answer], "malkar.mental", [2, 2]) == mental


@pytest.mark.parametrize(
    ("answer", "caught"), [("2", [True, False]), ("Rat, Rat", [True, False]), ("3", [False, True])]
)
def test_a_power_counts_its_targets_among_all_creatures(play, answer, caught):
    before = (
        'let hero = new character(name="Ann")',
        'let rats = [new monster(name="Rat", score=5), new monster(name="Rat", score=5)]',
        "grant powers.darkness to hero",
        "let battle = start_fight([hero], rats)",
    )
    step = "use(first(x for x in actions(hero, fight) if x.id == 'darken') or actions(hero, fight)[0])"
    assert play("ringwielder", before, step, [None, answer], "(x.has(statuses.in_darkness) for x in rats)") == caught


def test_an_action_answers_to_the_words_that_it_was_listed_by(play):
    before = ("start_fight([brannoc], [ogre])", "world.acting = brannoc", "brannoc.dodge()")
    answers = ["action surge: surge", "End the turn"]
    assert play("srd5", before, "play_turn()", answers, "uses_left(brannoc.features.action_surge.surge)") == 0


@pytest.mark.parametrize(
    ("answer", "mutation"), [(1, "heightened_precision"), (27, "chameleon_powers"), (36, "hemophilia")]
)
def test_physical_mutations_keep_their_places(answer, mutation):
    call = "pick_mutation(new character(kind=humanoid), physical).id"
    assert rulewright.load("gamma-world").run(call, answers=[answer]).result == mutation
