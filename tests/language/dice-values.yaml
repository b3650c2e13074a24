format: 1
id: dice_values

types:
  knack: {fields: {die: dice}}
sheets:
  hero:
    fields:
      vigor: {type: dice, default: d6}
      spare: {type: dice or none, default: none}
    derived:
      toughness: 2 + floor(vigor.sides / 2)
      trained: stepped(vigor, 1)
catalogs:
  gear:
    held_by: hero
    fields: {blow: dice}
    entries:
      axe: {blow: "stepped(2d6, 1)"}
tables:
  ranks:
    columns: {die: dice, rank: text}
    rows:
      1: [d4, green]
      2: [d6, trained]
procedures:
  sides_of:
    params:
      die: {type: dice, from: [d8, d10]}
    value: die.sides
  two_of:
    params:
      pair: {type: list of dice, from: [d8, d10, d12], count: 2}
    value: pair
examples:
  - name: a name that holds a number reads as that number
    steps:
      - let count = 3
      - let length = count as dice
      - count = 4
      - expect "for ${length} rounds" == "for 3 rounds" and roll(length) == 3
  - name: the parts of dice
    dice: []
    steps:
      - let blow = 1 + 2d8! - 3 as dice
      - expect [blow.count, blow.sides, blow.bonus] == [2, 8, -2] and blow.explodes
      - let ann = new hero()
      - expect ann.toughness == 5 and not ann.vigor.explodes and gear.axe.blow.sides == 8
  - name: altered changes only what it is given
    dice: []
    steps:
      - expect "${altered(d6, explodes=true, bonus=1, sides=8)}" == "1d8!+1"
      - expect "${altered(2d6! - 1, count=3)} ${altered(2d6! - 1, bonus=0, explodes=false)}" == "3d6!-1 2d6"
      - expect "${altered(1d6!!, explodes=true, sides=66)}" == "1d(66)!!"
      - expect average(altered(d6, count=2, bonus=1)) == 8 and average(altered(d4, explodes=true)) == 10/3
  - name: stepped stops at the ends of its ladder
    dice: []
    steps:
      - expect (stepped(d6, steps).sides for steps in -2..4) == [4, 4, 6, 8, 10, 12, 12]
      - expect stepped(2d12 + 1, 1, ladder=[6, 12, 20]) == 2d20 + 1
  - name: dice are equal however they were written
    dice: []
    steps:
      - let ann = new hero()
      - expect ann.vigor == 1d6 + 0 and ann.vigor != 1d6! and ann.trained == D8 and ann.spare != d6
      - expect ann.trained in [d4, d8] and ann.trained not in [d4, 2d8]
      - expect knack(die=ann.trained) == knack(die=d8) and [ann.trained] == [1d8]
  - name: changed dice are stored and rolled
    dice: [8, 3, 2]
    steps:
      - let ann = new hero()
      - ann.vigor = altered(stepped(ann.vigor, 1), explodes=true, bonus=1)
      - expect roll(ann.vigor) == 12 and roll(ann.vigor + 10) == 13
  - name: unique and minus take the same dice for the same
    dice: []
    steps:
      - let pool = [d8, 1d8, d6, stepped(d6, 1)] as list of dice
      - expect "${unique(pool)}" == "d8, d6" and "${pool - [D8, D8]}" == "d6, 1d8"
      - let knacks = [knack(die=d8), knack(die=1d8), knack(die=d4)]
      - expect len(unique(knacks)) == 2 and len(knacks - [knack(die=1d4)]) == 2
      - let kits = [[1 to d8, 2 to d6], [2 to 1d6, 1 to 1d8]] as list of mapping of int to dice
      - expect len(unique(kits)) == 1
  - name: so do a from, an answer and a column
    dice: []
    answers: [1d10, d12]
    steps:
      - expect sides_of(stepped(d6, 1)) == 8 and ranks(die=stepped(d4, 1)).rank == "trained"
      - refused: sides_of(2d8)
        because: cannot be 2d8
      - expect "${two_of([1d10, 1d8])}" == "1d8, 1d10"
      - refused: two_of([d8, 1d8])
        because: that many times
      - ask: one
        type: dice
        from: [d8, d10]
      - ask: other
        type: dice
        from: [1d8, 1d12]
      - expect one == d10 and other == d12
