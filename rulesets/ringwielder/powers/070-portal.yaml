catalogs:
  powers:
    entries:
      portal:
        name: Portal
        number: 70
        chance: 50
        text: An even chance each hour of a 3-foot hole in anything, until it has worked once.
        source: Section 52, P70
        actions:
          open_portal:
            tags: [fight, explore]
            requires:
              - must_be_able_to_use(self)
              - must_be_rested(self)
              - must_not_be_cornered(holder)
              - if: holder.can_move or not holder.fighting
                else: ${holder.name} cannot move.
            worth: 3 if holder.in_danger else 0
            params:
              feet: {type: int, text: "How many feet across?", default: 3}
            steps:
              - feet = figure_within(self, feet, 3, "feet")
              - let worked = works(self)
              - if: worked
                then:
                  - breach(holder)
                  - slip_out(holder, "has a way out, through a round hole ${feet} feet across")
                else: retry_after(self, 1 hour)
              - return worked

examples:
  - name: Portal is tried hourly until it works
    dice: [51, 50]
    steps:
      - let portal = grant powers.portal to new character()
      - expect not portal.open_portal()
      - refused: portal.open_portal()
      - wait 1 hour
      - expect portal.open_portal()
      - wait 1 hour
      - refused: portal.open_portal()
        because: no uses left
  - name: Portal is 3 feet across, or 6 when doubled
    dice: [50]
    steps:
      - let hero = new character()
      - let portal = grant powers.portal to hero
      - refused: portal.open_portal(4)
        because: 3 feet
      - grant powers.double_power to hero
      - expect portal.open_portal(6)
