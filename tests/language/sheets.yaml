format: 1
id: sheets

types:
  stat: might | limit
sheets:
  world:
    fields:
      alarm: {type: int, default: 0, max: 3}
    derived:
      crowd: len(every(creature))
  creature:
    fields:
      name: {type: text, default: Nobody}
      might: {type: int, min: 0, max: limit, default: limit - 5}
      limit: {type: int, default: 20}
      foe: {type: creature or none, default: none}
    derived:
      standing: might > 0
      reach: {value: limit / 8, type: number}
      threat: half(might)
      title: {type: text, value: "${name} the ${might}"}
  monster:
    extends: creature
    fields:
      limit: {type: int, default: 100}
      heads: {type: int, default: 1}
    derived:
      threat: might * heads
  rolled:
    fields:
      first: {type: int, default: 1d6}
      second: {type: int, default: first + 1d6}
      bite: {type: dice, default: 1d4 + 1}
      max: {type: int, default: 3}
procedures:
  half:
    params: {n: int}
    steps: return floor(n / 2)
examples:
  - name: defaults read other fields
    steps:
      - let hero = new creature()
      - expect hero.might == 15 and hero.reach == 2.5 and hero.title == "Nobody the 15"
      - expect new creature(limit=8).might == 3 and new monster().might == 95
  - name: only the defaults that are needed throw
    dice: [2, 3, 4, 1]
    steps:
      - expect new rolled().second == 5
      - let given = new rolled(first=10)
      - expect given.second == 14 and roll(given.bite) == 2 and given.max == 3
  - name: writes are clamped
    steps:
      - let hero = new creature()
      - hero.might += 50
      - expect base(hero.might) == 20
      - hero.limit = 4
      - expect hero.might == 4
      - hero.might = -3
      - expect hero.might == 0 and not hero.standing
      - world.alarm += 9
      - expect world.alarm == 3
  - name: a derived value is that of the sheet's own kind
    steps:
      - let all_of_them = [new creature(might=7), new monster(might=7, heads=3)]
      - expect (x.threat for x in all_of_them) == [3, 21]
      - all_of_them[1].might = 70
      - expect all_of_them[1].might == 70
      - expect every(creature) == all_of_them and len(every(monster)) == 1
  - name: a choice picks a field
    steps:
      - let hero = new creature()
      - let which = might as stat
      - hero[which] -= 2
      - which = limit
      - hero[which] = 30
      - expect [hero.might, hero[which]] == [13, 30]
  - name: sheets are shared, and copies are not
    steps:
      - let hero = new monster(might=9)
      - let same = hero as creature
      - let twin = copy(same)
      - same.might = 1
      - expect hero.might == 1 and twin.might == 9 and twin != hero and twin is monster
  - name: a removed sheet can be read
    steps:
      - let rat = new creature(name="Rat")
      - let hero = new creature(foe=rat)
      - remove rat
      - expect rat.title == "Rat the 15" and hero.foe == rat and world.crowd == 1
