types:
  stat: strength | dexterity | will
  resistance: stamina | resist | endure

sheets:
  unit:
    extends: piece
    text: Anyone who takes turns. A unit with an owner is a minion.
    source: Encounter Layout
    fields:
      name: {type: text, default: Somebody}
      symbol: {type: text, default: "@"}
      side: {type: text, default: "${name}", text: Units of different sides are opponents.}
      health: {type: int, default: 5, min: 0, origin: ruling}
      health_lost: {type: int, default: 0, shown: false, origin: ruling}
      dexterity: {type: int, default: 1, min: 0}
      strength: {type: int, default: 1, min: 0, origin: ruling}
      will: {type: int, default: 1, min: 0, origin: ruling}
      move_skill: {type: int, default: 0, min: 0}
      defense: {type: int, default: 0, min: 0}
      stamina: {type: int, default: 0, min: 0}
      resist: {type: int, default: 0, min: 0}
      endure: {type: int, default: 0, min: 0}
      attack_skill: {type: int, default: 1, min: 0, origin: ruling}
      damage: {type: int, default: 1, min: 0, text: What its plain attack deals., origin: ruling}
      reach: {type: int, default: 1, min: 1, text: How far its plain attack goes. Melee is 1., origin: ruling}
      speed_bonus: {type: int, default: 0}
      breathes_water: {type: bool, default: false, source: Water}
      breather: {type: bool, default: false, source: Water}
    derived:
      standing: health > 0
      obstacle: {value: standing and present, shown: false}
      foes:
        value: every(unit) where it.standing and it.side != side and it.present
        shown: false
      immobilized: self.has(statuses.immobilize)
      slowed: self.has(statuses.slow) or (present and hindered(self, spaces))
      current_speed: {name: Speed, value: "speed(move_skill + speed_bonus, slowed)"}
      can_breathe_underwater: breathes_water or breather
      ignores:
        value: (hindrance for power in self.powers for hindrance in power.ignores)
        shown: false
      flies: any(self.powers where it.flies)
      commands:
        value: every(piece) where it.owner == self and (it is field or (it is unit and it.standing))
        shown: false
      inflicted:
        value: (effect for other in every(unit) for effect in other.statuses if effect.originator == self)
        shown: false
    triggers:
      - when: started turn
        source: Dangerous Terrain
        steps: suffer_terrain(self)
    actions:
      take_move:
        name: Move
        source: Encounter Layout
        tags: [move]
        requires: must_be_mobile(self)
        worth: 0 if len(foes) == 0 or has_shot(self, spaces) else 1
        params:
          goal: {type: cell, text: "Where does ${name} move?", default: approach(self)}
        reach: spaces_in_one_move(self)
        covers: spaces_at(self, goal)
        steps: return move(self, goal)
      adjust:
        name: Adjust
        text: Shifts some of a large unit's spaces, which takes its Move.
        source: Multispace Units
        tags: [move]
        requires:
          - if: len(other_spaces) > 0
            else: ${name} takes up only one space.
          - must_be_mobile(self)
        worth: 0
        params:
          part: {type: cell, text: "Which space shifts?", from: spaces}
          goal: {type: cell, text: "Where to?", default: part}
        reach: spaces
        steps:
          - if: on_map(goal) == part
            then:
              - say: ${name} stays as it is.
            else: reposition(self, (goal if spot == part else spot for spot in spaces))
      stay:
        name: Stay
        source: Encounter Layout
        tags: [move]
        worth: 1/2
        steps: return false
      strike:
        name: Attack
        origin: ruling
        tags: [action]
        requires: must_be_able_to_act(self)
        worth: damage if len(marks(self, reach, damage)) > 0 else 0
        params:
          target:
            type: piece
            text: What does ${name} attack?
            from: targets(self, reach)
            default: best_target(self, reach, damage)
        reach: spaces_in_reach(self, reach)
        covers: spaces_struck(self, target, reach)
        steps: attack(self, target)
      direct:
        name: Direct
        text: Moves a minion or a field. Being immobilized is no hindrance.
        source: Immobilize
        tags: [action]
        requires: must_be_able_to_act(self)
        worth: 0
        params:
          servant:
            type: piece
            text: What does ${name} move?
            from: commands where it.present and not (it is unit and it.immobilized)
          goal: {type: cell, text: "Where to?", default: servant.space}
        steps:
          - if: servant is unit
            then: move(servant, goal)
          - if: servant is field
            then: move_field(servant, goal)
      pass:
        name: Pass
        origin: ruling
        tags: [action]
        worth: 1/4
        steps: return false
      release:
        name: Release
        text: Ends an effect that this unit inflicted. It takes no action.
        source: Immobilize
        tags: [free]
        worth: 0
        params:
          effect:
            type: holding of statuses
            text: Which effect does ${name} lift?
            from: inflicted where it is statuses.immobilize or options.lift_slow
        steps: lift(self, effect)

      add_a_space:
        text: Makes the unit larger, by a space that touches it.
        source: Multispace Units
        by: referee
        requires: must_be_present(self)
        params:
          spot: {type: cell, text: "Which space does ${name} fill too?", from: spaces_beside(self)}
        reach: spaces_beside(self)
        steps: place(self, spaces + [spot])

  hand:
    extends: unit
    text: A Hand is issued with a Breather.
    source: Water
    fields:
      breather: {type: bool, default: true}

events:
  harm:
    text: Damage on its way to a piece, before reduction. A trigger may change the amount.
    fields:
      target: piece
      amount: int

procedures:
  must_be_able_to_act:
    origin: ruling
    params:
      actor: unit
    steps:
      - require: actor.standing
        else: ${actor.name} is down.
      - must_be_present(actor)

  hurt:
    group: Rulings
    text: Damage, once reduced, wounds a unit, counts as a hit on cover, or sets off a mine.
    source: Cover; Mine
    params:
      target: piece
      amount: int
    steps:
      - let blow = emit harm(target=target, amount=amount)
      - let taken = reduced(target, blow.amount)
      - if: taken < blow.amount
        then:
          - say: Damage reduction cuts ${blow.amount} to ${taken}.
      - if: target is unit
        then: wound(target, taken)
      - if: target is cover and counts_as_hit(taken)
        then: absorb(target, taken)
      - if: target is mine and taken > 0
        then: detonate(target)

  reduced:
    text: Damage reduction subtracts from all damage, down to 0.
    source: Cover
    origin: ruling
    params:
      target: piece
      amount: int
    value: max(0, amount - target.reduction)

  wound:
    text: Damage comes off health. A unit with none is down, and no longer in anyone's way.
    origin: ruling
    params:
      victim: unit
      damage: int
    steps:
      - require: damage >= 0
        else: Damage cannot be less than 0.
      - victim.health_lost += min(damage, victim.health)
      - victim.health -= damage
      - let outcome = "has ${victim.health} health left" if victim.standing else "is down"
      - say: ${victim.name} takes ${damage} damage, and ${outcome}.

examples:
  - name: reduction subtracts, but never heals
    steps:
      - let guard = new unit(at=cell(0, 0), health=5, reduction=2)
      - hurt(guard, 3)
      - hurt(guard, 1)
      - expect guard.health == 4
  - name: Hands and some species breathe water
    steps:
      - expect new hand(at=cell(0, 0)).can_breathe_underwater
      - expect new unit(at=cell(1, 0), breathes_water=true).can_breathe_underwater
      - expect not new unit(at=cell(2, 0)).can_breathe_underwater
  - name: an immobilized unit moves its minion and its field in full
    steps:
      - let keeper = new unit(at=cell(0, 0))
      - let hound = new unit(at=cell(0, 1), owner=keeper, move_skill=2)
      - let cloud = new field(at=cell(0, 3), other_spaces=[cell(0, 4)], owner=keeper, drift=3)
      - inflict(keeper, statuses.immobilize)
      - keeper.direct(hound, cell(5, 1))
      - keeper.direct(cloud, cell(3, 3))
      - expect hound.at == cell(5, 1)
      - expect cloud.spaces == [cell(3, 3), cell(3, 4)]
      - refused: keeper.direct(cloud, cell(7, 3))
        because: only 3 spaces
  - name: a unit that is down does nothing more
    steps:
      - inflict(vega, statuses.slow)
      - vega.health = 0
      - expect (deed.id for deed in actions(vega, action)) == ["pass"]
      - refused: powers.bolt.unleash(vega, crawler)
        because: Vega is down
  - name: nothing is offered that could only be refused
    options: {lift_slow: false}
    steps:
      - let hound = new unit(at=cell(0, 2), owner=vega)
      - inflict(hound, statuses.immobilize)
      - inflict(lookout, statuses.slow, vega)
      - expect not any(actions(vega, action) + actions(vega, free) where it.id in ["direct", "release"])
  - name: a wound does not heal
    steps:
      - refused: wound(new unit(), -2)
        because: less than 0
