catalogs:
  powers:
    entries:
      stretch:
        name: Stretch
        number: 83
        raises: ST
        times: 2
        lasts: 1 minute
        text: Long limbs and twice the ST, for a minute.
        source: Section 52, P83
        triggers:
          - when: using
            if: event.action.holding == self
            priority: -1
            steps:
              - let reach = 1d10 * self.effect
              - say: ${holder.name}'s limbs stretch to ${reach} times their length.

      time_reversal:
        name: Time Reversal
        number: 90
        doubles: false
        source: Section 52, P90

examples:
  - name: Stretch doubles ST for a minute
    dice: [4]
    steps:
      - let hero = new character(ST=8)
      - grant powers.stretch to hero
      - powers.stretch.boost(hero)
      - expect hero.ST == 16
      - wait 1 minute
      - expect hero.ST == 8
