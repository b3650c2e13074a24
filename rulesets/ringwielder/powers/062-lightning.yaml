catalogs:
  powers:
    entries:
      lightning:
        name: Lightning
        number: 62
        chance: 75
        form: electricity
        damage: 100
        book_damage: true
        per_level: 10
        kills: 50
        own_action: to_harm
        text: Does 100 points, and 10 more for each level over the first. It kills half the time.
        source: Section 52, P62
        actions:
          hurl_bolt:
            tags: [fight]
            requires:
              - must_be_able_to_use(self)
              - must_be_rested(self)
            worth: 15
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - let worked = works(self)
              - if: worked
                then: assail(self, one_or_more(self, target), roll(self.damage or 0))
                else: retry_after(self, 30 minutes)
              - return worked

examples:
  - name: Lightning does 120 at level 3, and may be tried again half an hour after failing
    dice: [76, 75, 51, 75, 50]
    steps:
      - let lightning = grant powers.lightning to new character(level=3)
      - let giant = new monster(score=300)
      - expect not lightning.hurl_bolt(giant)
      - refused: lightning.hurl_bolt(giant)
      - wait 30 minutes
      - lightning.hurl_bolt(giant)
      - expect giant.wounds == 120 and giant.alive and uses_left(lightning) == 0
      - refund lightning
      - lightning.hurl_bolt(giant)
      - expect not giant.alive
