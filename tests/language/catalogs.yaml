format: 1
id: catalogs

clock:
  units: {round: 1, minute: 10 rounds}
  periods: [turn, session]
sheets:
  creature:
    fields:
      name: {type: text, default: Nobody}
      might: {type: int, default: 10}
  monster: {extends: creature}
catalogs:
  powers:
    held_by: creature
    fields:
      number: {type: int, unique: true}
      magical: {type: bool, default: false}
      damage: {type: dice, default: 1d4}
      needs: {type: powers or none, default: none}
      labels: {type: list of text, default: []}
    checks:
      - if: self.number <= 100
        else: ${self.name} needs a number up to 100.
    entries:
      claws: {number: 1, name: Sharp Claws, text: They cut., damage: 2d6 + 1, labels: [body, very sharp]}
      flight:
        number: 2
        magical: true
        requires:
          - if: holder.might >= 8
            else: ${holder.name} is too weak.
          - not holder.has(powers.claws)
      talons: {based_on: claws, number: 3, name: Talons, needs: flight}
  statuses:
    held_by: creature
    state:
      caster: {type: creature or none, default: none}
    defaults: {stack: refresh}
    entries:
      drained:
        state: {amount: int}
        modifies:
          - {field: might, add: -self.amount}
      bleeding:
        stack: separate
        state:
          depth: {type: int, default: 1d4}
      warded: {}
procedures:
  amount_of:
    params: {held: holding of statuses}
    steps: return held.amount if held is statuses.drained else 0
  number_of:
    params: {power: powers}
    steps: return power.number
examples:
  - name: entries are values with fixed fields
    dice: [3, 4, 2]
    steps:
      - expect powers.claws.id == "claws" and powers.claws.name == "Sharp Claws"
      - expect powers.claws.text == "They cut."
      - expect powers.claws.labels == ["body", "very sharp"]
      - expect (p.number for p in powers if not p.magical) == [1, 3]
      - expect number_of(flight) == 2
      - expect roll(powers.talons.damage) == 8
      - expect powers(number=1d4) == powers.flight
      - expect powers.talons.needs == powers.flight and powers.claws.needs == none
      - expect len(powers) == 3
  - name: a grant makes a holding
    steps:
      - let hero = new monster()
      - let held = grant powers.claws to hero
      - expect hero.has(powers.claws) and not hero.has(powers.talons)
      - expect held.entry == powers.claws and held.holder == hero and held.number == 1
      - expect hero.powers == [held] and hero.powers.claws == held
      - expect held.time_left == none
      - expect "${held}" == "Sharp Claws"
      - refused: grant powers.claws to hero
      - refused: let absent = hero.powers.flight
      - revoke held
      - revoke held
      - revoke powers.flight from hero
      - expect hero.powers == []
  - name: an entry chosen at run time is granted
    dice: [2, 3]
    steps:
      - let hero = new creature()
      - grant pick(powers) to hero
      - grant powers(number=1d3) to hero
      - expect (h.id for h in hero.powers) == ["flight", "talons"]
      - for: power
        in: powers
        do: revoke power from hero
      - expect len(hero.powers) == 0
  - name: requires gives its reason
    steps:
      - let weak = new creature(name="Pip", might=7)
      - expect not can_grant(powers.flight, weak)
      - refused: grant powers.flight to weak
        because: Pip is too weak
      - weak.might += 1
      - expect can_grant(powers.flight, weak)
      - grant powers.claws to weak
      - expect not can_grant(powers.flight, weak) and not can_grant(powers.claws, weak)
  - name: refresh takes the new timer and state
    steps:
      - let hero = new creature()
      - let first_one = grant statuses.drained(amount=5) to hero for 1 minute
      - wait 6 rounds
      - expect first_one.time_left == 4 rounds
      - grant statuses.drained(amount=2, caster=hero) to hero for 5 rounds
      - expect len(hero.statuses) == 1 and hero.might == 8
      - expect hero.statuses.drained.caster == hero
      - wait 4 rounds
      - expect hero.might == 8
      - wait 1 round
      - expect hero.might == 10
  - name: refresh with no timer makes it last
    steps:
      - let hero = new creature()
      - grant statuses.warded to hero for 1 round
      - grant statuses.warded to hero
      - wait 1 minute
      - expect hero.has(statuses.warded)
      - grant statuses.warded to hero for 1 turn
      - grant statuses.warded to hero for 2 rounds
      - end turn for hero
      - expect hero.has(statuses.warded)
  - name: separate holdings keep their own state
    dice: [3, 1]
    steps:
      - let hero = new creature()
      - let older = grant statuses.bleeding to hero
      - let newer = grant statuses.bleeding to hero
      - newer.depth += 5
      - expect [older.depth, newer.depth, hero.statuses.bleeding.depth] == [3, 6, 3]
      - revoke older
      - expect hero.statuses.bleeding == newer and older.depth == 3
      - grant statuses.bleeding(depth=9) to hero
      - revoke statuses.bleeding from hero
      - expect hero.statuses == []
  - name: a test for the entry opens its state
    steps:
      - let hero = new creature()
      - grant statuses.warded to hero
      - grant statuses.drained(amount=4) to hero
      - expect (amount_of(h) for h in hero.statuses) == [0, 4]
      - expect sum(h.amount for h in hero.statuses if h is statuses.drained) == 4
      - for: h
        in: hero.statuses
        do: revoke h
      - expect hero.might == 10
  - name: a copy has its own holdings
    steps:
      - let hero = new creature()
      - grant statuses.drained(amount=4) to hero for 3 rounds
      - let twin = copy(hero)
      - twin.statuses.drained.amount = 1
      - expect [hero.might, twin.might] == [6, 9]
      - expect twin.statuses.drained.holder == twin
      - wait 3 rounds
      - expect [hero.might, twin.might] == [10, 10]
