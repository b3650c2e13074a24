catalogs:
  powers:
    entries:
      ice:
        name: Ice
        number: 51
        chance: 75
        form: cold
        overcomes: 1d10 * 10
        own_action: to_harm
        text: Makes ice in any shape, or freezes up to 1d10 x 10 points of foe.
        source: Section 52, P51
        actions:
          shape_ice:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              goal: {type: text, text: "What is the ice for?", default: a dome to shelter under}
              cubic_feet:
                type: int
                text: How many cubic feet?
                default: 1000
                requires: {if: 'may_try(self, cubic_feet, 9000)', else: 'It takes 0 to 9000 cubic feet, or twice that if doubled.'}
              degrees: {type: int, text: "How cold?", from: -50..31, default: 0}
            steps:
              - if: oversteps(self, cubic_feet, 9000, "cubic feet", advanced=true)
                then: return false
              - return achieves(self, "${goal}, at ${degrees} degrees")
          freeze:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 15
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - if: not works(self) or not defeat_up_to(self, target, self.measured_in or target.fighting_on, roll(self.overcomes or 0))
                then: return false
              - ask: fatal
                text: Does the cold kill ${target.name}?
                type: bool
                default: holder.means_to_kill
              - if: fatal
                then: fall(holder, target, true, self.entry)
              - return true

examples:
  - name: Ice works three times in four, and freezes 1d10 x 10 points
    dice: [76, 75, 2, 75, 2]
    answers: [false, true]
    steps:
      - let ice = grant powers.ice to new character()
      - let ogre = new monster(score=20)
      - let troll = new monster(score=20)
      - expect not ice.freeze(ogre)
      - refund ice
      - expect ice.freeze(ogre) and ogre.alive and not ogre.standing
      - refund ice
      - expect ice.freeze(troll) and not troll.alive
  - name: Ice is limited to 9000 cubic feet from level 4, and to 50 below zero
    dice: [75]
    steps:
      - let ice = grant powers.ice to new character(level=4)
      - refused: ice.shape_ice("a wall", 9001)
        because: 9000 cubic feet
      - refused: ice.shape_ice("a wall", 9000, -51)
      - expect ice.shape_ice("a wall", 9000, -50)
