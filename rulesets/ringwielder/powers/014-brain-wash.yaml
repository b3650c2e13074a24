catalogs:
  powers:
    entries:
      brain_wash:
        name: Brain Wash
        number: 14
        mental: true
        form: mind
        uses: unlimited
        text: Plants one thought in one creature, at a cost in WP. From level 4 it has a 75% chance against a WP of 13 or more.
        source: Section 52, P14
        actions:
          plant_thought:
            tags: [fight]
            requires:
              - must_be_able_to_use(self)
              - if: score_against(holder, WP) > 0
                else: ${holder.name} has no WP left.
            worth: 18 if score_against(holder, WP) > 6 else 0
            params:
              target: {type: creature, text: "In whom?", from: foes_first(holder)}
              thought: {type: text, text: "What thought?", default: There is nothing to fight about}
            steps:
              - let washed = one_or_two(self, target) where wash_brain(self, it, thought)
              - exert(holder, WP, max(1, 1d6 - 3))
              - return any_overcome(washed)

  statuses:
    entries:
      brainwashed:
        text: The thought holds for the sequence.
        source: Section 52, P14
        origin: ruling
        stack: separate
        state:
          thought: text
          gives_up: bool
        modifies:
          - field: standing
            set: false
            if: self.gives_up

procedures:
  wash_brain:
    text: Gives whether the thought takes hold.
    source: Section 52, P14
    params:
      power: holding of powers
      target: creature
      thought: text
    gives: bool
    steps:
      - let chance = 75 if power.holder.advanced and target.WP >= 13 else 100
      - if: not works(power, chance) or not gets_through(power.holder, target, WP, power.form, power.entry)
        then: return false
      - say: '${target.name} now believes: ${thought}.'
      - let gives_up = target.fighting and universe_allows("Does that thought take ${target.name} out of the fight?")
      - grant statuses.brainwashed(thought=thought, gives_up=gives_up) to target for 1 sequence
      - return true

examples:
  - name: Brain Wash costs 1d6 - 3 WP but at least 1, for as long as WP holds up
    dice: [2, 6]
    steps:
      - let hero = new character(WP=4)
      - let ogre = new monster(score=18)
      - let troll = new monster(score=18)
      - let power = grant powers.brain_wash to hero
      - start_fight([hero], [ogre, troll])
      - expect power.plant_thought(ogre) and hero.WP == 3 and hero.foes == [troll]
      - expect power.plant_thought(troll) and hero.WP == 0 and not hero.standing
      - refused: power.plant_thought(ogre)
  - name: Brain Wash from level 4 has a 75% chance against a WP of 13
    dice: [76, 5, 1]
    steps:
      - let hero = new character(level=4)
      - let power = grant powers.brain_wash to hero
      - expect not power.plant_thought(new monster(score=13)) and hero.WP == 8
      - expect power.plant_thought(new monster(score=12)) and hero.WP == 7
