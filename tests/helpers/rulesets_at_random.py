"""Hypothesis strategies for small rulesets. Every form that the language gains belongs among these steps."""

import json

from hypothesis import strategies as st

NUMBERS = [
    *("scar(who=hero)", "scar(1d2, who=foe, depth=n % 2)", "grid(1d2, 1d3)", "grid(n, hero.hp)", "grid(1d2)[1]"),
    *("1", "2", "n", "1d2", "1d3", "d[0,2]", "2d2kh1", "1d2ro1", "(1d2)d2", "1d2 - 1", "pick([0, 1, 3])"),
    *("hero.hp", "foe.hp", "base(hero.hp)", "hero.guard", "hero[pick([hp, luck])]", "world.count", "roll(hero.blow)"),
    *("chart()", "chart(1 + n % 3)", "helper(1)", "len(every(being))", "len(hero.traits)", "draw([1, 2, 3], 1)[0]"),
    *("sum(1d2 for x in [hero, foe] if x.standing)", "max(faces(2d2))", "floor(now / 1 round)", "roster.pet.hp"),
    *("len(ray(hero.at, cell(3, 1), 1d2))", "floor(average(hero.blow) or 0)", "len(roster)"),
    *("uses_left(hero.swing)", "distance(hero.at, foe.at)", "len(path(maps.room, hero.at, foe.at) or [])"),
    *("shuffle([hero, foe])[0].hp", "shuffle([2, 3])[0]", "draw([2, 3], 1)[0]", "pick(crowd).luck", "crowd[0].hp"),
    *("(pick([1, none]) or 2)", "len(shuffle([true, false])[1:])", "sum(shuffle([1, 0])[1:])", "copy(ghost()).hp"),
    *("ghost().hp", "len(copy(foe).traits)", "world.omen", "(pick([hero, none]) or foe).hp"),
    *("len(crowd where it.hp >= 1d2)", "max(crowd by it.hp + 1d2).hp", "full - hero.cover", "missing(foe)"),
    *(
        "throw(2d2).lowest",
        "again(throw(2d2), []).total",
        "pushed(throw(2d2, name='skill')).highest",
        "stepped(hero.die, 1d2, [1, 2, 3]).sides",
    ),
    *(
        "roll(altered(hero.die, count=1d2, bonus=-1))",
        "roll_symbols(fate=1d2).boon",
        "roll_symbols(fate=1, doom=1).bane",
    ),
    *("hero.grudges[foe]", "sum(hero.grudges.values)", "len([1d2 to 1, 1d2 to 2])", "world.tally[pick(cover)][0]"),
]
TESTS = [
    *("stepped(hero.die, 1d2 - 1, [2, 3]) == d2", "throw(hero.die) == hero.cup"),
    "tick(start_clock('Alarm', 2), 1d3)",
    *("1d2 == 1", "1d3 >= 2", "hero.standing", "foe.hp < hero.hp", "n > 1", "hero.has(traits.ward)"),
    *("hero.standing and 1d2 == 2", "1d2 == 1 or foe.standing", "any(1d2 == 1 for x in every(being))"),
    *("shuffle([true, false])[0]", "pick(crowd) == hero", "hero.cover == none", "pick([foe, none]) != none"),
    *("any(crowd where it.luck > 0)", "hero.cover + 1d2 - 1 >= full", "max(hero.cover, pick(cover)) > half"),
    *("foe in hero.grudges", "(x to 1d2 for x in shuffle(crowd)) == [hero to 1, foe to 2]"),
]
TEXTS = ["${hero.traits}", "${foe}", "${crowd} and ${every(being)[-1]}", "${crowd[-1]}", "${hero.cover}, ${n > 1}"]
TEXTS += ["${hero.grudges}"]
WHO = ["hero", "foe"]
TRAITS = ["ward", "thorns", "poison", "frenzy", "dodge", "echo", "sting", "watchful", "mournful"]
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
    _line('grant traits.{}(title=pick(["Up", "Down"])) to {}', st.sampled_from(["vow", "boon"]), who),
    _line("{} turn for {}", st.sampled_from(["start", "end"]), who),
    _line("{}.swing({})", who, who),
    _line("take_turn({})", who),
    _line("foe = new being(hp={})", number),
    _line("{}.at = pick(maps.room.cells)", who),
    st.sampled_from(["wait 1 round", "wait 1d2 rounds", "end turn", "rewind 1 round", "foe = copy(hero)", "summon()"]),
    st.sampled_from(["begin_moment()", "forget_before(every(being))"]),
    st.sampled_from(["end fight", "end fight for foe", "revoke hero.traits", "revoke first(foe.traits)"]),
    st.sampled_from(["foe = copy(roster[stray()])", "hero.swing()", "remove every(being)[2:]"]),
    test.map(lambda condition: {"require": condition}),
    st.sampled_from(["crowd = shuffle(crowd)", "crowd = draw(every(being), 2)", "crowd += [new_one()]"]),
    st.sampled_from(["foe = pick(crowd)", "foe = copy(ghost())", "remove new_one()", "world.omen += 1d2"]),
    _line("grant traits.{} to new_one(){}", trait, st.sampled_from(LASTING)),
    st.sampled_from(["hero.cover = none", "hero.cover = pick(cover)", "take_cover(hero)", "choose(crowd)"]),
    st.sampled_from(["crowd = line_up(crowd)", "n += sum(spread(n))", "hero.sweep()"]),
    st.sampled_from(["hero.cover -= 1d2", "crowd = sorted(crowd by it.cover)"]),
    st.sampled_from(["hero.cup = throw(hero.die)", "hero.cup = pushed(hero.cup)", "hero.die = altered(d2, count=1d2)"]),
    _line("hero.grudges[{}] += {}", st.sampled_from(["foe", "pick(crowd)", "new_one()"]), number),
    st.sampled_from(["hero.grudges -= [foe]", "crowd[1d2 - 1] = foe", "world.tally[pick(cover)][0] = 1d2"]),
)


def _compound(inner):
    body = st.lists(inner, min_size=1, max_size=3)
    leaving = st.sampled_from(
        [[], [], [{"if": "1d2 == 1", "then": "break"}], [{"if": "n > 2", "then": "return EARLY"}]]
    )
    loop = st.builds(lambda steps, last: steps + last, body, leaving)
    return st.one_of(
        st.fixed_dictionaries({"if": test, "then": body}, optional={"else": body}),
        st.fixed_dictionaries({"for": st.just("i"), "in": st.sampled_from(["1..2", "1..1d2"]), "do": loop}),
        st.fixed_dictionaries({"while": st.just("1d2 == 1"), "do": loop}),
        st.fixed_dictionaries({"match": number, "cases": st.fixed_dictionaries({"1": body, "2+": body})}),
    )


def _procedure(steps, result):
    opening = ["let hero = new being(hp=3)", "let foe = new being(hp=2, at=cell(1, 1))", "let n = 0"]
    gives, value = result
    early = {"int": "n", "bool": "n > 3", "text": "'early'"}[gives]
    steps = json.loads(json.dumps(steps).replace("EARLY", early))
    return {"gives": gives, "steps": [*opening, "let crowd = [hero, foe]", *steps, f"return {value}"]}


def _ruleset(**procedures):
    return FIXED + "".join(f"  {name}: {json.dumps(procedure)}\n" for name, procedure in procedures.items())


totals = st.one_of(number, st.just("hero.hp - foe.hp + n"), st.just("hero.hp + world.count"))
results = st.one_of(
    totals.map(lambda value: ("int", f"clamp({value}, -2, 4)")),
    st.just(("int", "settled()")),
    test.map(lambda value: ("bool", value)),
    st.sampled_from(TEXTS).map(lambda value: ("text", f'"{value}"')),
)
steps = st.lists(st.recursive(one_line, _compound, max_leaves=4), min_size=2, max_size=6)
procedures = st.builds(_procedure, steps, results)
helpers = st.sampled_from(
    ["k + 1d2", "k if 1d2 == 1 else 0", "k", "0 if k > 2 or 1d2 == 1 else 1 + helper(k + 1)"]
).map(lambda value: {"params": {"k": "int"}, "gives": "int", "steps": f"return {value}"})
rulesets = st.builds(_ruleset, helper=helpers, main=procedures)

# Odds renumber, drop and prune sheets. Among all the steps above, those that could tell seldom meet.
ON_SHEETS = [
    *("crowd = shuffle(crowd)", "n += shuffle([1, 2])[0]", "n += shuffle([2, 3])[0]", "n += crowd[0].hp"),
    *("n += len([1, 1][:1 if shuffle([true, false])[0] else 2])", "n += shuffle([1, 0])[0]", "foe = pick(crowd)"),
    *("grant traits.mournful to new_one() for 1d2 rounds", "grant traits.watchful to hero", "wait 1d2 rounds"),
    *("crowd = [hero, new_one()]", "remove new_one()", "summon()", "foe = copy(ghost())", "foe = new being(hp=1d2)"),
    *("choose(crowd)", "take_cover(foe)", "crowd = line_up(crowd)", "hero.sweep()"),
    *("hero.grudges[pick([foe, new_one()])] += 1", "foe = first(hero.grudges.keys) or foe"),
]
ABOUT_SHEETS = [("int", "n + foe.hp + settled()"), ("text", '"${n}, ${foe}, ${crowd}"'), ("bool", "foe.hp > n")]
rulesets_on_sheets = st.builds(
    _ruleset,
    helper=helpers,
    main=st.builds(
        _procedure, st.lists(st.sampled_from(ON_SHEETS), min_size=4, max_size=6), st.sampled_from(ABOUT_SHEETS)
    ),
)
rulesets_with_two_questions = st.builds(_ruleset, helper=helpers, main=procedures, other=procedures)

FIXED = """
format: 1
id: generated
include: [clocks]
clock:
  units: {round: 1}
  periods: [turn ends with fight, fight]
  past: {keeps: 1 round, while: "any(x.has(traits.echo) for x in every(being))"}
types:
  cover: none < half < full
dice:
  fate: {sides: [boon, 2 bane]}
  doom: {sides: [blank, bane], cancels: {bane: boon}}
maps:
  room: {rows: ["..", ".."], legend: {".": floor}}
sheets:
  world:
    fields:
      count: {type: int, default: 0, max: 3}
      tally: {type: mapping of cover to list of int, default: {none: [0], half: [1], full: [2]}}
      unread: {type: int, default: 0}
      omen: {type: int, default: 0, max: 2, secret: true}
    triggers:
      - {when: any lost, if: event.holding is traits.mournful, steps: world.count += 1}
  being:
    fields:
      hp: {type: int, min: 0, max: 4}
      luck: {type: int, default: 0, min: 0, max: 2, secret: owner}
      cover: {type: cover, default: half}
      grudges: {type: mapping of being to int, default: {}}
      guard: {type: int, default: 0}
      blow: {type: dice, default: 1d2 + guard}
      die: {type: dice, default: 1d2}
      cup: {type: throw, default: throw(0d2)}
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
      sweep:
        params:
          targets: {type: list of being, from: every(being), count: 1 + luck..2, detail: "${it.hp} left"}
        steps: {for: target, in: targets, do: "hurt(target, 1)"}
      rest:
        tags: [fight]
        worth: 3 - hp
        steps: hp += 1
roster:
  pet: {sheet: being, hp: 1d2}
  ox: {sheet: being, hp: 4}
tables:
  stray: {roll: 1d2, gives: roster of being, rows: {1: pet, 2: ox}}
  scar:
    params: {who: being, depth: {type: int, default: 1d2 - 1}}
    roll: 1d2 + depth
    gives: int
    rows: {1: who.hp, 2+: {value: depth, steps: "hurt(who, 1d2)"}}
  grid:
    gives: int
    across: [1, 2-3]
    outside: clamp
    rows: {1: [0, 1d2], 2: {value: [2, 3], steps: world.count += 1}}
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
        modifies: [{field: guard, add: 1}, {field: hp, add: 1, group: wards}, {field: "grudges[holder]", add: 1}]
      thorns:
        triggers:
          - {when: holder is target of damage, steps: event.amount += 1d2 - 1}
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
      vow: {named_by: title, state: {title: text}, stack: refuse}
      boon: {based_on: vow, stack: refresh}
      mournful: {}
      watchful:
        triggers:
          - {when: any lost, steps: world.count += 1}
          - {when: any gained, if: event.sheet != holder, steps: holder.luck += 1}
          - {when: any using, steps: world.omen += 1}
procedures:
  pushed: {params: {cup: throw}, value: "again(cup, cup.faces where it < 2)"}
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
  missing:
    params: {who: being}
    value: 4 - who.hp
  new_one:
    steps: return new being(hp=1)
  ghost:
    steps:
      - let shade = new being(hp=1d2 + 1)
      - remove shade
      - return shade
  take_cover:
    params: {who: being}
    steps:
      - {ask: taken, from: shuffle(cover), default: none}
      - who.cover = taken
  choose:
    params: {crowd: list of being}
    steps:
      - {ask: chosen, from: "crowd + [none]", default: "pick([crowd[0], none])"}
      - {if: chosen != none, then: "hurt(chosen, 1)"}
  line_up:
    params: {crowd: list of being}
    steps:
      - {ask: line, from: crowd, count: len(crowd), ordered: true, default: shuffle(crowd), detail: "${it.hp}"}
      - return line
  spread:
    params: {most: int}
    steps:
      - {ask: taken, from: 1..3, count: 1..most, default: "draw([3, 2, 1], 1d2)"}
      - return taken[:1]
  settled:
    steps:
      - wait 1d2 rounds
      - return world.count
"""
