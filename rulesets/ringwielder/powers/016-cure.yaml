catalogs:
  powers:
    entries:
      cure:
        name: Cure
        number: 16
        text: Heals the wounds of anyone alive, or brings all the abilities of somebody else back to full.
        source: Section 52, P16
        actions:
          cure_wounds:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: max([0] + (each.wounds for each in [holder] + holder.allies if each.in_danger))
            params:
              patient:
                type: creature
                text: Whose wounds?
                from: every(creature) where it.alive
                default: max([holder] + holder.allies by [1 if it.in_danger else 0, it.wounds])
            steps:
              - for: each
                in: one_or_two(self, patient, [holder] + holder.allies)
                do: close_wounds(each)
          cure_abilities:
            tags: [fight, explore]
            requires: must_be_able_to_use(self)
            worth: 0
            params:
              patient: {type: creature, text: "Whose abilities?", from: allies_first(holder)}
            steps:
              - for: each
                in: one_or_two(self, patient, holder.allies)
                do: restore_abilities(each)

procedures:
  close_wounds:
    text: Heals the damage of a fight, and wakes one whom it had felled.
    source: Section 52, P16 and P46
    params:
      patient: creature
    steps:
      - if: patient.points_left == 0
        then: revoke statuses.unconscious from patient
      - patient.wounds = 0
      - revoke statuses.ruined_hand from patient
      - revoke statuses.disabled from patient
      - revoke statuses.unbound_wound from patient
      - say: ${patient.name}'s wounds close.

  restore_abilities:
    source: Section 52, P16 and P46
    params:
      patient: creature
    steps:
      - revoke statuses.weakened from patient
      - revoke statuses.hernia from patient
      - patient.wounds = 0
      - say: ${patient.name}'s abilities are back to full.

examples:
  - name: Cure heals the wounds of the living only
    steps:
      - let cure = grant powers.cure to new character()
      - let rat = new monster(score=5)
      - let bat = new monster(score=5)
      - hurt(none, rat, 5)
      - grant statuses.disabled(part=left_leg) to rat
      - kill(bat)
      - refused: cure.cure_wounds(bat)
      - cure.cure_wounds(rat)
      - expect rat.standing and rat.points_left == 5 and not rat.has(statuses.disabled)
  - name: Cure restores the abilities of anyone but its user
    steps:
      - let hero = new character()
      - let friend = new character()
      - let cure = grant powers.cure to hero
      - weaken(friend, ST, 5, 3)
      - weaken(friend, WP, 2)
      - refused: cure.cure_abilities(hero)
      - cure.cure_abilities(friend)
      - expect [friend.ST, friend.WP] == [10, 10]
