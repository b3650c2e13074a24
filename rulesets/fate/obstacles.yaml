sheets:
  actor:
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
          target: {type: npc, from: every(npc) where it.obstacle == block and it.standing}
          skill: {type: skill, from: "best_first(self, skill)", detail: "${rated(self[it])}"}
        steps:
          - self.has_acted = true
          - if: settle_overcome(self, against_difficulty(self, skill, overcome, target.specialty + 2))
            then:
              - target.presence = taken_out
              - say: ${target} is out of the way.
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
