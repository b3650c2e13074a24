catalogs:
  conditions:
    held_by: creature
    source: Rules Glossary
    fields:
      incapacitates: {type: bool, default: false, text: "No action, bonus action, reaction or concentration."}
      stops: {type: bool, default: false, text: Speed is 0.}
      exposes: {type: bool, default: false, text: Attacks against the holder have advantage.}
      helpless: {type: bool, default: false, text: Strength and Dexterity saves fail.}
      critical_up_close: {type: bool, default: false, text: A hit from within 5 feet is critical.}
      hinders: {type: list of test_kind, default: [], text: These tests have disadvantage.}
      boon: {type: bool, default: false, text: A spell that gives only this is cast on friends.}
    state:
      cause: {type: creature or none, default: none}
      save: {type: ability or none, default: none, text: Repeated at the end of each turn to be rid of it.}
      dc: {type: int, default: 0, secret: true}
    defaults:
      stack: separate
      modifies:
        - &incapacity {field: incapacitated, set: true, if: self.incapacitates}
        - &standstill {field: speed, set: 0, if: self.stops}
    entries:
      blinded:
        text: Sees nothing, so attacks badly and is easily hit.
      charmed:
        text: Cannot attack the charmer, or aim harm at it.
      deafened:
        text: Fails any check that needs hearing.
      exhaustion:
        text: Each level takes 2 from d20 tests and 5 feet from speed. The sixth kills.
        modifies:
          - {field: speed, add: -5}
        triggers:
          - when: holder is roller of testing
            steps: event.bonus -= 2
          - when: gained
            if: len(holder.conditions where it is conditions.exhaustion) == 6
            steps: die(holder)
      frightened:
        text: Checks and attacks have disadvantage while the cause is in sight, and the holder cannot approach it.
        triggers:
          - when: holder is roller of testing
            if: event.kind != save and (self.cause == none or can_see(holder, self.cause))
            steps: event.hindered = true
      grappled:
        text: Held fast and dragged along, with disadvantage to attack anyone but the grappler.
        stops: true
        triggers:
          - when: holder is roller of testing
            if: event.kind == attack_roll and event.target != self.cause
            steps: event.hindered = true
        actions:
          escape:
            tags: [turn]
            group: Actions
            requires: must_have(holder, an_action)
            steps:
              - pay(holder, an_action)
              - let best = max([athletics, acrobatics] by skill_bonus(holder, it))
              - if: skill_check(holder, best) >= self.dc
                then: revoke self
                else:
                  - say: ${holder.name} does not get free.
      incapacitated:
        text: Can do nothing but move, and has disadvantage on initiative.
        incapacitates: true
      invisible:
        text: Unseen, so attacks well and is hard to hit. Has advantage on initiative.
        boon: true
      paralyzed:
        text: Cannot act or move.
        incapacitates: true
        stops: true
        exposes: true
        helpless: true
        critical_up_close: true
      petrified:
        text: Turned to stone, which resists all damage and cannot be poisoned.
        incapacitates: true
        stops: true
        exposes: true
        helpless: true
        modifies:
          - *incapacity
          - *standstill
          - {field: resistances, set: damage_type}
        triggers:
          - when: gained
            steps: revoke conditions.poisoned from holder
      poisoned:
        text: Checks and attacks have disadvantage.
        hinders: [check, attack_roll]
      prone:
        text: Crawls, attacks badly, and is easier to hit from beside it but harder from afar.
        stack: refresh
        hinders: [attack_roll]
        triggers:
          - when: holder is target of testing
            steps:
              - if: feet(event.roller, holder) <= 5
                then: event.helped = true
                else: event.hindered = true
        actions:
          stand_up:
            tags: [turn]
            group: Moving
            worth: 100
            requires:
              - if: holder.speed > 0 and movement_left(holder) >= floor(holder.speed / 2)
                else: Standing up takes half of ${holder.name}'s speed.
            steps:
              - spend_movement(holder, floor(holder.speed / 2))
              - revoke self
      restrained:
        text: Cannot move, is easily hit, and has disadvantage on attacks and Dexterity saves.
        stops: true
        exposes: true
        hinders: [attack_roll]
        triggers:
          - when: holder is roller of testing
            if: event.kind == save and event.ability == dexterity
            steps: event.hindered = true
      stunned:
        text: Cannot act, and is easily hit.
        incapacitates: true
        exposes: true
        helpless: true
      unconscious:
        text: Unaware, and still prone on waking.
        incapacitates: true
        stops: true
        exposes: true
        helpless: true
        critical_up_close: true
        triggers:
          - when: gained
            steps: impose(conditions.prone, holder)

procedures:
  impose:
    source: Rules Glossary, Condition
    text: Gives a condition to a creature that is not immune to it.
    group: Conditions
    params:
      condition: conditions
      target: creature
      cause: {type: creature or none, default: none}
      lasting: {type: duration or none, default: none}
      save: {type: ability or none, default: none, text: The save that ends it at the end of a turn.}
      dc: {type: int, default: 0}
    gives: holding of conditions or none
    steps:
      - if: immune(target, condition)
        then:
          - say: ${target.name} cannot be ${condition.name}.
          - return none
      - if: condition == conditions.prone and target.has(conditions.prone) and lasting == none
          and target.conditions.prone.time_left == none
        then: return target.conditions.prone
      - return grant condition(cause=cause, save=save, dc=dc) to target for lasting

  immune:
    source: Playing the Game, Immunity
    params: {who: creature, condition: conditions}
    value: who.life == dead or condition in who.condition_immunities or
      (condition == conditions.poisoned and who.has(conditions.petrified))

  end_condition:
    source: Rules Glossary, Condition
    group: Conditions
    params: {condition: conditions, who: creature}
    steps:
      - revoke condition from who

  repeat_saves:
    source: Spells, Hold Person
    text: At the end of a turn, each condition that allows a save gets one.
    params: {who: creature}
    steps:
      - for: held
        in: who.conditions
        do:
          - if: held.save != none and saving_throw(who, held.save, held.dc)
            then: shake_off(held, held.cause)

  lose_hold:
    source: Rules Glossary, Concentration and Grappling
    text: Whoever is incapacitated or dead stops concentrating and lets go.
    params: {who: creature}
    steps:
      - revoke effects.concentrating from who
      - revoke grips(who)

  grips:
    source: Rules Glossary, Grappling
    params: {who: creature}
    value: (c for x in world.order for c in x.conditions if c is conditions.grappled and c.cause == who)

  can_see:
    source: Rules Glossary, Blinded, Invisible and Blindsight
    params: {who: creature, other: creature}
    gives: bool
    steps:
      - if: who.has(conditions.unconscious) or walled(who.at, other.at)
        then: return false
      - if: who.blindsight > 0 and feet(who, other) <= who.blindsight
        then: return true
      - return not who.has(conditions.blinded) and not other.has(conditions.invisible)

  may_harm:
    source: Rules Glossary, Charmed
    params: {who: creature, other: creature}
    value: not any(who.conditions where it is conditions.charmed and it.cause == other)

examples:
  - name: exhaustion takes 2 and 5 feet a level, and the sixth level kills
    dice: [10]
    steps:
      - impose(exhaustion, brannoc)
      - impose(exhaustion, brannoc)
      - expect brannoc.speed == 20 and skill_check(brannoc, athletics) == 10 + 7 - 4
      - for: n
        in: 3..6
        do: impose(exhaustion, brannoc)
      - expect brannoc.life == dead
  - name: which conditions help an attack on the holder, and which hinder its own
    steps:
      - for: condition
        in: conditions
        do:
          - let one = new character(at=cell(1, 2))
          - let other = new character(at=cell(2, 2))
          - impose(condition, one, cause=other)
          - let easy = condition.id in
            ["blinded", "paralyzed", "petrified", "prone", "restrained", "stunned", "unconscious"]
          - let clumsy = condition.id in ["blinded", "frightened", "poisoned", "prone", "restrained", "unconscious"]
          - let unseen = condition.id == "invisible"
          - expect roll_to_hit(other, one, 0).edge == (advantage if easy else disadvantage if unseen else straight)
          - expect roll_to_hit(one, other, 0).edge == (disadvantage if clumsy else advantage if unseen else straight)
          - expect one.incapacitated ==
            (condition.id in ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"])
          - expect (one.speed == 0) ==
            (condition.id in ["grappled", "paralyzed", "petrified", "restrained", "unconscious"])
  - name: the prone are hard to shoot, and the restrained dodge badly
    dice: [20, 2, 20, 2]
    steps:
      - pell.at = cell(4, 2)
      - impose(prone, ogre)
      - expect impose(prone, ogre) == ogre.conditions.prone
      - expect roll_to_hit(pell, ogre, 7, melee=false).result == miss
      - impose(restrained, pell)
      - expect not saving_throw(pell, dexterity, 15)
      - end_condition(restrained, pell)
      - expect pell.speed == 30
  - name: stone resists everything, fails Dexterity saves and cannot be poisoned
    steps:
      - impose(petrified, brannoc)
      - expect deal_damage(brannoc, 9, psychic) == 4
      - expect not saving_throw(brannoc, dexterity, 1)
      - expect impose(poisoned, brannoc) == none and impose(poisoned, zombie) == none
  - name: the charmed cannot attack the charmer, and the frightened cannot approach
    dice: [20, 1]
    steps:
      - start_fight([brannoc], [ogre])
      - ogre.at = cell(4, 2)
      - impose(charmed, brannoc, ogre)
      - impose(frightened, brannoc, ogre)
      - expect targets(brannoc, 120) == []
      - refused: brannoc.move(cell(2, 2))
        because: cannot get there
  - name: a grapple holds until an Athletics check meets DC 8 + 4 + 2
    dice: [1, 20, 2, 7]
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - ogre.grapple(brannoc)
      - expect brannoc.speed == 0
      - ogre.done()
      - conditions.grappled.escape(brannoc)
      - expect brannoc.speed == 30
  - name: a grapple hinders attacks on others, and ends with the grappler
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - impose(grappled, brannoc, ogre)
      - expect roll_to_hit(brannoc, wolf, 0).edge == disadvantage
      - impose(stunned, ogre)
      - expect not brannoc.has(conditions.grappled)
  - name: blindsight finds the invisible
    steps:
      - impose(invisible, pell)
      - expect can_see(red_dragon_wyrmling, pell) and not can_see(ogre, pell)
  - name: a grappler lets go without spending an action
    dice: [20, 1]
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - impose(grappled, ogre, brannoc)
      - brannoc.let_go()
      - expect not ogre.has(conditions.grappled) and can_pay(brannoc, an_action)
