procedures:
  choose_line:
    text: The two ends of an attack. Where either piece fills several spaces, the attacker picks each time.
    source: Multispace Units
    params:
      attacker: unit
      target: piece
      reach: int
    gives: list of cell
    steps:
      - let lines = lines_of_attack(attacker, attacker.spaces, target, reach)
      - require: len(lines) > 0
        else: ${target.name} is out of ${attacker.name}'s reach.
      - let origins = unique(ends[0] for ends in lines)
      - let origin = choose_space(attacker, origins, "Which space does ${attacker.name} attack from?")
      - let aims = (ends[1] for ends in lines if ends[0] == origin)
      - return [origin, choose_space(attacker, aims, "${target.name} fills several spaces. Which one is the target?")]

  choose_space:
    text: Asks only when there is more than one.
    source: Multispace Units
    params:
      chooser: unit
      spots: list of cell
      question: text
    gives: cell
    steps:
      - require: len(spots) > 0
        else: There is no space to choose.
      - if: len(spots) == 1
        then: return spots[0]
      - ask: chosen
        text: ${question}
        from: spots
        by: chooser
        default: spots[0]
      - return chosen

  lines_of_attack:
    text: Each pair of spaces that is within reach, with the clear lines first.
    source: Multispace Units
    params:
      attacker: unit
      origins: list of cell
      target: piece
      reach: int
    gives: list of list of cell
    steps:
      - let lines = ([origin, aim] for origin in origins for aim in target.spaces if distance(origin, aim) <= reach)
      - return sorted(lines by 0 if first_in_line(attacker, target, it[0], it[1]) == target else 1)

  reposition:
    text: Rearranges a large unit, which is a Move.
    source: Multispace Units
    params:
      mover: unit
      spots: list of cell
    steps:
      - must_be_mobile(mover)
      - let wanted = (on_map(spot) for spot in spots)
      - require: len(wanted) == len(mover.spaces) and unique(wanted) == wanted and has_room(mover, wanted)
        else: ${mover.name} needs ${len(mover.spaces)} different spaces with nothing else in them.
      - limit_shift(mover, wanted)
      - say: ${mover.name} shifts to ${wanted}.
      - suffer_terrain(mover)
      - step_into(mover, wanted)

  limit_shift:
    text: We let each space shift by one, so long as they still touch.
    source: Multispace Units
    origin: ruling
    params:
      mover: unit
      wanted: list of cell
    steps:
      - require: len(wanted) == len(mover.spaces)
        else: ${mover.name} fills ${len(mover.spaces)} spaces.
      - require: all(distance(mover.spaces[n], wanted[n]) <= 1 for n in 0..len(wanted) - 1)
        else: Each space of ${mover.name} can shift by only one.
      - let joined = wanted[:1]
      - for: growth
        in: wanted
        do: joined = wanted where any(distance(it, part) <= 1 for part in joined)
      - require: joined == wanted
        else: The spaces of ${mover.name} must touch.

examples:
  - name: a large unit attacks from the space with a clear line
    dice: [6, 6, 1]
    steps:
      - let giant = new unit(at=cell(0, 0), other_spaces=[cell(0, 1), cell(0, 2)], reach=5)
      - let rock = new cover(at=cell(1, 0), grade=heavy)
      - let target = new unit(at=cell(3, 0))
      - expect attack(giant, target) == target
  - name: or from the space that its player picks
    answers: ["0, 0"]
    steps:
      - let giant = new unit(at=cell(0, 0), other_spaces=[cell(0, 1), cell(0, 2)], reach=5)
      - let rock = new cover(at=cell(1, 0), grade=heavy)
      - expect attack(giant, new unit(at=cell(3, 0))) == rock
  - name: a large unit moves as one, and any of its spaces trips a mine
    steps:
      - let giant = new unit(at=cell(0, 0), other_spaces=[cell(0, 1)], health=5)
      - new mine(at=cell(1, 1), damage=2)
      - move_along(giant, [cell(1, 0), cell(2, 0)])
      - expect giant.spaces == [cell(2, 0), cell(2, 1)]
      - expect giant.health == 3
  - name: no part of a large unit gets up a cliff for nothing
    steps:
      - lay_out(maps.training_ground)
      - let giant = new unit(at=cell(6, 12), other_spaces=[cell(7, 12)])
      - expect not move_along(giant, [cell(7, 12)])
  - name: shifting one space uses up the Move
    answers: [adjust, "0, 1", "1, 0", pass]
    steps:
      - let giant = new unit(at=cell(0, 0), other_spaces=[cell(0, 1)])
      - take_turn(giant)
      - expect giant.spaces == [cell(0, 0), cell(1, 0)]
  - name: a space that stays put is no shift, and starts no movement in dangerous terrain
    steps:
      - let giant = new unit(at=cell(0, 0), other_spaces=[cell(0, 1)])
      - new field(at=cell(0, 0), damage=1)
      - giant.adjust(cell(0, 1), cell(0, 1))
      - expect giant.health == 5
  - name: what a large unit cannot do by shifting
    steps:
      - let giant = new unit(at=cell(0, 0), other_spaces=[cell(0, 1)])
      - refused: reposition(giant, [cell(0, 0), cell(0, 0)])
        because: 2 different spaces
      - refused: reposition(giant, [cell(0, 0), cell(3, 0)])
        because: only one
      - refused: reposition(giant, [cell(0, 0), cell(0, 2)])
        because: must touch
      - inflict(giant, statuses.immobilize)
      - refused: reposition(giant, [cell(0, 0), cell(1, 0)])
        because: immobilized
      - giant.health = 0
      - refused: reposition(giant, [cell(0, 0), cell(1, 0)])
        because: down
  - name: with nothing in reach, there is no line to choose
    steps:
      - refused: choose_line(vega, orrin, 1)
        because: out of Vega's reach
      - refused: choose_space(vega, [], "Where?")
        because: no space
