catalogs:
  powers:
    entries:
      fear:
        name: Fear
        number: 34
        mental: true
        form: mind
        overcomes: 100
        measured_in: WP
        own_action: to_harm
        text: Up to 100 points of WP, in creatures of IN 15 or less, will not fight unless attacked.
        source: Section 52, P34
        actions:
          frighten:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 20
            params:
              targets:
                type: list of creature
                text: Whom, in order?
                default: holder.foes
            steps:
              - let cowed = spend_budget(self, (targets where it.IN <= 15), self.measured_in or WP, roll(self.overcomes or 0))
              - for: each
                in: cowed
                do:
                  - grant statuses.afraid(feared=holder) to each for 1 sequence
                  - say: ${each.name} ${"cowers" if each.has(statuses.afraid) else "stands firm"} before ${holder.name}.
              - return any_overcome(cowed)

  statuses:
    entries:
      afraid:
        based_on: defeated
        text: The fear holds for the sequence.
        source: Section 52, P34
        origin: ruling
        state:
          feared: creature
        triggers:
          - when: holder is target of blow
            # A short fear leaves its victim in the fight, where the very next blow would end it.
            if: event.source == self.feared and not is_mere_contact(event)
              and not any(holder.statuses where it is statuses.stalled and it.status == statuses.afraid)
            steps:
              - revoke self

examples:
  - name: Fear cows 100 points of WP, where IN is under 16, until they are attacked
    steps:
      - let hero = new character()
      - let sage = new monster(score=16)
      - let pack = (new monster(score=15, WP=50) for each in 1..3)
      - grant powers.fear to hero
      - powers.fear.frighten(hero)
      - expect hero.foes == [sage, pack[2]]
      - hurt(hero, pack[0], 1)
      - expect pack[0].standing and not pack[1].standing
