"""Questions on which the shortcuts of exact odds could give a wrong answer. Each right value is worked out by hand."""

import json
import re
from fractions import Fraction

import pytest

import rulewright
from rulewright.base import limits
from rulewright.checker.query import check_call
from rulewright.cli import main
from rulewright.engines.exact.calculation import Calculation

HALF = Fraction(1, 2)
RULES = """
clock:
  units: {round: 1}
sheets:
  world:
    fields:
      burnt_out: {type: int, default: 0}
    triggers:
      - {when: any lost, steps: world.burnt_out += 1}
  goblin:
    fields:
      hp: {type: int, default: 3}
      guard: {type: int, default: 0}
      blow: {type: dice, default: 1d2 + guard}
      luck: {type: int, default: 0}
catalogs:
  states:
    held_by: goblin
    entries:
      lit: {}
procedures:
  shuffles:
    params: {party: list of goblin}
    steps:
      - let order = shuffle(party)
      - let cards = shuffle([2, 3])
      - let truths = shuffle([true, false])
      - let bits = shuffle([1, 0])
      - let scout = new goblin()
      - remove party[0]
      - scout.hp -= 1d2
      - return "${sum(cards)} ${sorted(bits)} ${sorted(truths)} ${order[0].hp + order[1].hp + scout.hp > 0}"
  torch:
    steps:
      - grant states.lit to new goblin() for 2 rounds
      - wait 1d4 rounds
      - return world.burnt_out
  second:
    steps:
      - let first = new goblin()
      - let second = new goblin()
      - let hit = 1d2
      - return "${second} takes ${hit}"
  last:
    steps:
      - {for: i, in: 1..1d2, do: remove new goblin()}
      - let hit = 1d2
      - let imp = new goblin()
      - return "${imp}"
  refuses:
    steps:
      - let first = new goblin()
      - let second = new goblin()
      - let third = new goblin()
      - remove third
      - let hit = 1d2
      - let fourth = new goblin()
      - require: hit == 1
        else: ${second} and ${fourth} flee.
  many:
    steps:
      - while: 1d2 == 1
        do:
          - let imp = new goblin()
          - {require: 1d2 == 1, else: "${imp} flees."}
          - remove imp
      - return 1
  twin:
    steps:
      - let a = new goblin()
      - remove a
      - return copy(a).hp + 1d2
  depth: {params: {n: int}, gives: int, steps: return 0 if n == 0 else 1 + depth(n - 1)}
  gamble: {params: {n: int}, gives: int, steps: return 0 if n == 0 else 1d1 + gamble(n - 1)}
  spin:
    steps:
      - {if: 1d2 == 1, then: return 1}
      - {while: true, do: world.burnt_out = 0}
  circle:
    steps:
      - {if: 1d2 == 1, then: return 1}
      - {while: 1d6 > 0, do: world.burnt_out = 0}
      - return 2
"""


@pytest.fixture
def rules(write):
    return rulewright.load(write(RULES))


@pytest.mark.parametrize(
    ("call", "right"),
    [
        ("shuffles([new goblin(), new goblin()])", {"5 0, 1 false, true true": 1}),
        ("torch", {0: Fraction(1, 4), 1: Fraction(3, 4)}),
        ("second", {"goblin 2 takes 1": HALF, "goblin 2 takes 2": HALF}),
        ("last", {"goblin 2": HALF, "goblin 3": HALF}),
        ("twin", {4: HALF, 5: HALF}),
    ],
)
def test_odds_are_those_of_play(rules, call, right):
    assert dict(rules.odds(call)) == right
    assert set(rules.simulate(call, runs=60, seed=1)) == set(right)


def test_a_refusal_names_sheets_as_play_does(rules):
    assert [(each.summary, p) for each, p in rules.odds("refuses").refusals.items()] == [
        ("goblin 2 and goblin 4 flee.", HALF)
    ]


def test_a_number_in_a_refusal_leaves_a_loop_exact(rules):
    """It ends well with 1/2, and goes round with 1/4."""
    odds = rules.odds("many")
    assert (dict(odds), odds.unresolved) == ({1: Fraction(2, 3)}, 0)


def test_a_campaign_numbers_sheets_in_its_odds_as_in_its_steps(write, tmp_path):
    with rulewright.Campaign.new(tmp_path / "c.rw", write(RULES)) as campaign:
        campaign.do("twin")
        assert {each["value"] for each in campaign.odds("last")["outcomes"]} == {"goblin 4", "goblin 5"}


@pytest.mark.parametrize(
    ("call", "code", "chance"),
    [
        ("depth(60 + 1d10)", "limit-calls", Fraction(7, 10)),  # depth(64) is the first to need 65 calls
        ("gamble(1d2 * 40)", "limit-calls", HALF),
        ("spin", "limit-steps", HALF),
        ("circle", "limit-steps", HALF),
    ],
)
def test_odds_name_the_limit_that_play_would_meet(rules, write, capsys, call, code, chance):
    odds = rules.odds(call)
    assert [(limit.code, p) for limit, p in odds.limits.items()] == [(code, chance)]
    assert odds.unresolved == chance
    assert main(["odds", str(write(RULES)), call]) == 0
    assert code in capsys.readouterr().out
    main(["odds", str(write(RULES)), call, "--json"])
    assert [(each["code"], each["p"]) for each in json.loads(capsys.readouterr().out)["limits"]] == [
        (code, str(chance))
    ]


def test_the_budget_counts_the_rules_between_throws(write, monkeypatch):
    """500 outcomes of 1,023 calls each count as 0.4 s."""
    monkeypatch.setattr(limits, "ODDS_SECONDS", 0.2)
    lines = [f"  f{n}: {{params: {{k: int}}, steps: return f{n - 1}(k) + f{n - 1}(k + 1)}}" for n in range(1, 10)]
    heavy = " + ".join(f"k * {n}" for n in range(2, 20))
    rules = rulewright.load(
        write(
            f"procedures:\n  f0: {{params: {{k: int}}, steps: return {heavy}}}\n"
            + "\n".join(lines)
            + "\n  light: {steps: [let k = 1d500, return k % 2 + 1d2]}"
            + "\n  heavy: {steps: [let k = 1d500, return f9(k) % 2 + 1d2]}"
        )
    )
    assert sum(rules.odds("light").values()) == 1
    with pytest.raises(rulewright.Error, match="limit-states"):
        rules.odds("heavy")


def test_a_state_with_much_inside_it_uses_up_the_budget_sooner(write):
    rules = rulewright.load(
        write("""
        sheets: {hoard: {fields: {coins: list of number, a: int, b: int}}}
        procedures:
          endless:
            params: {size: int}
            steps:
              - let h = new hoard(coins=(n / 7 for n in 1..size), a=0, b=0)
              - {while: h.a >= 0, do: [h.a += 1d2, h.b += 1d3]}
              - return h.b + len(h.coins)
        """)
    )

    def states(size):
        with pytest.raises(rulewright.Error, match="limit-states") as caught:
            Calculation(rules._rules, {}, check_call(rules._rules, f"endless({size})")).odds(effort=0.01)
        return int(re.search(r"after ([\d,]+) states", str(caught.value))[1].replace(",", ""))

    assert states(1) > 20 * states(300)
