catalogs:
  powers:
    entries:
      hyper_speed:
        name: Hyper Speed
        number: 49
        needs_use_of: legs
        text: Covers up to 983 feet in a millionth of a second.
        source: Section 52, P49
        actions:
          dash:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              feet: {type: int, text: "How many feet?", default: 983}
            steps:
              - if: oversteps(self, feet, 983, "feet")
                then: return 0
              - say: ${holder.name} is suddenly ${feet} feet away.
              - return feet
          dash_away:
            tags: [fight]
            requires:
              - must_be_able_to_use(self)
              - must_be_free_to_leave(holder)
            worth: getaway_worth(holder)
            steps:
              - escape(holder, "is suddenly ${983 * self.effect} feet away")

examples:
  - name: Hyper Speed covers 983 feet, or twice that when doubled
    steps:
      - let hero = new character()
      - let power = grant powers.hyper_speed to hero
      - refused: power.dash(984)
        because: 983 feet
      - start_fight([hero], [new monster(score=18)])
      - power.dash_away()
      - expect not hero.fighting
      - end sequence
      - grant powers.double_power to hero
      - expect power.dash(1966) == 1966
