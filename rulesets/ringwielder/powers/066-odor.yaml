catalogs:
  powers:
    entries:
      odor:
        name: Odor
        number: 66
        chance: 75
        form: gas
        lasts: 20 minutes
        text: A stench that drives off any foe with an IN of 13 or less, and three in four of the rest. From level 4, friends keep away for 20 minutes.
        source: Section 52, P66
        actions:
          stink:
            text: Doubling makes it sure against twice the IN.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 16
            steps:
              - let repelled = holder.foes where it.IN <= 13 * self.effect or works(self)
              - for: companion
                in: holder.allies if holder.advanced else []
                do:
                  - grant statuses.keeping_away(stinker=holder) to companion for self.lasts
                  - say: ${companion.name} backs off 15 feet.
              - for: foe
                in: repelled
                do: slip_out(foe, "flees from the smell")
              - return any_overcome(repelled)

  statuses:
    entries:
      keeping_away:
        shown: false
        text: Cannot help the one who smells so bad in a fight.
        source: Section 52, P66
        state:
          stinker: creature
        modifies:
          - field: can_act
            set: false
            if: self.stinker.fighting and self.stinker.conflict == holder.conflict

examples:
  - name: Odor always repels an IN of 13, and from level 4 keeps friends out of the fight
    dice: [75, 76]
    steps:
      - let hero = new character(level=4)
      - let friend = new character()
      - let pack = [new monster(score=13), new monster(score=14), new monster(score=14)]
      - let odor = grant powers.odor to hero
      - start_fight([hero, friend], pack)
      - odor.stink()
      - expect hero.foes == [pack[2]] and not friend.can_act
      - wait 20 minutes
      - expect friend.can_act
