catalogs:
  powers:
    entries:
      vampire:
        name: Vampire
        number: 91
        chance: 50
        damage: 7
        book_damage: true
        own_action: to_harm
        text: Against blood-drinkers and rodents, a sure 7 points or an even chance to defeat 1d20 x 5 of ST, and at least 30.
        source: Section 52, P91
        state:
          prey: {type: list of creature_kind, default: [vampire, rodent]}
          reach: {type: dice, default: 'at_least(30, 1d20 * 5)'}
        actions:
          banish:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 10
            params:
              target: &prey
                type: creature
                text: Against whom?
                from: foes_among(holder, self.prey)
            steps:
              - return works(self) and defeat_up_to(self, target, ST, roll(self.reach))
          wound:
            text: The sure 7 points are only for the same kinds of foe.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 20 if any(foes_among(holder, self.prey)[0:1] where it.points_left <= 7) else 7
            params:
              target: *prey
            steps:
              - assail(self, [target], roll(self.damage or 0))

procedures:
  needs_no_equipment:
    text: Gives whether an attacker's power gets past the immunities of a vampire or werewolf.
    source: Section 52, P91 and P95
    params:
      attacker: creature or none
      target: creature
    steps:
      - if: attacker == none
        then: return false
      - return (vampire in target.kinds and attacker.has(powers.vampire)) or (werewolf in target.kinds and attacker.has(powers.werewolf))

examples:
  - name: Vampire does 7, or defeats at least 30 half the time, and needs no equipment
    dice: [50, 5, 6]
    steps:
      - let hero = new character()
      - let count = new monster(score=37, kinds=[vampire], immune_to=[ring, energy])
      - expect hurt(hero, count, 1, ring) == 0 and hurt(none, count, 1, ring) == 0
      - let power = grant powers.vampire to hero
      - refused: power.wound(new monster(score=5, kinds=[dog]))
      - power.wound(count)
      - expect count.wounds == 7
      - refund power
      - expect power.banish(count) and not count.standing
