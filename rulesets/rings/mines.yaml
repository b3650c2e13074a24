sheets:
  mine:
    extends: piece
    text: Waits in one space for an opponent of its owner. With no owner, it waits for anyone.
    source: Mine
    fields:
      name: {type: text, default: A mine}
      symbol: {type: text, default: "*"}
      damage: {type: int, default: 2, min: 0, origin: ruling}
      blast: {type: int, default: 0, min: 0, text: How far beyond its own space it reaches., origin: ruling}

catalogs:
  bombs:
    text: A bomb is fixed to a unit, and goes where the unit goes.
    source: Mine
    held_by: unit
    entries:
      bomb:
        text: The chapter does not say what sets one off. Ours goes off when its carrier's turn ends.
        origin: ruling
        stack: separate
        state:
          damage: int
        triggers:
          - when: ended turn
            steps:
              - say: The bomb on ${holder.name} goes off.
              - hurt(holder, self.damage)
              - revoke self

procedures:
  threatens:
    text: Whether a mine is a danger to a piece. Its owner's side neither trips it nor feels the blast.
    source: Mine
    origin: ruling
    params:
      charge: mine
      other: piece
    value: not (charge.owner != none and other is unit and other.side == charge.owner.side)

  trip_mines:
    text: Sets off the opposing mines in the spaces that a unit has entered, willingly or not.
    source: Mine
    params:
      mover: unit
      entered: list of cell
    steps:
      - for: charge
        in: every(mine)
        do:
          - if: charge.space in entered and threatens(charge, mover) and charge in every(mine)
            then:
              # Players hear no line that names a hidden piece, so the cause has one of its own.
              - say: ${mover.name} trips a mine.
              - detonate(charge)

  detonate:
    text: A mine goes off once, and damages what is in its blast, other mines included.
    source: Mine
    params:
      charge: mine
    steps:
      - say: ${charge.name} goes off at ${charge.space}.
      - remove charge
      - for: victim
        in: every(piece) where (it.obstacle or it is mine) and gap(charge, it) <= charge.blast
        do:
          # A mine further down the chain may have destroyed it already.
          - if: threatens(charge, victim) and victim in every(piece)
            then: hurt(victim, charge.damage)

examples:
  - name: a mine lets an ally by, and goes off once under an opponent
    steps:
      - let ally = new unit(side="blue", at=cell(0, 0), health=5)
      - let foe = new unit(side="red", at=cell(1, 1), health=5)
      - new mine(at=cell(1, 0), owner=ally, damage=2)
      - move_along(ally, [cell(1, 0), cell(2, 0)])
      - expect len(every(mine)) == 1
      - move_along(foe, [cell(1, 0), cell(0, 0), cell(1, 0)])
      - expect ally.health == 5 and foe.health == 3
      - expect len(every(mine)) == 0
  - name: being pushed onto a mine trips it
    steps:
      - let victim = new unit(at=cell(1, 0), health=5)
      - new mine(at=cell(2, 0), damage=2)
      - push(victim, cell(0, 0), 1)
      - expect victim.health == 3
  - name: a shot sets off a chain, each mine once
    dice: []
    steps:
      - let gunner = new unit(side="blue", at=cell(0, 0), reach=3)
      - let foe = new unit(side="red", at=cell(4, 1), health=9)
      - let near = new mine(at=cell(3, 0), damage=2, blast=1)
      - let next = new mine(at=cell(4, 0), damage=2, blast=1)
      - let last = new mine(at=cell(5, 0), damage=2, blast=1)
      - let apart = new mine(at=cell(7, 0), damage=2, blast=1)
      - attack(gunner, near)
      - expect foe.health == 3
      - expect every(mine) == [apart]
