procedures:
  reward_victors:
    source: Section 54
    params:
      battle: conflict
    steps:
      - for: hero
        in: battle.party_left
        do:
          - for: foe
            in: battle.enemies
            do:
              - if: hero is character and not foe.standing
                then: gain_credits(hero, 1d20 * 10)

  gain_credits:
    source: Section 41
    params:
      hero: character
      amount: int
    steps:
      - hero.credits += amount
      - hero.credits_won += amount
      - say: ${hero.name} ${"gains" if amount >= 0 else "loses"} ${abs(amount)} Wisdom Credits.
