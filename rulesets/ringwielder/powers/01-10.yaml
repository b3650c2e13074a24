catalogs:
  powers:
    entries:
      strength:
        name: Strength
        number: 7
        doubles: false
        perfects: ST
        uses: unlimited
        text: ST becomes 20, and is 20 again after every sequence.
        source: Section 52, P7
        state:
          before: {type: int, default: 0, text: What the ability was without the power.}
        triggers:
          - when: gained
            steps:
              - let perfected = self.perfects or ST
              - self.before = holder[perfected]
              - holder[perfected] = 20
          - when: ended sequence
            steps:
              - let perfected = self.perfects or ST
              - restore(holder, perfected)
              - holder[perfected] = 20
          - when: trading
            text: A trade that the old score could have paid for counts as made before the power.
            source: Section 28
            if: event.hero == holder and event.donor == self.perfects and self.before - event.points >= 10
            steps:
              - event.hero[event.donor] = 20

examples:
  - name: Strength sheds a three-sequence loss when the sequence ends
    steps:
      - let hero = new character(ST=8)
      - grant powers.strength to hero
      - weaken(hero, ST, 5, 3)
      - expect hero.ST == 15
      - end sequence
      - expect hero.ST == 20
  - name: Strength comes before or after a trade, whichever is better
    steps:
      - let strong = new character(ST=14)
      - let weak = new character(ST=8)
      - for: hero
        in: "[strong, weak]"
        do:
          - grant powers.strength to hero
          - trade(hero, ST, WP, 4)
      - expect [strong.ST, strong.WP, weak.ST, weak.WP] == [20, 12, 16, 12]
