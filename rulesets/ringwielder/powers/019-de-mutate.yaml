catalogs:
  powers:
    entries:
      de_mutate:
        name: De-Mutate
        number: 19
        overcomes: at_least(30, de_mutating_points())
        measured_in: IV
        own_action: to_harm
        text: Turns one mutant of up to 30 to 200 IV back into what it was.
        source: Section 52, P19
        actions:
          revert:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 20 if any(holder.foes where mutant in it.kinds) else 0
            params:
              target:
                type: creature
                text: Against whom?
                from: others_than(holder)
                default: first(holder.foes where mutant in it.kinds and it != holder) or others_than(holder)[0]
            steps:
              - if: mutant not in target.kinds or not works(self)
                  or len(spend_budget(self, [target], self.measured_in or IV, roll(self.overcomes or 0))) == 0
                then:
                  - say: ${target.name} is unaffected.
                  - return false
              - target.kinds -= [mutant]
              - grant statuses.reverted to target
              - say: ${target.name} returns to its original form.
              - return true

  statuses:
    entries:
      reverted:
        based_on: defeated
        text: Back in its original form for good, and no foe any more.
        source: Section 52, P19
        origin: ruling

procedures:
  de_mutating_points:
    name: De-Mutate's points
    source: Section 52, P19
    value: 1d20 * 10

examples:
  - name: a mutant whom the referee has put on both sides does not aim De-Mutate at itself
    steps:
      - let hero = new character()
      - let beast = new monster(score=9, kinds=[mutant])
      - let battle = start_fight([hero], [beast])
      - battle.party += [beast]
      - let power = grant powers.de_mutate to beast
      - expect beast in beast.foes
      - power.revert()
      - expect mutant in beast.kinds
  - name: De-Mutate reverts a harpy within its points, and never an eagle
    dice: [2, 3, 4]
    steps:
      - let power = grant powers.de_mutate to new character()
      - let harpy = new monster(score=10, IV=31, kinds=[mutant, bird])
      - expect not power.revert(new monster(score=10, kinds=[bird])) and uses_left(power) == 0
      - end sequence
      - expect not power.revert(harpy)
      - end sequence
      - expect power.revert(harpy) and harpy.kinds == [bird] and not harpy.standing
      - end sequence
      - expect harpy.has(statuses.reverted)
