types:
  drain: shut_down | robbed_of_energy | unaffected

catalogs:
  powers:
    entries:
      anti_energy:
        name: Anti-Energy
        number: 10
        lasts: 1 hour
        text: Defeats the energy, PME too, of one creature, item or room.
        source: Section 52, P10
        actions:
          drain_creature:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 15 if any(holder.foes where usual_drain(it) != unaffected) else 0
            params:
              target:
                type: creature
                text: Against whom?
                from: holder.foes
                default: first(holder.foes where usual_drain(it) != unaffected) or holder.foes[0]
            steps:
              - let drained = one_or_two(self, target) where drain_energy(it, self.lasts)
              - return len(drained) > 0
          drain_source:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              extent: {type: item | room, text: "An item or a room?", default: item}
            steps:
              - return goal_met(self, "Does the energy of the ${extent} fail?")

  statuses:
    entries:
      powerless:
        text: No power of the ring can be called on.
        source: Section 52, P10
        origin: ruling
        triggers:
          - when: using
            if: any(holder.powers where it == event.action.holding)
            priority: 2
            steps:
              - event.cancelled = true
              - say: ${holder.name} has been robbed of energy, and nothing happens.

procedures:
  usual_drain:
    text: What Anti-Energy does to a creature, unless the Universe says otherwise.
    source: Section 52, P10
    origin: ruling
    params:
      target: creature
    gives: drain
    steps:
      - if: robot in target.kinds
        then: return shut_down
      - let energetic = target.attack_form in [ring, energy, laser, electricity, fire] or len(target.powers) > 0
      - return robbed_of_energy if energetic else unaffected

  drain_energy:
    text: A creature recovers in time. Gives whether it had any effect.
    source: Section 52, P10
    origin: ruling
    params:
      target: creature
      time: {type: duration, default: powers.anti_energy.lasts}
    gives: bool
    steps:
      - ask: result
        text: What does Anti-Energy do to ${target.name}?
        type: drain
        default: usual_drain(target)
      - match: result
        cases:
          shut_down: knock_out(target, time)
          robbed_of_energy:
            - grant statuses.quenched(forms=[ring, energy, laser, electricity, fire]) to target for time
            - grant statuses.powerless to target for time
            - revoke statuses.shielded from target
            - say: ${target.name} is robbed of its energy.
          unaffected:
            - say: ${target.name} is unaffected.
      - return result != unaffected

examples:
  - name: Anti-Energy is wasted on a bear, and the Universe rules on a room
    steps:
      - let hero = new character()
      - let power = grant powers.anti_energy to hero
      - expect not power.drain_creature(new monster(score=15)) and uses_left(power) == 0
      - end sequence
      - expect power.drain_source(room) and uses_left(power) == 0
