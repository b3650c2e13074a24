"""Ringwielder's powers: the book's stars, exact odds of their throws, and fights that mix them at random."""

from fractions import Fraction

import pytest

import rulewright

TRIALS = """\
format: 1
id: trials
extends: ringwielder
procedures:
  overcomes:
    params:
      power: powers
      score: int
      level: {type: int, default: 1}
    steps:
      - let hero = new character(level=level)
      - let foe = new monster(score=score, kinds=[mutant])
      - grant power to hero
      - use(actions(hero, fight)[0])
      - return not foe.can_act or foe.friendly or foe.has(statuses.brainwashed)
  bolt_kills:
    steps:
      - let giant = new monster(score=300)
      - let lightning = grant powers.lightning to new character()
      - lightning.hurl_bolt(giant)
      - return not giant.alive
  brawl:
    steps:
      - let forms = [body, weapon, fire, water, electricity, laser] as list of form
      - let party = (new character(level=1d7, IN=15, ST=1d10 + 10, SP=1d20) for each in 1..1d3)
      - let foes = (new monster(score=3d20, attack_form=pick(forms), kinds=[pick(creature_kind)]) for each in 1..1d3)
      - for: fighter
        in: every(creature)
        do:
          - let meddling = [powers.double_brain, powers.double_double, powers.double_power, powers.time_reversal]
          - for: power
            in: draw(powers, 6 if fighter is character else 2) + draw(meddling, 2)
            do:
              - if: can_grant(power, fighter)
                then: grant power to fighter
      - wait (1d3 - 1) minutes
      - let battle = start_fight(party, foes, pick(attack_kind), 1d2 == 1)
      - while: not battle.over
        do:
          - let fighter = pick(battle.party_left + battle.enemies_left)
          - if: fighter.can_act and len(actions(fighter, fight)) > 0
            then: use(pick(actions(fighter, fight)))
          - if: not battle.over
            then: fight_turn(battle)
      - return finish_fight(battle)
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = tmp_path_factory.mktemp("trials") / "trials.yaml"
    pack.write_text(TRIALS, encoding="utf-8")
    return rulewright.load(pack)


CHANCES = {
    "overcomes(powers.brain_wash, 13)": Fraction(1),
    "overcomes(powers.brain_wash, 13, 4)": Fraction(3, 4),
    # 10 to 20 on a d20 that is thrown again under 3.
    "overcomes(powers.daze, 100)": Fraction(11, 18),
    "overcomes(powers.de_mutate, 100)": Fraction(11, 18),
    "overcomes(powers.dimension_gate, 100)": Fraction(3, 5),
    # The goal is reached, or else 13 to 20 on the d20 of damage.
    "overcomes(powers.earthquake, 20)": Fraction(1, 2) + Fraction(1, 2) * Fraction(8, 20),
    # 10 to 20 on a d20 that is thrown again under 6.
    "overcomes(powers.fire, 50)": Fraction(3, 4) * Fraction(11, 15),
    "overcomes(powers.friend, 15)": Fraction(4, 5),
    # Level 3 adds 20, so 8 to 20 will do.
    "overcomes(powers.gas, 100, 3)": Fraction(13, 20),
    "overcomes(powers.hammer_hand, 12)": Fraction(4, 10),
    "overcomes(powers.ice, 35)": Fraction(3, 4) * Fraction(7, 10),
    # 5 to 10 on a d10 that is thrown again on a 1.
    "overcomes(powers.itch, 100)": Fraction(6, 9),
    "overcomes(powers.paralyze, 50)": Fraction(11, 15),
    "bolt_kills()": Fraction(3, 4) * Fraction(1, 2),
}

STARRED = [
    *range(1, 9),
    *(13, 22, 24, 25, 26, 29, 37, 41, 43, 46, 47, 52, 53, 54, 56, 58, 63, 67, 69, 71, 76, 77, 78, 80, 86, 88),
    *(90, 93, 96, 99),
]


def test_the_powers_that_cannot_be_doubled_are_those_that_the_book_stars(game):
    assert list(game.run("sorted(power.number for power in powers if not power.doubles)").result) == STARRED


def test_a_power_overcomes_a_foe_as_often_as_worked_out_by_hand(game):
    # One question covers every case, each picked by a die, since a question is slow to prepare.
    calls = list(CHANCES)
    question = "".join(
        f"({place} if {call} else -1) if 1d{len(calls) - place} == 1 else " for place, call in enumerate(calls)
    )
    odds = game.odds(question + "-1")
    assert {call: odds[place] * len(calls) for place, call in enumerate(calls)} == CHANCES


def test_fights_with_any_mix_of_powers_come_to_an_end(game):
    outcomes = {game.run("brawl()", seed=seed).result for seed in range(300)}
    assert outcomes == {"won", "unconscious", "killed", "escaped"}
