catalogs:
  powers:
    entries:
      ability_raise:
        name: Ability Raise
        number: 9
        text: One ability is 20 for the rest of the sequence. Doubled, it raises two.
        source: Section 52, P9
        actions:
          raise_ability:
            name: Ability Raise
            tags: [fight, explore, warm_up]
            requires: must_be_able_to_use(self)
            worth: 8 if holder[holder.fighting_on] <= 16 else 0
            params:
              chosen: {type: ability, text: "Which ability?", default: holder.fighting_on}
            steps:
              - raise_to_twenty(holder, chosen)
              - if: self.effect > 1
                then:
                  - ask: another
                    text: Which other ability?
                    type: ability
                    by: holder
                    default: min(ability by holder[it])
                  - raise_to_twenty(holder, another)

examples:
  - name: Ability Raise makes one ability 20 until the sequence ends
    steps:
      - let hero = new character(IV=7)
      - grant powers.ability_raise to hero
      - powers.ability_raise.raise_ability(hero, IV)
      - expect hero.IV == 20
      - refused: powers.ability_raise.raise_ability(hero, ST)
      - end sequence
      - expect hero.IV == 7
  - name: Ability Raise, doubled, makes two abilities 20
    steps:
      - let hero = new character(SP=6)
      - grant powers.ability_raise to hero
      - grant powers.double_power to hero
      - powers.ability_raise.raise_ability(hero)
      - expect [hero.ST, hero.SP, hero.WP] == [20, 20, 10]
