"""Ringwielder's powers 51 to 100, mixed at random in fights where time may be turned back."""

from fractions import Fraction

import pytest

import rulewright

MIXED = """\
format: 1
id: mixed
extends: ringwielder
procedures:
  brawl:
    steps:
      - let party = (new character(level=1d7, IN=15, gold=900, SP=1d20) for each in 1..(1d3))
      - let foes = (new monster(score=3d20, kinds=[pick(creature_kind)]) for each in 1..(1d3))
      - let pool = (power for power in powers if power.number > 50 or power.number in [24, 25, 26])
      - for: fighter
        in: every(creature)
        do:
          - for: power
            in: draw(pool, 5 if fighter is character else 1) + [powers.time_reversal]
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
  bolt_kills:
    steps:
      - let giant = new monster(score=300)
      - let lightning = grant powers.lightning to new character()
      - lightning.hurl_bolt(giant)
      - return not giant.alive
  ice_defeats:
    steps:
      - let ice = grant powers.ice to new character()
      - return ice.freeze(new monster(score=35))
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack") / "mixed.yaml"
    pack.write_text(MIXED, encoding="utf-8")
    return rulewright.load(pack)


def test_any_mix_of_powers_fights_to_an_end(game):
    outcomes = {game.run("brawl()", seed=seed).result for seed in range(200)}
    assert outcomes == {"won", "unconscious", "killed", "escaped"}


def test_chances_multiply_as_the_book_gives_them(game):
    assert game.odds("bolt_kills()")[True] == Fraction(3, 4) * Fraction(1, 2)
    assert game.odds("ice_defeats()")[True] == Fraction(3, 4) * Fraction(7, 10)
