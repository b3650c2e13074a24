catalogs:
  powers:
    entries:
      darkness:
        name: Darkness
        number: 17
        lasts: 5 minutes
        text: For 5 minutes nobody inside but its maker can see, even by night vision or infrared.
        source: Section 52, P17
        actions:
          darken:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 6 if len(holder.foes) > len(holder.allies) else 0
            params:
              cubic_feet:
                type: int
                text: How many cubic feet?
                default: 8000
                requires: {if: 'may_try(self, cubic_feet, 27000)', else: 'It takes 0 to 27000 cubic feet, or twice that if doubled.'}
              inside:
                type: list of creature
                text: Who is inside?
                default: holder.foes + holder.allies
            steps:
              - cubic_feet = figure_within(self, cubic_feet, 27000, "cubic feet", advanced=true)
              - for: each
                in: unique(inside) - [holder]
                do:
                  - if: not outlasts(statuses.in_darkness, each, self.lasts * self.effect)
                    then: grant statuses.in_darkness to each for self.lasts * self.effect
              - say: Everything goes black, except for ${holder.name}.
          vanish:
            origin: ruling
            tags: [fight, follow_up]
            uses: unlimited
            requires:
              - must_be_able_to_use(self)
              - must_be_free_to_leave(holder)
              - must_be_used_up(self)
              - if: all(foe.has(statuses.in_darkness) for foe in holder.foes)
                else: Not every foe is in the dark.
            worth: getaway_worth(holder)
            steps:
              - escape(holder, "slips away in the dark")

  statuses:
    entries:
      in_darkness:
        text: A blow struck blind lands only on an even d20.
        source: Section 52, P17
        origin: ruling
        triggers:
          - when: holder is source of aiming
            if: not event.missed
            steps:
              - say: In the dark, ${holder.name} needs an even throw.
              - if: not saving_throw()
                then:
                  - event.missed = true
                  - say: ${holder.name} misses in the dark.

examples:
  - name: Darkness blinds all but its maker for 5 minutes
    dice: [1, 2]
    steps:
      - let hero = new character(level=4)
      - let ogre = new monster(score=18)
      - let dark = grant powers.darkness to hero
      - start_fight([hero], [ogre])
      - refused: dark.darken(27001)
        because: 27000 cubic feet
      - dark.darken(27000)
      - expect not takes_aim(ogre, hero, body) and takes_aim(ogre, hero, body) and takes_aim(hero, ogre, ring)
      - dark.vanish()
      - expect not hero.fighting and ogre.statuses.in_darkness.time_left == 5 minutes
