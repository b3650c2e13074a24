catalogs:
  powers:
    entries:
      renewal:
        name: Renewal
        number: 74
        heals: 5
        own_action: to_help
        text: Regrows a limb in half an hour, or heals 5 points.
        source: Section 52, P74
        actions:
          regrow_limb:
            text: Doubling halves the time.
            origin: ruling
            tags: [explore]
            requires:
              - must_be_able_to_use(self)
              - must_not_be_fighting(holder)
            worth: 5 if holder.has(statuses.disabled) or holder.has(statuses.ruined_hand) else 0
            params:
              limb:
                type: body_part
                text: Which limb?
                from: limbs()
                default: first(limbs() where any_disabled(holder, [it])) or right_hand
            steps:
              - grant statuses.regrowing(limb=limb) to holder for (30 / self.effect) minutes
          renew:
            text: Heals wounds first, and then lost points. Gives how many in all.
            tags: [fight, explore]
            requires: must_be_able_to_use(self)
            worth: 6 if holder.wounds >= 5 else 0
            params:
              healed: {type: list of ability, text: 'Which abilities, in order?', default: 'unique([holder.fighting_on] + ability)'}
            steps:
              - let points = max(0, roll(self.heals or 0)) * self.effect
              - let mended = min(points, holder.wounds) if holder.fighting_on in healed else 0
              - holder.wounds -= mended
              - for: each
                in: healed
                do: mended += heal(holder, each, points - mended)
              - say: ${holder.name} heals ${mended} points.
              - return mended

  statuses:
    entries:
      regrowing:
        text: Cannot fight until the limb is whole.
        source: Section 52, P74
        state:
          limb: body_part
        modifies:
          - field: can_act
            set: false
            if: holder.conflict != none
        triggers:
          - when: lost
            steps:
              - if: self.limb in [right_hand, left_hand, right_arm, left_arm]
                then: revoke statuses.ruined_hand from holder
              - revoke (holder.statuses where it is statuses.disabled and it.part == self.limb)
              - say: ${holder.name}'s limb has grown back.

procedures:
  limbs:
    source: Section 52, P74
    gives: list of body_part
    steps:
      - return [right_hand, left_hand, right_arm, left_arm, right_foot, left_foot, right_leg, left_leg]

examples:
  - name: Renewal heals 5 points in all
    steps:
      - let hero = new character()
      - let renewal = grant powers.renewal to hero
      - hurt(none, hero, 2)
      - weaken(hero, WP, 4)
      - expect renewal.renew() == 5 and hero.wounds == 0 and hero.WP == 9
  - name: Renewal regrows a limb in half an hour without fighting
    steps:
      - let hero = new character()
      - let renewal = grant powers.renewal to hero
      - grant statuses.ruined_hand to hero
      - grant statuses.disabled(part=left_arm) to hero
      - grant statuses.disabled(part=left_leg) to hero
      - renewal.regrow_limb()
      - start_fight([hero], [new monster(score=18)])
      - expect not hero.can_act
      - wait 30 minutes
      - expect hero.can_act and not hero.has(statuses.ruined_hand) and hero.statuses.disabled.part == left_leg
  - name: an effect that is corrected to 0 counts as 1
    steps:
      - let hero = new character()
      - let power = grant powers.renewal to hero
      - power.effect = 0
      - power.regrow_limb()
      - expect hero.statuses.regrowing.time_left == 30 minutes
