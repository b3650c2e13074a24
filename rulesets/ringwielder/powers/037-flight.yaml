catalogs:
  powers:
    entries:
      flight:
        name: Flight
        number: 37
        doubles: false
        uses: 10 minutes per sequence
        needs_use_of: limbs
        text: Flies with up to half the flyer's own weight.
        source: Section 52, P37
        state:
          bears: {type: number, default: 1/2, text: How much of the flyer's own weight it lifts.}
        modifies:
          - field: lift
            min: floor(holder.weight * self.bears)
        actions:
          fly:
            text: Gives the top speed in miles an hour.
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              time:
                type: duration
                text: For how long?
                default: min(1 minute, uses_left(self))
                requires:
                  - if: time > 0 seconds
                    else: A flight takes some time.
              load:
                type: int
                text: Carrying how many pounds?
                default: 0
                requires:
                  - if: load >= 0
                    else: A load is 0 pounds or more.
              flyers:
                type: int
                text: How many flyers share that load?
                default: 1
                requires:
                  - if: flyers >= 1
                    else: A load takes at least one flyer.
            steps:
              - let most = floor(holder.weight * self.bears)
              - if: load > most * flyers  # Either figure may be at fault, so neither is refused.
                then:
                  - say: ${holder.name} can lift only ${most} pounds, and stays on the ground.
                  - return 0
              - spend time of self
              - grant statuses.flying to holder for time
              - return at_least(30, 1d20 * 10)
          fly_away:
            origin: ruling
            tags: [fight]
            requires:
              - must_be_able_to_use(self)
              - must_have_room_to_fly(holder)
              - if: uses_left(self) >= 1 minute
                else: Less than a minute of flight is left.
            worth: getaway_worth(holder)
            steps:
              - self.fly(1 minute)
              - if: holder.has(statuses.flying)  # A fear of heights may bring the flyer down.
                then: escape(holder, "flies away")

  statuses:
    entries:
      flying:
        boon: true
        source: Section 52, P37
        triggers:
          - when: any gained
            if: event.sheet == holder and not holder.can_act
            steps:
              - revoke self

examples:
  - name: Flight lifts half the flyer's weight, for 10 minutes in all
    dice: [2, 3, 20]
    steps:
      - let hero = new character(weight=160)
      - grant powers.flight to hero
      - expect hero.lift == 80
      - expect powers.flight.fly(hero, 1 minute, 81) == 0 and not hero.has(statuses.flying)
      - expect powers.flight.fly(hero, 9 minutes, 80) == 30
      - refused: powers.flight.fly(hero, 2 minutes)
      - start_fight([hero], [new monster(score=18)])
      - powers.flight.fly_away(hero)
      - expect not hero.fighting and not can_use(powers.flight.fly, hero)
  - name: the last half minute of Flight can be flown without naming a time
    dice: [3, 3]
    steps:
      - let flight = grant powers.flight to new character()
      - flight.fly(570 seconds)
      - flight.fly()
      - expect uses_left(flight) == 0 seconds
  - name: two flyers carry one man, and wings do not add to what Flight lifts
    dice: [1, 1, 3]
    steps:
      - let hero = new character(weight=155)
      - let flight = grant powers.flight to hero
      - grant powers.winged_flyer to hero
      - expect hero.lift == 160
      - expect flight.fly(1 minute, 160) == 0
      - expect flight.fly(1 minute, 160, flyers=2) == 30
  - name: a flyer who is knocked out flies no longer
    steps:
      - let hero = new character()
      - grant powers.flight to hero
      - powers.flight.fly(hero, 5 minutes)
      - knock_out(hero, 1 minute)
      - expect not hero.has(statuses.flying)
