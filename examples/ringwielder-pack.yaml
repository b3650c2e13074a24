# Three home-made powers for Ringwielder (two of them from columns alone), and a scenario to weigh them in.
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
        text: A blaze of light, as often as you like.
        damage: 10d6
        uses: unlimited

procedures:
  dragon_trial:
    text: Favours the powers that take on several foes. Gives how many of three dragons are beaten.
    params:
      power: powers
    steps:
      - let hero = new character(WP=15, RI=15, PI=15, ST=15, SP=15, AC=15, IV=15, IN=15)
      - grant power to hero
      - let dragons = (new monster(name="Dragon", ability_dice=2, score=22, SP=12) for each in 1..3)
      - fight_it_out(start_fight([hero], dragons, cornered=true))
      - return len(dragons where not it.standing)

examples:
  - name: Night School earns a credit a day
    steps:
      - let hero = new character()
      - let before = hero.credits
      - grant powers.night_school to hero
      - wait 72 hours
      - expect hero.credits == before + 3
