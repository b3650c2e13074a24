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
examples:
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
