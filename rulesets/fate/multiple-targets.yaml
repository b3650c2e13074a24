types:
  spread: split_shifts | zone_attack

sheets:
  actor:
    actions:
      attack_several:
        name: Attack several
        group: Actions
        text: Splits one roll among the targets. In a zone attack, if the referee allows one, each faces all of it.
        source: Ways to Handle Multiple Targets
        requires: must_have_action(self)
        params:
          skill:
            type: skill
            from: best_first(self, [fight, shoot, provoke, specialty])
            detail: ${rated(self[it])}
          targets: list of actor
          method: {type: spread, default: split_shifts}
        steps:
          - require: len(targets) > 0 and len(unique(targets)) == len(targets)
            else: Choose at least one target, and each only once.
          - for: target
            in: targets
            do:
              - require: target in targets_of(self)
                else: ${self} cannot attack ${target}.
          - self.has_acted = true
          - say: ${self} attacks ${targets}.
          - let defenders = targets
          - let chosen = [] as list of skill
          - for: target
            in: targets
            do:
              - let defense = choose_defense(target, self, skill)
              - if: defense == none
                then:
                  - concede(target)
                  - defenders -= [target]
                else: chosen += [defense]
          - if: len(defenders) > 0
            then: spread_attack(self, skill, defenders, chosen, method)

procedures:
  spread_attack:
    shown: false
    text: The attacker invokes first, and shares out the total before anyone defends.
    source: Ways to Handle Multiple Targets
    params: {who: actor, used: skill, defenders: list of actor, chosen: list of skill, method: spread}
    steps:
      - require: len(chosen) == len(defenders) and unique(defenders where it.standing) == defenders
        else: Each defender must be in play, be named once, and have a skill to defend with.
      - roll_skill(who, used, attack, defenders)
      - offer_invokes(who, defenders, 0)
      - who.paid_for = []
      - let shares = split_effort(who, defenders) if method == split_shifts else (who.effort for each in defenders)
      - for: place
        in: 1..len(defenders)
        do:
          - let target = defenders[place - 1]
          - let share = shares[place - 1]
          - if: method == split_shifts and share == 0
            then:
              - say: No shifts go to ${target}.
            else:
              - say: ${target} faces ${rated(share)}.
              - roll_skill(target, chosen[place - 1], defend, [who])
              - offer_invokes(target, [who], share)
              - close_roll(target, share)
              - if: outcome_of(target.effort - share) == style
                then: give_boost(target, "Upper Hand")
              - let shifts = share - target.effort + (who.late_bonus if share > target.effort else 0)
              - settle_attack(who, target, shifts, mental if used == provoke else physical)

  split_effort:
    text: Gives each target's share of a positive total. The last has what is left.
    source: Ways to Handle Multiple Targets
    params: {who: actor, targets: list of actor}
    gives: list of int
    steps:
      - let left = max(0, who.effort)
      - let shares = [] as list of int
      - for: target
        in: targets
        do:
          - let waiting = len(targets) - len(shares)
          - if: left == 0 or waiting == 1
            then: shares += [left]
            else:
              - ask: share
                text: ${who} has ${left} left to split. How many go to ${target}?
                from: 0..left
                by: who
                default: ceil(left / waiting)
              - shares += [share]
              - left -= share
      - return shares

examples:
  - name: the book's flurry splits Epic into 3, 2 and 2
    dice: [1, 1, 1, 0,  1, 0, 0, 0,  1, 0, 0, 0,  0, 0, 0, 0]
    steps:
      - let goons = (new npc(stress_boxes=3) for each in 1..3)
      - new character(fight=4).attack_several(fight, goons)
      - expect (goon.physical_stress for goon in goons) == [2, 1, 2]
  - name: a total that is not positive reaches nobody
    dice: [-1, 0, 0, 0]
    steps:
      - let ann = new character()
      - let goons = [new npc(), new npc()]
      - refused: ann.attack_several(fight, [ann])
        because: cannot attack
      - refused: ann.attack_several(fight, [])
        because: at least one
      - ann.attack_several(fight, goons)
      - expect (goon.physical_stress for goon in goons) == [0, 0] and ann.aspects == []
  - name: everyone who does not concede faces the whole of a zone attack
    dice: [0, 0, 0, 0,  0, 0, 0, 0,  1, 1, 1, 1]
    answers: [concede, athletics, athletics]
    steps:
      - let ann = new character(shoot=2, fate_points=0)
      - let goons = [new npc(), new npc(stress_boxes=3), new npc(athletics=1)]
      - start_conflict([ann], goons)
      - ann.attack_several(shoot, goons, zone_attack)
      - expect goons[0].presence == conceded and goons[1].physical_stress == 2 and goons[2].has(aspects.boost)
