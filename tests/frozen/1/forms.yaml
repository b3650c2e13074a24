# Every form of format 1 that keep.yaml does not use.
format: 1
id: forms

clock:
  units: {round: 1, hour: 600 rounds}
  periods: [turn ends with fight, fight]
grid: {shape: square, diagonal: alternate, height: added}
maps:
  hall: {rows: ["...", ".#."], heights: ["002", "000"], legend: {".": floor, "#": pillar}}
types:
  mood: {members: [very angry, calm], origin: printed}

sheets:
  being:
    fields:
      name: {type: text, default: Nobody, secret: owner}
      pace: {type: int, default: 5, order: [times, add]}
      gold: {type: int, default: 5, shown: false}
    derived:
      reach: {value: pace / 2, type: number}
roster:
  rat: {sheet: being, name: Rat, pace: 3}
  ox: {sheet: being, name: Ox}
tables:
  weather: {roll: 1d6 + 1, outside: clamp, origin: restored, rows: {1-3: dry, 4-6: wet}}
  omens: {overlap: true, gives: int, rows: {"1, 3": 10, 2..3: 20, 9+: 30, 0 or less: 40, else: 50}}
  beasts: {roll: 1d2, gives: roster of being, rows: {1: rat, 2: ox}}

catalogs:
  arts:
    held_by: being
    fields:
      number: {type: int, unique: true}
      blow: {type: dice or none, default: none}
    checks:
      - {if: self.number > 0, severity: error}
      - {if: self.number < 100, severity: warning}
    defaults:
      stack: refresh
      actions:
        hit:
          only_if: self.blow != none
          tags: [fight]
          by: players
          uses: 1 per any turn
          requires: must_afford(holder, 1)
          worth: average(self.blow) or 1
          steps: holder.gold -= roll(self.blow)
    entries:
      jab: {number: 1, blow: 1d4}
      haste:
        number: 2
        stack: refuse
        uses: 10 rounds per fight
        modifies:
          - {field: pace, times: 3/2, round: down}
          - {field: pace, add: 1}
          - {field: reach, set: 9}
          - {holdings: arts, field: uses, times: 2, round: up, if: it.number == 1}
          - {field: gold, min: 1/2, max: 99, round: nearest}
      jinx:
        number: 3
        triggers:
          - {when: using, priority: 1, steps: event.cancelled = true}
          - {when: any ended fight, steps: revoke self}

procedures:
  must_afford:
    by: referee
    params: {who: being, price: int}
    steps:
      - require: who.gold >= price
        else: ${who.name} is short.

examples:
  - name: numbers and lists
    steps:
      - expect [min(3, 1), abs(-2), clamp(9, 1, 4), floor(7/2), ceil(7/2), round(-7/2)] == [1, 2, 4, 3, 4, -4]
      - let xs = [3, 1, 3, 2]
      - expect sum(xs) == 9 and product(xs) == 18 and xs[1:3] == [1, 3] and xs[-1] % 2 == 0
      - expect sorted(x for x in unique(xs) by -x) == reversed(1..3) and xs - [3] == [1, 3, 2]
      - expect any(x > 2 for x in xs) and not all(x > 2 for x in xs) and (first(x for x in xs if x > 5) or 7) == 7
      - expect "very angry" in mood and 4 not in xs and 0.25 * 1 hour == 150 rounds
  - name: dice
    dice: [6, 2, 1, 5, 3, 6, 4, 1, 4, 1, 9, 8, 3, 4, -1, 1, 5, 77, 2, 3, 1, 2, 1]
    steps:
      - expect faces(3d6dl1) == [6, 2] and 2d6kl1 == 3 and 1d6!! == 10 and 1d6rr<3 == 4
      - expect 3d10cs>=8 == 2 and d66 == 34 and 2dF == 0 and d[2, 5] == 5 and d% == 77
      - expect pick([7, 8]) == 8 and draw([7, 8, 9], 2) == [9, 7] and shuffle([7, 8]) == [8, 7]
  # The first number of Python's generator from seed 1 is 0.134, which is a 3 on a d20.
  - name: a seed
    seed: 1
    steps: expect 1d20 == 3
  - name: steps and tables
    dice: [6]
    answers: [2]
    steps:
      - let total = 0
      - {ask: step, type: int}
      - while: true
        do:
          - total += step
          - {if: total >= 6, then: break}
      - {for: omen, in: omens(3), do: total += omen}
      - match: weather()
        cases: {dry: total = 0, else: total += 1}
      - expect total == 37 and omens(5) == [50]
  - name: geometry
    steps:
      - let corner = cell(0, 0)
      - expect distance(corner, cell(2, 2)) == 3 and distance(corner, ground(maps.hall, cell(2, 0))) == 4
      - expect len(neighbours(corner)) == 8 and len(within(corner, 1)) == 9
      - expect line(corner, cell(2, 0)) == [corner] + ray(corner, cell(1, 0), 2)
      - expect cone(corner, cell(1, 0), 1) == [cell(1, 0)] and len(reachable(maps.hall, corner, 1)) == 4
      - {map: maps.hall, text: '${"@" if here == corner else ""}'}
  - name: holdings
    dice: [2, 3]
    steps:
      - let hero = copy(roster[beasts()])
      - let jab = grant arts.jab to hero until turn of rat starts
      - let haste = grant arts.haste to hero for 2 turns
      - expect [hero.pace, hero.reach, uses_left(jab.hit)] == [8, 9, 2] and not can_grant(arts.haste, hero)
      - spend 4 rounds of haste
      - refund 1 round of haste
      - expect uses_left(haste) == 7 rounds and haste.time_left == none and arts(number=1) == jab.entry
      - arts.jab.hit(hero)
      - grant arts.jinx to hero
      - expect not use(jab.hit) and hero.gold == 2 and not can_use(arts.jab.hit, hero)
      - end turn for rat
      - expect can_use(jab.hit) and jab is arts.jab
      - end fight
      - expect hero.arts == []
      - remove every(being)
