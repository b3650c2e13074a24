tables:
  resisting_skill:
    text: The skill that goes with each stat. The chapter names the three skills, but not the pairs.
    source: Status Effects
    origin: ruling
    gives: resistance
    rows:
      strength: stamina
      dexterity: endure
      will: resist

catalogs:
  statuses:
    source: Status Effects
    held_by: unit
    state:
      originator: {type: unit or none, default: none}
      stat: {type: stat, default: strength, text: The stat that inflicted it.}
      skill: {type: resistance, default: stamina}
      difficulty: {type: int, default: 1, origin: ruling}
      benefit: {type: holding or none, default: none, text: What lasts only as long as this does.}
    defaults:
      stack: separate
      actions:
        shake_off:
          source: Status Effects
          tags: [action]
          requires: must_be_able_to_act(holder)
          worth: 3/4 if holder[self.stat] + holder[self.skill] >= self.difficulty else 0
          steps:
            - if: passes(holder, holder[self.stat] + holder[self.skill], self.difficulty)
              then:
                - say: ${holder.name} shakes off ${self.name}.
                - revoke self
              else:
                - say: ${holder.name} fails to shake off ${self.name}.
      triggers:
        - when: lost
          source: Immobilize
          steps: revoke self.benefit
    entries:
      slow:
        name: Slow
        text: Half Speed, rounded up.
        source: Slow
      immobilize:
        name: Immobilize
        text: No Move action, and nobody else can move the unit either.
        source: Immobilize

  benefits:
    text: What an originator gains for as long as an effect holds.
    source: Immobilize
    held_by: unit
    defaults:
      stack: separate
    entries:
      anchored:
        text: One more damage reduction.
        origin: ruling
        modifies:
          - field: reduction
            add: 1

procedures:
  inflict:
    text: Puts a status on a unit, in place of the same one from the same originator.
    source: Status Effects
    origin: ruling
    params:
      target: unit
      status: statuses
      originator: {type: unit or none, default: none}
      using: {type: stat, default: strength}
      difficulty: {type: int, default: 1}
      skill: {type: resistance, default: resisting_skill(using)}
      benefit: {type: benefits or none, default: none}
    steps:
      - revoke (target.statuses where it.entry == status and it.originator == originator)
      - let effect = grant status(originator=originator, stat=using, skill=skill, difficulty=difficulty) to target
      - say: ${target.name} suffers ${status.name}.
      - if: benefit != none and originator != none
        then: effect.benefit = grant benefit to originator

  lift:
    text: The originator ends an effect.
    source: Immobilize
    params:
      originator: unit
      effect: holding of statuses
    steps:
      - require: effect.originator == originator
        else: Only the one who inflicted ${effect.name} can lift it.
      - require: effect is statuses.immobilize or options.lift_slow
        else: At this table, ${effect.name} cannot be lifted.
      - say: ${originator.name} lifts ${effect.name} from ${effect.holder.name}.
      - revoke effect

examples:
  - name: Slow halves Speed until Will + Resist shakes it off
    dice: [4, 1, 1, 4, 5, 1]
    steps:
      - let runner = new unit(at=cell(0, 0), move_skill=2, will=1, resist=2)
      - inflict(runner, statuses.slow, using=will, difficulty=2)
      - statuses.slow.shake_off(runner)
      - expect runner.current_speed == 3
      - statuses.slow.shake_off(runner)
      - expect runner.current_speed == 5
  - name: each stat has its resisting skill
    steps:
      - expect resisting_skill(strength) == stamina
      - expect resisting_skill(dexterity) == endure
  - name: an immobilized unit neither moves nor is moved
    steps:
      - let captive = new unit(at=cell(1, 0))
      - inflict(captive, statuses.immobilize)
      - refused: move(captive, cell(2, 0))
        because: immobilized
      - push(captive, cell(0, 0), 2)
      - expect captive.at == cell(1, 0)
  - name: only the originator lifts an effect, and its benefit ends with it
    steps:
      - let captor = new unit(at=cell(0, 0))
      - let captive = new unit(at=cell(1, 0))
      - inflict(captive, statuses.immobilize, captor, benefit=benefits.anchored)
      - inflict(captive, statuses.immobilize, captor, benefit=benefits.anchored)
      - expect captor.reduction == 1
      - refused: lift(captive, captive.statuses.immobilize)
        because: Only the one who inflicted
      - captor.release(captive.statuses.immobilize)
      - expect not captive.immobilized
      - expect captor.reduction == 0
  - name: a table may let only Immobilize be lifted
    options: {lift_slow: false}
    steps:
      - inflict(lookout, statuses.slow, vega)
      - refused: lift(vega, lookout.statuses.slow)
        because: cannot be lifted
