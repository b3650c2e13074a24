sheets:
  actor:
    actions:
      attack:
        group: Actions
        text: Tries to take someone out. Provoke does mental harm, and the other skills physical.
        source: Attack
        requires: must_have_action(self)
        params:
          target: {type: actor, from: targets_of(self)}
          skill:
            type: skill
            from: best_first(self, [fight, shoot, provoke, specialty])
            detail: ${rated(self[it])}
        steps:
          - say: ${self} attacks ${target}.
          - make_attack(self, target, skill)

procedures:
  targets_of:
    text: Enemies come before allies, and in a conflict, those who are in it before bystanders.
    source: Attack
    params: {who: actor}
    gives: list of actor
    value: sorted(others(who) where not it.is_obstacle
      by (2 if it.side == who.side else 0) + (1 if in_conflict(who) and not in_conflict(it) else 0))

  make_attack:
    shown: false
    source: Attack
    params:
      who: actor
      target: actor
      used: skill
      extra_weapon: {type: int, default: 0}
    steps:
      - must_be_in_play(target)
      - who.has_acted = true
      - let defense = choose_defense(target, who, used)
      - if: defense == none
        then: concede(target)
        else:
          - let shifts = against_defense(who, used, attack, target, defense)
          - settle_attack(who, target, shifts, mental if used == provoke else physical, extra_weapon)

  defenses:
    text: A specialty may do for any attack, and counts as a close one when it attacks.
    source: Which skills can be used to attack and defend?
    params: {against: skill}
    gives: list of skill
    steps:
      - if: against == provoke
        then: return [will, specialty]
      - if: against == shoot
        then: return [athletics, specialty]
      - return [athletics, fight, specialty]

  choose_defense:
    text: Gives the defender's skill, or none if they concede, which they must do before the dice are thrown.
    source: Defend; Conceding
    params: {who: actor, attacker: actor, against: skill}
    gives: skill or none
    steps:
      - let usable = best_first(who, defenses(against))
      - let ways = usable as list of text
      - if: in_conflict(who)
        then: ways += ["concede"]
      - if: len(ways) == 1
        then: return usable[0]
      - ask: way
        text: How does ${who} defend against ${attacker}'s ${skill_name(attacker, against)}?
        from: ways
        detail: ${first(rated(who[each]) for each in usable if each == it) or "Lose on your own terms, for fate points"}
        by: who
        default: ${ways[0]}
      - return first(usable where it == way)

  settle_attack:
    source: Attack; Weapon and Armor Ratings
    params:
      who: actor
      target: actor
      shifts: int
      kind: harm
      extra_weapon: {type: int, default: 0}
    steps:
      - must_be_in_play(target)
      - if: shifts < 0
        then:
          - say: ${who} misses.
          - return
      - let hit = shifts + who.extra_shifts - target.extra_shifts
      - if: kind == physical
        then: hit += weapon_of(who) + extra_weapon - armor_of(target) - cover_of(target)
      - if: hit <= 0
        then:
          - say: ${who} does no harm, but finds an opening.
          - give_boost(who, "Opening")
          - return
      - if: outcome_of(shifts) == style
        then:
          - ask: trades
            text: ${who} succeeds with style, for a hit of ${hit}. Make it 1 less, for a boost?
            by: who
            default: false
          - if: trades
            then:
              - hit -= 1
              - give_boost(who, "Momentum")
      - let blow = emit attack_lands(target=target, shifts=hit)
      - take_hit(target, blow.shifts, kind, who.side)

events:
  attack_lands:
    source: Attack
    fields: {target: actor, shifts: int}

examples:
  - name: one who is out of the scene cannot be attacked, and nobody is asked anything first
    steps:
      - let gone = new npc(presence=taken_out)
      - refused: settle_attack(new character(), gone, 0, physical)
        because: out of this scene
  - name: the book's punch at a corpse is a hit of 2
    dice: [-1, -1, 0, 0, -1, 0, 0, 1]
    steps:
      - let corpse = new npc(stress_boxes=3)
      - new character(fight=4).attack(corpse, fight)
      - expect corpse.physical_stress == 2
  - name: a bystander is not the first target in a conflict
    steps:
      - let ann = new character()
      - let bo = new character()
      - let bystander = new npc()
      - let rat = new npc()
      - start_conflict([ann, bo], [rat])
      - expect targets_of(ann) == [rat, bystander, bo]
  - name: a miss does nothing, and a tie is a boost
    dice: [-1, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character()
      - let rat = new npc(fight=4)
      - ann.attack(rat, shoot)
      - expect ann.aspects == []
      - ann.attack(rat, shoot)
      - expect ann.has(aspects.boost) and rat.standing
  - name: style may trade a shift for a boost, and Will defends against Provoke
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    answers: [true, stress]
    steps:
      - let bully = new npc(provoke=4)
      - let ann = new character(will=1, athletics=4)
      - bully.attack(ann, provoke)
      - expect [ann.mental_stress, ann.physical_stress] == [2, 0] and bully.has(aspects.boost)
