sheets:
  actor:
    fields:
      cover: {type: npc or none, default: none, text: The block that they are behind., source: Blocks}
    derived:
      is_obstacle: {value: false, shown: false}
    actions:
      remove_block:
        name: Remove a block
        group: Actions
        text: It is 2 harder than getting past it.
        source: Blocks
        requires: [must_have_action(self), must_not_be_obstacle(self)]
        params:
          target: &block {type: npc, name: Block, from: every(npc) where it.obstacle == block and it.standing}
          skill: {type: skill, from: "best_first(self, skill)", detail: "${rated(self[it])}"}
        steps:
          - self.has_acted = true
          - if: settle_overcome(self, against_difficulty(self, skill, overcome, target.specialty + 2))
            then:
              - target.presence = taken_out
              - say: ${target} is out of the way.
      force_into_block:
        name: Force into a block
        group: Actions
        text: An attack that adds half the block's Weapon rating, and at least 1.
        source: Blocks
        requires: [must_have_action(self), must_not_be_obstacle(self)]
        params:
          barrier: *block
          target: {type: actor, from: targets_of(self)}
          skill:
            type: skill
            from: best_first(self, [fight, shoot, specialty])
            detail: ${rated(self[it])}
        steps:
          - say: ${self} tries to force ${target} into ${barrier}.
          - make_attack(self, target, skill, half_rating(barrier.weapon))
      take_cover:
        name: Take cover
        group: Actions
        text: Half the block's rating, and at least 1, comes off each physical hit. It takes no action.
        source: Blocks
        requires: [must_be_in_play(self), must_not_be_obstacle(self)]
        params: {barrier: *block}
        steps:
          - self.cover = barrier
          - say: ${self} takes cover behind ${barrier}, for Armor ${cover_of(self)}.
      leave_cover:
        name: Leave cover
        group: Actions
        source: Blocks
        requires:
          - if: cover != none
            else: They are not behind a block.
        steps: self.cover = none
  npc:
    fields:
      obstacle:
        type: hazard | block or none
        default: none
        text: An obstacle cannot be attacked, and opposes others with its specialty as a fixed difficulty.
        source: Obstacles
    derived:
      is_obstacle: {value: obstacle != none, shown: false}

procedures:
  must_not_be_obstacle:
    source: Hazards
    params: {who: actor}
    steps:
      - require: not who.is_obstacle
        else: An obstacle can only attack and create advantages.

  half_rating:
    source: Blocks
    params: {rating: int}
    value: max(1, floor(rating / 2))

  cover_of:
    text: The Armor rating that a block gives, with or without the option.
    source: Blocks
    params: {who: actor}
    gives: int
    steps:
      - let barrier = who.cover
      - return half_rating(barrier.specialty) if barrier != none and barrier.standing else 0

  stopped_by:
    text: A block that has a Weapon rating deals a hit as large as the miss.
    source: Blocks
    params: {who: actor, barrier: npc, missed_by: int}
    steps:
      - say: ${barrier} stops ${who}.
      - if: barrier.weapon > 0
        then: take_hit(who, missed_by)

roster:
  turret:
    sheet: npc
    source: Obstacles
    name: Machine-Gun Turret
    obstacle: hazard
    specialty: 4
    specialty_name: gunfire
    weapon: 3
    aspects:
      - high_concept(words="Machine-Gun Turret")
  sniper:
    sheet: npc
    source: Obstacles
    name: Distant Sniper
    obstacle: hazard
    specialty: 5
    specialty_name: sniping
    weapon: 4
    aspects:
      - high_concept(words="Distant Sniper")
  fence:
    sheet: npc
    source: Obstacles
    name: Chain Link Fence
    obstacle: block
    specialty: 2
    specialty_name: barring the way
    aspects:
      - high_concept(words="Chain Link Fence")
  acid:
    sheet: npc
    source: Obstacles
    name: Vat of Acid
    obstacle: block
    specialty: 3
    specialty_name: burning
    weapon: 4
    aspects:
      - high_concept(words="Vat of Acid")

examples:
  - name: a hazard adds its Weapon rating, and cannot be attacked
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character(athletics=3, physique=1)
      - turret.attack(ann, specialty)
      - expect ann.physical_stress == 4
      - refused: turret.overcome(specialty)
        because: can only attack
      - refused: start_conflict([ann], [turret])
        because: two sides
  - name: a block is a fixed difficulty, may hurt by the miss, and is 2 harder to remove
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 1]
    steps:
      - let ann = new character(athletics=1)
      - expect not ann.overcome(athletics, fence) and ann.physical_stress == 0
      - expect not ann.overcome(athletics, acid) and ann.physical_stress == 2
      - ann.remove_block(fence, athletics)
      - expect fence.standing
      - ann.remove_block(fence, athletics)
      - expect not fence.standing
  - name: acid of Weapon 4 adds 2 to a tie, and a fence with none adds 1
    dice: [0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character()
      - let rat = new npc(stress_boxes=3)
      - ann.force_into_block(acid, rat, fight)
      - expect rat.physical_stress == 2
      - ann.force_into_block(fence, rat, fight)
      - expect rat.physical_stress == 3
  - name: a Fair fence is Armor 1, until it is left or removed, or the scene ends
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let rat = new npc(stress_boxes=3)
      - refused: rat.leave_cover()
        because: not behind
      - rat.take_cover(fence)
      - new character(shoot=2).attack(rat, shoot)
      - expect rat.physical_stress == 1
      - rat.leave_cover()
      - expect cover_of(rat) == 0
      - rat.take_cover(fence)
      - new_scene()
      - expect cover_of(rat) == 0
      - rat.take_cover(fence)
      - fence.presence = taken_out
      - expect cover_of(rat) == 0
