# What the second release added to format 1.
format: 1
id: forms
include: [clocks]

clock:
  units: {round: 1}
  past: {keeps: 5 rounds}
types:
  cover: none | half | full
  grade: poor < fair < good
  mood: {members: [very angry, calm], ordered: true}
dice:
  omen: {sides: [blank, sun, 2 moon, sun + moon], cancels: {moon: sun}}
events:
  shove: {fields: {pusher: pc, pushed: pc}}
sheets:
  pc:
    fields:
      cover: {type: cover, default: none}
      marks: {type: mapping of grade to list of int, default: {fair: [1, 2]}}
    derived:
      stocked: len(catalogs.items)
    triggers:
      - {when: holder is pushed of shove, steps: cover = none}
      - {when: holder's shove, steps: cover = full}
  world:
    fields:
      place: {type: map of text, default: maps.yard}
    display:
      map: place
      lay_out: world.place = it
      terrain: '"#" if here == cell(0, 0) else ""'
  fighter:
    extends: pc
    fields:
      wounds: {type: int, default: 0}
      at: {type: cell or none, default: none}
    display:
      bars:
        Health:
          value: 6 - wounds
          max: 6
          damage: self.wounds += amount
          healing: self.wounds -= amount
      side: cover
      down: wounds >= 6
      badges: [items.axe]
      main: [wounds]
      sections:
        Belongings: [stocked, items]
      at: at
      put: self.at = here
      move: walk
    actions:
      walk:
        params: {goal: cell}
        reach: reachable(maps.yard, cell(0, 0), 1)
        covers: "[goal]"
        steps: self.at = goal
  brawl:
    shown: false
    fields:
      fighters: list of fighter
      turns: {type: int, default: 0}
    fight:
      if: len(fighters) > 0
      order: fighters
      acting: fighters[turns % len(fighters)]
      round: 1 + floor(turns / len(fighters))
      over: turns > 9
      winner: fighters[0]
      start: start_brawl
      turn: next_turn
      play: next_turn
      end: end_brawl
maps:
  yard: {rows: "..#", legend: {".": floor, "#": wall}}
wording:
  words: {half: [partial]}
  units: {amount: {drop: 1, dose: 10}}
  lists:
    salves:
      called: [balm]
      notes: [smell]
      columns:
        soothes:
          headings: [strength]
          unit: amount
          patterns:
            mild | weak: 1
            <soothes> ...:
            magic: {fills: {soothes: 9}, unplayed: There is no magic.}
        doses: {type: int}
        taste: {unplayed: Nobody tastes it.}
      otherwise: {soothes: <doses> doses, modern: if worded}
catalogs:
  vows:
    named_by: words
    state: {words: text}
    derived: {worth: 2 + 3}
    display: {bars: {Worth: {value: self.worth, max: 10, fills: true, mark: return, clear: return}}}
    entries: {vow: {}}
  items:
    held_by: pc
    summary:
      - ${self.name} can be carried.
      - {if: self == items.axe, say: It is sharp.}
    entries: {rope: {}, axe: {}}
  salves:
    held_by: fighter
    fields:
      soothes: {type: int or none, default: none}
      modern: {type: bool, default: false}
    defaults:
      modifies:
        - {field: wounds, only_if: self.soothes != none, add: -self.soothes}
      triggers:
        - {every: 1 round, only_if: self.soothes == none, steps: holder.wounds += 1}
    balance: {call: "salve.modern or 1d2 == 1", vary: salve, count: "true", like: [soothes, uses]}
    entries: {balm: {soothes: 1}, nettle: {}}
  honours:
    held_by: pc
    entries:
      medal: {modifies: [{field: "marks[fair]", add: [9]}]}
  charms:
    fields: {luck: {type: int, default: 0, resets: [times]}, times: {type: int, default: 1}}
    effects: [luck]
    checks: [{if: self.luck >= 0, at: luck, severity: warning}]
    entries: {clover: {luck: 1, times: 4}, sprig: {based_on: clover}, penny: {based_on: clover, luck: 1}}
tables:
  omen: {roll: 1d2, by: players, group: Oracles, shown: false, rows: [crow, dove]}
  ambush:
    params: {who: pc}
    gives: int
    across: [1, 2+]
    rows:
      1: {value: [3, 4], steps: who.cover = full}
procedures:
  best_odd:
    shown: false
    params: {numbers: list of int}
    value: max(numbers where it % 2 == 1 by -it)
  covered:
    params: {behind: bool}
    gives: cover
    steps: return half if behind else none
  halved:
    params:
      amount: {type: int, requires: [amount >= 0, {if: amount % 2 == 0, else: It is odd.}]}
    steps: return amount / 2
  start_brawl:
    params: {fighters: list of fighter}
    steps: return new brawl(fighters=fighters)
  next_turn:
    params: {scene: brawl}
    steps: scene.turns += 1
  end_brawl:
    params: {scene: brawl}
    steps: remove scene

studies:
  halves:
    call: halved(2 * thrown) + extra
    first: [let thrown = 1d4]
    given: thrown > 1
    measures: {halvings: tally(halved)}
    versus: [thrown]
    vary: [extra=0..1]
    runs: 200
    seed: 1
    wants:
      - {chance: result - extra == 4, from: 30%, to: 0.4}
      - {mean: halvings, from: 1, to: 1}
examples:
  - name: a table may have parameters, steps and two keys
    steps:
      - let hero = new pc()
      - expect ambush(1, 5, who=hero) == 4 and hero.cover == full
  - name: a holding may have a name of its own
    steps:
      - let hero = new pc()
      - grant vows.vow(words="Silence") to hero
      - let vow = grant vows.vow(words="Poverty") to hero
      - expect vow.name == "Poverty" and len(hero.vows) == 2
  - name: a piece of the library
    steps:
      - expect tick(start_clock("Alarm", 4), 4)
  - name: the short forms
    steps:
      - expect best_odd([8, 5, 3]) == 3 and any(1..3 where it > 2)
      - let pair = [new pc(cover=half), new pc(cover=half)]
      - emit shove(pusher=pair[0], pushed=pair[1])
      - expect pair[0].cover == full and pair[1].cover == none
  - name: dice are values, a throw is kept, and symbols cancel
    dice: [2, 6, 1, 4, 3, 5, 2, 3]
    steps:
      - let die = altered(stepped(d6, 1, ladder=[6, 8]), count=2, bonus=1, explodes=true)
      - expect die == 2d8! + 1 and [die.count, die.sides, die.bonus] == [2, 8, 1] and die.explodes
      - let cup = again(again(throw(3d6, name="cup"), [1]), keep=[6])
      - expect cup.faces == [6, 5, 3] and [cup.total, cup.highest, cup.lowest] == [14, 6, 3]
      - expect roll_symbols(omen=2) == symbols(moon=1)
  - name: a modifier changes one key
    steps:
      - let hero = new pc()
      - grant honours.medal to hero
      - expect hero.marks[fair] == [1, 2, 9] and base(hero.marks)[fair] == [1, 2]
  - name: a mapping has a value for each key, and one item can be changed
    steps:
      - let hero = new pc()
      - hero.marks[fair][0] += 4
      - expect hero.marks + [good to [3]] == [good to [3], fair to [5, 2]] and hero.marks[poor] == []
      - expect fair in hero.marks and hero.marks.keys == [fair] and len(hero.marks - [fair]) == 0
      - expect (g to 1 for g in grade).values == [1, 1, 1]
  - name: a choice may have an order
    steps: expect poor + 1 == fair and good + 1 == good and good - poor == 2 and mood[0] < calm
  - name: a field that is given anew resets the one that went with it
    steps: expect (charm.times for charm in charms) == [4, 4, 1]
  - name: a parameter has requirements of its own
    steps:
      - expect halved(6) == 3
      - {refused: halved(3), because: odd}
      - {refused: halved(-2), because: amount >= 0}
  - name: several come in the order of the list, unless they are ordered
    steps:
      - {ask: some, from: 1..4, count: 2, default: "[3, 1]", detail: "${it} gold"}
      - {ask: ranked, from: 1..4, count: 1..3, ordered: true, default: "[3, 1]"}
      - expect some == [1, 3] and ranked == [3, 1]
  - name: what is shown changes no rule
    steps:
      - let scene = start_brawl([new fighter()])
      - next_turn(scene)
      - expect scene.turns == 1
  - name: a member may be called none
    steps:
      - let hero = new pc()
      - expect hero.cover == none and none == hero.cover and hero.cover in [none, full]
      - hero.cover = half
      - expect hero.cover != none and hero.cover not in [none, full]
      - hero.cover = none
      - expect hero.cover == covered(false) and "${hero.cover}" == "none"
  - name: where no value would fit too, none is still no value
    steps:
      - let hero = new pc(cover=full)
      - let seen = hero.cover if 1 > 2 else none
      - expect (seen or half) == half
  - name: catalogs.NAME is every entry
    steps:
      - expect (new pc()).stocked == 2
  - name: a rewind stops where the rules say
    steps:
      - wait 1 round
      - let hero = new pc(cover=half)
      - begin_moment()
      - hero.cover = full
      - wait 1 round
      - expect forget_before([hero]) == 1 round
      - rewind 2 rounds
      - expect hero.cover == half and now == 1 round
