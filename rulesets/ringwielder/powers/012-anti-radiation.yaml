catalogs:
  powers:
    entries:
      anti_radiation:
        name: Anti-Radiation
        number: 12
        text: Rids an area, a room or an object of radiation, even through shielding.
        source: Section 52, P12
        actions:
          clear_radiation:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              danger: {type: hazard, text: "Which radiation?", from: radiation_about(), default: 'radiation_about()[-1]'}
              cubic_feet: {type: int, text: 'How many cubic feet? For one room or one object, 0.', default: 0}
            steps:
              - if: oversteps(self, cubic_feet, 64000, "cubic feet", advanced=true)
                then: return
              - danger.cleared = true
              - say: The radiation is gone.
              - if: cubic_feet <= 64000
                then: once_more(self)

procedures:
  radiation_about:
    source: Section 52, P12
    gives: list of hazard
    value: every(hazard) where it.against == RI and not it.cleared

examples:
  - name: Anti-Radiation clears 64,000 cubic feet from level 4
    steps:
      - let hero = new character(level=4)
      - let reactor = new hazard(against=RI, strength=20)
      - let power = grant powers.anti_radiation to hero
      - refused: power.clear_radiation(reactor, 64001)
        because: 64000 cubic feet
      - power.clear_radiation(reactor, 64000)
      - cross_hazard(hero, reactor)
      - expect reactor.cleared and hero.RI == 10
  - name: Anti-Radiation, doubled, clears two rooms
    steps:
      - let hero = new character()
      - let leaks = (new hazard(against=RI) for each in 1..3)
      - let power = grant powers.anti_radiation to hero
      - grant powers.double_power to hero
      - power.clear_radiation()
      - power.clear_radiation()
      - expect radiation_about() == [leaks[0]] and uses_left(power) == 0
