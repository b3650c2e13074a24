# Three home-made powers for Ringwielder: one from columns alone, one with a trigger, and one far too strong.
format: 1
id: ringwielder-pack
title: Home-made powers for Ringwielder
extends: ringwielder

catalogs:
  powers:
    entries:
      frost_breath:
        name: Frost Breath
        number: 111
        text: A freezing gust, which works three times in four.
        damage: 1d6
        form: cold
        chance: 75

      night_school:
        name: Night School
        number: 112
        text: Earns a wisdom credit each day. It is no use in a fight.
        doubles: false
        triggers:
          - every: 24 hours
            steps:
              - if: holder is character
                then: holder.credits += 1

      sunburst:
        name: Sunburst
        number: 113
        text: Far too strong, so that "rulewright balance" has something to find.
        damage: 10d6
        uses: unlimited

examples:
  - name: Night School earns a credit a day
    steps:
      - let hero = new character()
      - let before = hero.credits
      - grant powers.night_school to hero
      - wait 72 hours
      - expect hero.credits == before + 3
