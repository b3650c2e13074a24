catalogs:
  powers:
    entries:
      hammer_hand:
        name: Hammer Hand
        number: 45
        form: body
        needs_use_of: limbs
        damage: 1d10 + 5
        book_damage: true
        own_action: to_harm
        text: Breaks down a door or wall, or in an emergency does 1d10 + 5. From level 4 the Universe may make it a 75% chance.
        source: Section 52, P45
        actions:
          hammer:
            name: strike a blow
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 10 if holder.in_danger or holder.means_to_kill or not holder.can_strike else 0
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - let worked = hammer_works(self)
              - if: worked
                then: assail(self, [target], roll(self.damage or 0))
              - return worked
          break_down:
            tags: [explore]
            requires: must_be_able_to_use(self)
            steps:
              - return hammer_works(self) and goal_met(self, "Can a hammer break the door or wall?")

procedures:
  hammer_works:
    source: Section 52, P45
    params:
      power: holding of powers
    gives: bool
    steps:
      - let doubted = power.holder.advanced and universe_allows("Must Hammer Hand throw for its 75% chance?")
      - return works(power, min(75, power.chance) if doubted else power.chance)

examples:
  - name: Hammer Hand does 1d10 + 5, and from level 4 may have a 75% chance
    dice: [4, 76, 75]
    steps:
      - let ogre = new monster(score=18)
      - let novice = grant powers.hammer_hand to new character()
      - let veteran = grant powers.hammer_hand to new character(level=4)
      - expect novice.hammer(ogre) and not veteran.hammer(ogre) and ogre.wounds == 9
      - end sequence
      - expect veteran.break_down()
