format: 1
id: modifiers

types:
  ability: might | speed
sheets:
  creature:
    fields:
      might: {type: int, default: 10}
      speed: {type: int, default: 30}
      health: {type: int, default: 5, min: 0, max: limit}
      limit: {type: int, default: 20}
      luck: {type: int, default: 10, order: [times, add, set, min, max]}
      weight: {type: number, default: 3}
      flying: {type: bool, default: false}
      title: {type: text, default: nobody}
    derived:
      load: might * 2
      standing: health > 0
catalogs:
  gear:
    held_by: creature
    fields: {damage: int}
    entries:
      sword:
        damage: 4
        state:
          edge: {type: int, default: 1}
        actions:
          parry: {uses: 1, steps: return}
      club: {damage: 2}
  effects:
    held_by: creature
    defaults: {stack: separate}
    entries:
      plus:
        state: {amount: int}
        modifies:
          - {field: might, add: self.amount}
          - {field: luck, add: self.amount}
      doubled:
        modifies:
          - {field: might, times: 2}
          - {field: luck, times: 2}
      halved:
        modifies:
          - {field: might, times: 1/2, round: down}
          - {field: speed, times: 1/4, round: up}
          - {field: limit, times: 1/8, round: nearest}
          - {field: weight, times: 1/2}
      fixed:
        state: {value: int}
        modifies:
          - {field: load, set: self.value}
      bounded:
        modifies:
          - {field: might, min: 12, max: 15}
      blessed:
        state: {amount: int}
        modifies:
          - {field: speed, add: self.amount, group: blessing}
      hasted:
        modifies:
          - {field: speed, add: 4, group: blessing}
      desperate:
        modifies:
          - {field: might, add: 5, if: holder.health < 3}
      boosted:
        state:
          ability: {type: ability or none, default: none}
        modifies:
          - field: ${self.ability}
            add: 3
      hardy:
        modifies:
          - {field: health, add: 2}
      winged:
        modifies:
          - {field: flying, set: true}
          - {field: title, set: the winged one}
      keen:
        modifies:
          - {holdings: gear, field: damage, add: 1, if: it is gear.sword}
          - {holdings: gear, field: uses, add: 2}
      mighty_stride:
        modifies:
          - {field: speed, add: holder.might}
examples:
  - name: add comes before times, whichever was granted first
    steps:
      - let hero = new creature()
      - grant effects.doubled to hero
      - grant effects.plus(amount=3) to hero
      - expect [hero.might, base(hero.might), hero.load, hero.luck] == [26, 10, 52, 23]
      - hero.might -= 4
      - expect [hero.might, base(hero.might)] == [18, 6]
      - grant effects.bounded to hero
      - expect hero.might == 15
      - revoke effects.doubled from hero
      - expect hero.might == 12
  - name: fractions are rounded as stated
    steps:
      - let hero = new creature(might=7)
      - grant effects.halved to hero
      - expect [hero.might, hero.speed, hero.limit, hero.health] == [3, 8, 3, 3]
      - expect hero.weight == 1.5
  - name: the newest set wins
    steps:
      - let hero = new creature()
      - grant effects.fixed(value=50) to hero
      - let newest = grant effects.fixed(value=1) to hero
      - expect hero.load == 1
      - revoke newest
      - expect hero.load == 50
      - grant effects.winged to hero
      - expect hero.flying and hero.title == "the winged one" and not base(hero.flying)
  - name: only the strongest of a group counts
    steps:
      - let hero = new creature()
      - grant effects.blessed(amount=2) to hero
      - grant effects.hasted to hero
      - expect hero.speed == 34
      - grant effects.blessed(amount=-9) to hero
      - expect hero.speed == 21
  - name: a condition is tested at each reading
    steps:
      - let hero = new creature()
      - grant effects.desperate to hero
      - grant effects.mighty_stride to hero
      - expect [hero.might, hero.speed] == [10, 40]
      - hero.health = 2
      - expect [hero.might, hero.speed] == [15, 45]
  - name: the field may be a template
    steps:
      - let hero = new creature()
      - let boost = grant effects.boosted to hero
      - expect [hero.might, hero.speed] == [10, 30]
      - boost.ability = speed
      - expect [hero.might, hero.speed] == [10, 33]
      - boost.ability = might
      - expect (hero[a] for a in ability) == [13, 30]
  - name: a bonus makes nobody immortal
    steps:
      - let hero = new creature()
      - grant effects.hardy to hero
      - hero.health -= 100
      - expect hero.health == 0 and base(hero.health) == -2 and not hero.standing
      - revoke effects.hardy from hero
      - expect hero.health == 0
      - grant effects.hardy to hero
      - hero.health += 100
      - expect hero.health == 20 and base(hero.health) == 20
  - name: a holding's fields and uses are modified
    steps:
      - let hero = new creature()
      - let sword = grant gear.sword to hero
      - let club = grant gear.club to hero
      - grant effects.keen to hero
      - expect [sword.damage, club.damage, gear.sword.damage] == [5, 2, 4]
      - expect uses_left(sword.parry) == 3
      - sword.parry()
      - revoke effects.keen from hero
      - expect sword.damage == 4 and uses_left(sword.parry) == 0
