catalogs:
  powers:
    entries:
      dimension_gate:
        name: Dimension Gate
        number: 23
        chance: 60
        text: A gate from which nothing returns. For the living that is death.
        source: Section 52, P23
        actions:
          discard:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              feet: {type: int, text: "How many feet across is the thing?", default: 3}
            steps:
              - return open_gate(self, feet)
          banish:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 12 if last_resort(holder) else 0
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
              feet: {type: int, text: "How many feet across is it?", default: 3}
            steps:
              - if: not open_gate(self, feet)
                then: return false
              - let banished = destroy(self, target)
              - for: each
                in: banished where not it.alive and it in every(creature)
                do: lose_belongings(each)
              - return any_overcome(banished)

procedures:
  open_gate:
    name: Width of the gate
    text: Gives whether a gate opens that is wide enough.
    source: Section 52, P23
    params:
      power: holding of powers
      feet: int
    gives: bool
    steps:
      - if: not works(power)
        then: return false
      - if: not power.holder.advanced
        then:
          - say: A gate opens.
          - return true
      - let width = at_least(3, 1d20) * power.effect
      - say: A gate opens, ${width} feet across.
      - return feet <= width

examples:
  - name: Dimension Gate opens 60% of the time, and is death to go through
    dice: [61, 60]
    steps:
      - let gate = grant powers.dimension_gate to new character()
      - let troll = new monster(score=18, gold=50)
      - expect not gate.banish(troll) and troll.alive
      - end sequence
      - expect gate.banish(troll, 40) and not troll.alive and troll.gold == 0
  - name: Dimension Gate from level 4 is 3 to 20 feet across
    dice: [1, 2, 3]
    steps:
      - let gate = grant powers.dimension_gate to new character(level=4)
      - expect not gate.discard(4)
  - name: Dimension Gate, doubled, takes two
    dice: [60]
    steps:
      - let hero = new character()
      - let pack = (new monster(score=18) for each in 1..3)
      - grant powers.dimension_gate to hero
      - grant powers.double_power to hero
      - powers.dimension_gate.banish(hero)
      - expect (each.alive for each in pack) == [false, false, true]
