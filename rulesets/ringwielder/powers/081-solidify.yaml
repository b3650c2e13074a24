catalogs:
  powers:
    entries:
      solidify:
        name: Solidify
        number: 81
        text: Turns a ghost, gas, liquid or jelly solid.
        source: Section 52, P81
        actions:
          solidify_thing:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              thing: {type: text, text: "What is made solid?", default: the pool}
            steps:
              - return goal_met(self, "Is ${thing} ethereal, gas, liquid or jelly?")
          solidify_foe:
            text: Such a creature is of the kind "ethereal", and loses its immunities.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 9
            params:
              target:
                type: creature
                text: Against whom?
                from: holder.foes where is_formless(it)
            steps:
              - for: each
                in: one_or_two(self, target, (holder.foes where is_formless(it)))
                do:
                  - revoke statuses.ethereal from each
                  - each.kinds -= [ethereal]
                  - if: each is monster
                    then: each.immune_to = []
                  - say: ${each.name} turns solid.

procedures:
  is_formless:
    source: Section 52, P81
    params:
      being: creature
    value: ethereal in being.kinds or being.has(statuses.ethereal)

examples:
  - name: Solidify lays a ghost open to weapons
    steps:
      - let power = grant powers.solidify to new character()
      - let ghost = new monster(score=12, kinds=[ethereal], immune_to=[weapon])
      - refused: power.solidify_foe(new monster(score=12))
      - power.solidify_foe(ghost)
      - expect hurt(none, ghost, 3, weapon) == 3 and not is_formless(ghost)
      - refund power
      - expect power.solidify_thing("the fog")
