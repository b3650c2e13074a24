catalogs:
  powers:
    entries:
      ape:
        name: Ape
        number: 13
        doubles: false
        may_reject: true
        uses: unlimited
        needs_use_of: limbs
        text: Climbs almost anything, on feet like a chimpanzee's.
        source: Section 52, P13
        requires:
          - if: lasting_score(holder, ST) >= 13
            else: Ape needs an ST of 13.
          - if: holder is not character or not holder.has(defects.fear_of_heights)
            else: Ape is not for one who fears heights.
        modifies:
          - field: climbs
            set: true
        actions:
          climb_away:
            origin: ruling
            tags: [fight]
            uses: once per fight
            requires:
              - must_be_able_to_use(self)
              - must_be_free_to_leave(holder)
              - if: not any(holder.foes where it.climbs)
                else: A foe can climb too.
            worth: getaway_worth(holder)
            steps:
              - return escape_if(holder, "Is there anything to climb?", "climbs out of reach")

examples:
  - name: Ape needs strength and a head for heights, and a refusal is final
    answers: [false]
    steps:
      - expect not can_learn(new character(ST=12), powers.ape)
      - let dizzy = new character(ST=13)
      - grant defects.fear_of_heights to dizzy
      - expect not can_learn(dizzy, powers.ape)
      - let vain = new character(ST=13)
      - expect can_learn(vain, powers.ape) and not learn_power(vain, powers.ape)
      - expect not can_learn(vain, powers.ape)
  - name: Ape climbs away from a faster foe
    steps:
      - let hero = new character(ST=13)
      - grant powers.ape to hero
      - start_fight([hero], [new monster(score=18)])
      - powers.ape.climb_away(hero)
      - expect hero.climbs and not hero.fighting
