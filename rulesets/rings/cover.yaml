types:
  cover_grade: light | heavy | constructed

tables:
  cover_hits:
    text: How many hits each grade of cover absorbs.
    source: Cover
    gives: int
    rows:
      light: 1
      heavy: 3
      constructed: 5

sheets:
  cover:
    extends: piece
    text: Takes the attacks whose line it is on. Cover with an owner, such as a Driver's frame, is controlled.
    source: Cover
    fields:
      grade: cover_grade
      name: {type: text, default: "the ${grade} cover"}
      symbol: {type: text, default: "+"}
      hits_left: {type: int, default: cover_hits(grade), min: 0}
    derived:
      obstacle: {value: present, shown: false}

procedures:
  absorb:
    text: Counts one hit against cover, which takes all of its damage.
    source: Cover
    params:
      barrier: cover
      damage: int
    steps:
      - barrier.hits_left -= 1
      - if: barrier.hits_left > 0
        then:
          - say: A hit for ${damage} damage is absorbed by ${barrier.name}, which can take ${barrier.hits_left} more.
        else:
          - say: A hit for ${damage} damage destroys ${barrier.name}.
          - remove barrier

  counts_as_hit:
    text: A hit wears cover down even if its damage is reduced to 0.
    source: Cover
    origin: ruling
    params:
      damage: int
    value: damage >= 0

  line_of_fire:
    text: The line runs from centre to centre, and a touch at a corner counts.
    source: Cover
    origin: ruling
    params:
      origin: cell
      aim: cell
    value: line(origin, aim) where it in world.map

  passes_over:
    text: A line can pass over what is lower, whether ground or a piece that stands on it.
    source: Cover; Height
    origin: ruling
    params:
      spot: cell
      tall: {type: int, default: 0}
    value: spot.height >= ground(world.map, spot).height + tall

  first_in_line:
    text: What an attack from one space to another meets first, or none if that is the terrain.
    source: Cover
    params:
      attacker: unit
      target: piece
      origin: cell
      aim: cell
    gives: piece or none
    steps:
      - let others = every(piece) where it.obstacle and it != attacker and it != target
      - for: spot
        in: line_of_fire(origin, aim)
        do:
          - let below = ground(world.map, spot)
          - if: world.map[spot].solid or not passes_over(spot)
            then: return none
          - let blocker = first(others where below in it.spaces and not passes_over(spot, it.tall))
          - if: blocker != none
            then: return blocker
          - if: below in target.spaces
            then: break
      - return target

  attack:
    text: >-
      An attack hits whatever is first in its line, friend or foe. Height gives no modifier, and there is no
      partial cover. Gives what was hit.
    source: Cover; Height
    params:
      attacker: unit
      target: piece
      damage: {type: int, default: attacker.damage}
      reach: {type: int, default: attacker.reach}
      using: {type: stat, default: dexterity}
    gives: piece or none
    steps:
      - must_be_present(attacker)
      - must_be_present(target)
      - require: gap(attacker, target) <= reach
        else: ${target.name} is ${gap(attacker, target)} spaces away, and the attack reaches ${reach}.
      - let ends = choose_line(attacker, target, reach)
      - let struck = first_in_line(attacker, target, ends[0], ends[1])
      - say: ${attacker.name} attacks ${target.name}.
      - if: struck == none
        then:
          - say: The attack hits the terrain.
          - return none
      - if: struck != target
        then:
          - say: Something is in the way.
          - say: The attack meets ${struck.name} first.
      - let defender = defender_of(struck)
      - if: defender != none and not wins_contest(attacker, defender, using)
        then:
          - say: ${attacker.name} misses.
          - return none
      - hurt(struck, damage)
      - return struck

  defender_of:
    text: Who contests an attack on a piece. With nobody to do so, it always hits.
    source: Cover
    params:
      struck: piece
    gives: unit or none
    steps:
      - if: struck is unit
        then: return struck
      - return struck.owner if struck is cover and struck.owner != none and struck.owner.standing else none

examples:
  - name: the grades of cover absorb one, three and five hits
    steps:
      - expect [cover_hits(light), cover_hits(heavy), cover_hits(constructed)] == [1, 3, 5]
  - name: heavy cover stops three attacks with no roll, and the fourth reaches the target
    dice: [6, 6, 1]
    steps:
      - let gunner = new unit(at=cell(0, 0), reach=5, damage=4)
      - let target = new unit(at=cell(4, 0), health=5)
      - let rock = new cover(at=cell(2, 0), grade=heavy)
      - for: shot
        in: 1..3
        do: expect attack(gunner, target) == rock
      - expect target.health == 5
      - attack(gunner, target)
      - expect target.health == 1
  - name: a corner blocks the line, in both directions
    steps:
      - let one = new unit(at=cell(0, 0), reach=5)
      - let other = new unit(at=cell(2, 2), reach=5)
      - let bunker = new cover(at=cell(1, 0), grade=constructed)
      - expect attack(one, other) == bunker
      - expect attack(other, one) == bunker
  - name: the nearest obstacle takes the attack, even an ally
    dice: [6, 6, 1]
    steps:
      - let gunner = new unit(side="blue", at=cell(0, 0), reach=5)
      - let rock = new cover(at=cell(2, 0), grade=light)
      - let ally = new unit(side="blue", at=cell(1, 0), health=5)
      - attack(gunner, new unit(side="red", at=cell(4, 0)))
      - expect ally.health == 4 and rock.hits_left == 1
  - name: walls and high ground block a line
    dice: []
    steps:
      - lay_out(maps.training_ground)
      - let gunner = new unit(at=cell(0, 12), reach=5)
      - expect attack(gunner, new unit(at=cell(3, 12))) == none
      - expect attack(gunner, new unit(at=cell(0, 10))) == none
  - name: a shot from a height clears low cover, with no more dice than usual
    dice: [6, 6, 1]
    steps:
      - lay_out(maps.training_ground)
      - let gunner = new unit(at=cell(2, 12), reach=5)
      - let crate = new cover(at=cell(3, 12), grade=light)
      - let target = new unit(at=cell(4, 12))
      - expect attack(gunner, target) == target
  - name: melee cannot reach six up a cliff
    steps:
      - lay_out(maps.training_ground)
      - refused: attack(new unit(at=cell(7, 12)), new unit(at=cell(8, 12)))
        because: 6 spaces away
  - name: a Driver contests attacks on the frame, and a hit reduced to nothing still counts
    dice: [1, 1, 6, 6, 6, 1]
    steps:
      - let gunner = new unit(at=cell(0, 0))
      - let driver = new unit(at=cell(2, 0))
      - let frame = new cover(at=cell(1, 0), grade=constructed, owner=driver, reduction=3)
      - attack(gunner, frame)
      - expect frame.hits_left == 5
      - attack(gunner, frame)
      - expect frame.hits_left == 4
