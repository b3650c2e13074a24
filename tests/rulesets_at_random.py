"""Hypothesis strategies for small rulesets. Every form that the language gains belongs among these steps."""

import json

from hypothesis import strategies as st

NUMBERS = [
    *("1", "2", "n", "1d2", "1d3", "d[0,2]", "2d2kh1", "1d2ro1", "(1d2)d2", "1d2 - 1", "pick([0, 1, 3])"),
    *("hero.hp", "foe.hp", "base(hero.hp)", "hero.guard", "hero[pick([hp, luck])]", "world.count", "roll(hero.blow)"),
    *("chart()", "chart(1 + n % 3)", "helper(1)", "len(every(being))", "len(hero.traits)", "draw([1, 2, 3], 1)[0]"),
    *("sum(1d2 for x in [hero, foe] if x.standing)", "max(faces(2d2))", "floor(now / 1 round)", "roster.pet.hp"),
    *("len(ray(hero.at, cell(3, 1), 1d2))", "floor(average(hero.blow) or 0)", "len(roster)"),
    *("uses_left(hero.swing)", "distance(hero.at, foe.at)", "len(path(maps.room, hero.at, foe.at) or [])"),
]
TESTS = [
    *("1d2 == 1", "1d3 >= 2", "hero.standing", "foe.hp < hero.hp", "n > 1", "hero.has(traits.ward)"),
    *("hero.standing and 1d2 == 2", "1d2 == 1 or foe.standing", "any(1d2 == 1 for x in every(being))"),
]
WHO = ["hero", "foe"]
TRAITS = ["ward", "thorns", "poison", "frenzy", "dodge", "echo", "sting"]
LASTING = ["", " for 1 round", " for 1d2 rounds", " for 1 turn", " for 2 turns of foe", " until turn starts"]
LASTING += [" until next turn ends", " until next turn of foe ends"]

number, test, who, trait = map(st.sampled_from, (NUMBERS, TESTS, WHO, TRAITS))


def _line(template, *parts):
    return st.tuples(*parts).map(lambda words: template.format(*words))


one_line = st.one_of(
    _line("n = {}", number),
    _line("n += {}", number),
    _line("{}.hp -= {}", who, number),
    _line("{}.luck += {}", who, number),
    _line("world.unread += {}", number),
    _line("hurt({}, {})", who, number),
    _line("grant traits.{} to {}{}", trait, who, st.sampled_from(LASTING)),
    _line("grant traits.{} to {}{}", trait, who, st.sampled_from(LASTING)),
    _line("revoke traits.{} from {}", trait, who),
    _line("{} turn for {}", st.sampled_from(["start", "end"]), who),
    _line("{}.swing({})", who, who),
    _line("take_turn({})", who),
    _line("foe = new being(hp={})", number),
    _line("{}.at = pick(maps.room.cells)", who),
    st.sampled_from(["wait 1 round", "wait 1d2 rounds", "end turn", "rewind 1 round", "foe = copy(hero)", "summon()"]),
    st.sampled_from(["end fight", "end fight for foe", "revoke hero.traits", "revoke first(foe.traits)"]),
    st.sampled_from(["foe = copy(roster[stray()])", "hero.swing()", "remove every(being)[2:]"]),
    test.map(lambda condition: {"require": condition}),
)


def _compound(inner):
    body = st.lists(inner, min_size=1, max_size=3)
    leaving = st.sampled_from([[], [], [{"if": "1d2 == 1", "then": "break"}], [{"if": "n > 2", "then": "return n"}]])
    loop = st.builds(lambda steps, last: steps + last, body, leaving)
    return st.one_of(
        st.fixed_dictionaries({"if": test, "then": body}, optional={"else": body}),
        st.fixed_dictionaries({"for": st.just("i"), "in": st.sampled_from(["1..2", "1..1d2"]), "do": loop}),
        st.fixed_dictionaries({"while": st.just("1d2 == 1"), "do": loop}),
        st.fixed_dictionaries({"match": number, "cases": st.fixed_dictionaries({"1": body, "2+": body})}),
    )


def _ruleset(steps, helper, result):
    opening = ["let hero = new being(hp=3)", "let foe = new being(hp=2, at=cell(1, 1))", "let n = 0"]
    main = {"gives": "int", "steps": [*opening, *steps, f"return clamp({result}, -2, 4)"]}
    return FIXED + f"  helper: {json.dumps(helper)}\n  main: {json.dumps(main)}\n"


rulesets = st.builds(
    _ruleset,
    st.lists(st.recursive(one_line, _compound, max_leaves=4), min_size=2, max_size=6),
    st.sampled_from(["k + 1d2", "k if 1d2 == 1 else 0", "k", "0 if k > 2 or 1d2 == 1 else 1 + helper(k + 1)"]).map(
        lambda value: {"params": {"k": "int"}, "gives": "int", "steps": f"return {value}"}
    ),
    st.one_of(number, st.just("hero.hp - foe.hp + n"), st.just("hero.hp + world.count")),
)

FIXED = """
format: 1
id: generated
clock:
  units: {round: 1}
  periods: [turn ends with fight, fight]
  past: {keeps: 1 round, while: "any(x.has(traits.echo) for x in every(being))"}
maps:
  room: {rows: ["..", ".."], legend: {".": floor}}
sheets:
  world:
    fields:
      count: {type: int, default: 0, max: 3}
      unread: {type: int, default: 0}
  being:
    fields:
      hp: {type: int, min: 0, max: 4}
      luck: {type: int, default: 0, min: 0, max: 2}
      guard: {type: int, default: 0}
      blow: {type: dice, default: 1d2}
      at: {type: cell, default: "cell(0, 0)"}
    derived:
      standing: hp > 0
    actions:
      swing:
        tags: [fight]
        uses: 2 per turn
        params:
          target: {type: being, from: every(being)}
        steps: hurt(target, roll(blow))
      rest:
        tags: [fight]
        worth: 3 - hp
        steps: hp += 1
roster:
  pet: {sheet: being, hp: 1d2}
  ox: {sheet: being, hp: 4}
tables:
  stray: {roll: 1d2, gives: roster of being, rows: {1: pet, 2: ox}}
  chart:
    roll: 1d3
    gives: int
    rows: {1-2: 1, 3: 1d2 + 1}
events:
  damage:
    fields: {target: being, amount: int}
catalogs:
  traits:
    held_by: being
    fields:
      barb: {type: dice or none, default: none}
    defaults:
      stack: refresh
      actions:
        jab:
          only_if: self.barb != none
          tags: [fight]
          uses: 1 per any turn
          requires: must_be_lucky(holder)
          worth: 4
          steps: world.count += roll(self.barb)
    entries:
      sting: {barb: 1d2}
      ward:
        stack: separate
        modifies: [{field: guard, add: 1}, {field: hp, add: 1, group: wards}]
      thorns:
        triggers:
          - {when: damage, if: event.target == holder, steps: event.amount += 1d2 - 1}
      poison:
        triggers:
          - {every: 1 round, steps: holder.hp -= 1d2}
          - {when: lost, steps: world.count += 1}
      frenzy:
        stack: refuse
        actions:
          rage: {tags: [fight], uses: 1 per 2 rounds, worth: 2, steps: world.count += 1d2}
        triggers:
          - {when: ended turn, steps: holder.luck += 1}
      dodge:
        actions:
          duck: {when: damage, if: event.target == holder, uses: 1 per turn, steps: event.amount -= 1d2}
      echo: {}
procedures:
  hurt:
    params: {target: being, amount: int}
    steps:
      - let hit = emit damage(target=target, amount=amount)
      - target.hp -= max(0, hit.amount - target.guard)
  must_be_lucky:
    params: {who: being}
    steps:
      - {require: who.luck > 0 or who.hp > 2, else: "${who} has ${who.hp}."}
  take_turn:
    params: {who: being}
    steps:
      - {ask: move, from: "actions(who, fight)"}
      - use(move)
  summon:
    steps:
      - let imp = new being(hp=1d2)
      - grant traits.poison to imp
      - hurt(imp, 1)
      - world.count += imp.hp
      - remove imp
"""
