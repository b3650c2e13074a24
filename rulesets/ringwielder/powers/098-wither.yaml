catalogs:
  powers:
    entries:
      wither:
        name: Wither
        number: 98
        text: Kills any plant. The Code protects only those that think.
        source: Section 52, P98
        actions:
          wither_growth:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              growth: {type: text, text: "What is withered?", default: the thicket}
            steps:
              - return goal_met(self, "Is ${growth} a plant?")
          wither_foe:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 20 if any(open_to(self, [plant])[0:1] where not is_life_form(it)) else 0
            params:
              target:
                type: creature
                text: Which plant?
                from: open_to(self, [plant])
            steps:
              - let withered = destroy(self, target, open_to(self, [plant]))
              - if: any(withered where sentient in it.kinds)
                then:
                  - say: That plant could think, so the Code of the Ringwielders applies.
              - return any_overcome(withered)

examples:
  - name: Wither kills plants only
    steps:
      - let power = grant powers.wither to new character()
      - let tree = new monster(score=90, kinds=[plant, sentient])
      - refused: power.wither_foe(new monster(score=5))
      - expect power.wither_foe(tree) and not tree.alive
      - refund power
      - expect power.wither_growth()
