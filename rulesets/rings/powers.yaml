catalogs:
  powers:
    text: >-
      The chapter speaks of Ring powers and lists none. These are samples of what it says that powers can do,
      and a new one needs only its columns filled in.
    origin: ruling
    held_by: unit
    fields:
      effect: {type: passive | attack | mine | bomb | field | grant_move, default: passive}
      reach: {type: int, default: 1}
      damage: {type: int, default: 0}
      radius: {type: int, default: 0, text: Of a field or a mine's blast.}
      stat: {type: stat, default: dexterity, text: "The stat that attacks, and so the one that shakes it off."}
      inflicts: {type: statuses or none, default: none, text: A field that inflicts Slow is difficult terrain.}
      difficulty: {type: int, default: 1, text: Of shaking off what it inflicts.}
      benefit: {type: benefits or none, default: none, text: Its holder's while what it inflicts lasts.}
      push: {type: int, default: 0, text: How many spaces a hit forces a unit back.}
      speed_bonus: {type: int, default: 0}
      ignores: {type: list of hindrance, default: []}
      flies: {type: bool, default: false}
    checks:
      - if: self.reach >= 1 and min(self.damage, self.radius, self.push, self.speed_bonus, self.difficulty) >= 0
        else: ${self.name} needs a reach of 1 or more, and no figure below 0.
      - if: self.benefit == none or self.inflicts != none
        else: ${self.name} has a benefit, but inflicts no status to tie it to.
      - if: self.effect != passive or (self.damage == 0 and self.push == 0 and self.inflicts == none)
        else: ${self.name} harms others, so it needs an effect such as attack.
    defaults:
      origin: ruling
      modifies:
        - field: speed_bonus
          add: self.speed_bonus
      actions:
        unleash:
          name: attack
          tags: [action]
          only_if: self.effect == attack
          requires: must_be_able_to_act(holder)
          worth: self.damage + 1/2 if len(marks(holder, self.reach, self.damage, self.stat)) > 0 else 0
          params:
            target:
              type: piece
              text: What is the target?
              from: targets(holder, self.reach)
              default: best_target(holder, self.reach, self.damage, self.stat)
          reach: spaces_in_reach(holder, self.reach)
          covers: spaces_struck(holder, target, self.reach)
          steps:
            - let struck = attack(holder, target, self.damage, self.reach, self.stat)
            - if: struck != none and struck is unit and struck.standing
              then:
                - if: self.push > 0 and struck.space != holder.space
                  then: push(struck, holder.space, self.push)
                - if: self.inflicts != none
                  then: inflict(struck, self.inflicts, holder, self.stat, self.difficulty, benefit=self.benefit)
        lay_mine:
          source: Mine
          tags: [action]
          only_if: self.effect == mine
          requires: must_be_able_to_act(holder)
          worth: 0
          params:
            spot: {type: cell, text: "Where does the mine go?", from: "spaces_in_reach(holder, self.reach)"}
          reach: spaces_in_reach(holder, self.reach)
          covers: within(spot, self.radius) where it in world.map
          steps:
            - new mine(at=spot, owner=holder, damage=self.damage, blast=self.radius)
            - say: ${holder.name} lays a mine at ${spot}.
        stick_bomb:
          source: Mine
          tags: [action]
          only_if: self.effect == bomb
          requires: must_be_able_to_act(holder)
          worth: self.damage if len(marks(holder, self.reach, self.damage, self.stat)) > 0 else 0
          params:
            target:
              type: piece
              text: Who is to carry the bomb?
              from: targets(holder, self.reach)
              default: best_target(holder, self.reach, self.damage, self.stat)
          reach: spaces_in_reach(holder, self.reach)
          covers: spaces_struck(holder, target, self.reach)
          steps:
            - let struck = attack(holder, target, 0, self.reach, self.stat)
            - if: struck != none and struck is unit
              then:
                - grant bombs.bomb(damage=self.damage) to struck
                - say: A bomb sticks to ${struck.name}.
        spread:
          source: Dangerous Terrain; Difficult Terrain
          tags: [action]
          only_if: self.effect == field
          requires: must_be_able_to_act(holder)
          worth: 0
          params:
            spot: {type: cell, text: "Where is its centre?", from: "spaces_in_reach(holder, self.reach)"}
          reach: spaces_in_reach(holder, self.reach)
          covers: within(spot, self.radius) where it in world.map
          steps:
            - let rest = within(spot, self.radius) where it in world.map and it != spot
            - let area = new field(name=self.name, at=spot, other_spaces=rest, owner=holder, damage=self.damage)
            - area.difficult = self.inflicts == statuses.slow
            - say: ${holder.name} spreads ${self.name} around ${spot}.
        urge:
          text: Gives an ally a Move. Its holder stays put, so may be immobilized.
          source: Immobilize
          tags: [action]
          only_if: self.effect == grant_move
          requires: must_be_able_to_act(holder)
          worth: 0
          params:
            ally:
              type: unit
              text: Who moves?
              from: targets(holder, self.reach)
                where it is unit and it.side == holder.side and not it.immobilized
            goal: {type: cell, text: "Where to?", default: approach(ally)}
          steps: return move(ally, goal)
        take_wing:
          source: Climb/Fly
          tags: [move]
          only_if: self.flies
          requires: must_be_mobile(holder)
          worth: 0
          params:
            goal: {type: cell, text: "Where does ${holder.name} land?", default: holder.space}
          reach: spaces_in_one_flight(holder)
          steps: return fly(holder, goal)
    entries:
      bolt: {name: Bolt, effect: attack, reach: 6, damage: 2}
      shove: {name: Shove, effect: attack, stat: strength, damage: 1, push: 2}
      frost: {name: Frost, effect: attack, stat: will, reach: 4, damage: 1, inflicts: slow}
      grapple: {name: Grapple, effect: attack, stat: strength, damage: 1, inflicts: immobilize, benefit: anchored}
      spark_mine: {name: Spark Mine, effect: mine, reach: 4, damage: 2, radius: 1}
      sticky_bomb: {name: Sticky Bomb, effect: bomb, reach: 3, damage: 3}
      poison_cloud: {name: Poison Cloud, effect: field, reach: 4, damage: 1, radius: 1}
      tar_pit: {name: Tar Pit, effect: field, reach: 4, radius: 1, inflicts: slow}
      rally: {name: Rally, effect: grant_move, reach: 4}
      fleet: {name: Fleet, speed_bonus: 2}
      sure_footed: {name: Sure-Footed, ignores: [difficult]}
      wall_crawler: {name: Wall Crawler, ignores: [climbing]}
      fins: {name: Fins, ignores: [swimming, underwater]}
      wings: {name: Wings, flies: true}

procedures:
  spaces_in_reach:
    text: Where a unit can place something at range, nearest first.
    source: Mine
    params:
      placer: unit
      reach: int
    steps:
      - let open_spaces = world.map.cells where not world.map[it].solid
      - let near = open_spaces where any(distance(own, it) <= reach for own in placer.spaces)
      - return sorted(near by distance(placer.space, it))

examples:
  - name: a shove hurts and forces a unit back
    dice: [6, 6, 1]
    steps:
      - let brute = new unit(at=cell(0, 0))
      - let victim = new unit(at=cell(1, 1), health=5)
      - grant powers.shove to brute
      - powers.shove.unleash(brute, victim)
      - expect victim.at == cell(3, 3) and victim.health == 4
  - name: frost is inflicted with Will, so Resist shakes it off
    dice: [6, 6, 1]
    steps:
      - let caster = new unit(name="Caster", at=cell(0, 0))
      - let victim = new unit(name="Victim", at=cell(4, 0))
      - grant powers.frost to caster
      - take_turn(caster)
      - expect victim.statuses.slow.skill == resist
  - name: a mine is laid within reach
    steps:
      - let sapper = new unit(at=cell(0, 0))
      - grant powers.spark_mine to sapper
      - refused: powers.spark_mine.lay_mine(sapper, cell(5, 0))
      - powers.spark_mine.lay_mine(sapper, cell(4, 0))
      - expect every(mine)[0].at == cell(4, 0)
  - name: a bomb travels with its carrier
    dice: [6, 6, 1]
    steps:
      - let sapper = new unit(at=cell(0, 0))
      - let carrier = new unit(at=cell(3, 0), health=5)
      - grant powers.sticky_bomb to sapper
      - powers.sticky_bomb.stick_bomb(sapper, carrier)
      - move(carrier, cell(6, 0))
      - expect carrier.health == 5
      - end turn for carrier
      - expect carrier.health == 2
  - name: a tar pit is nine squares of difficult terrain
    steps:
      - let caster = new unit(at=cell(0, 0))
      - let victim = new unit(at=cell(4, 3))
      - grant powers.tar_pit to caster
      - powers.tar_pit.spread(caster, cell(3, 2))
      - expect len(every(field)[0].spaces) == 9 and victim.slowed
      - grant powers.sure_footed to victim
      - expect not victim.slowed
  - name: an immobilized unit grants a Move
    steps:
      - let leader = new unit(at=cell(0, 0))
      - let ally = new unit(at=cell(1, 0))
      - grant powers.rally to leader
      - inflict(leader, statuses.immobilize)
      - powers.rally.urge(leader, ally, cell(4, 0))
      - expect ally.at == cell(4, 0)
  - name: powers improve Speed, swimming and climbing
    steps:
      - lay_out(maps.training_ground)
      - let swimmer = new unit(at=cell(0, 4))
      - grant powers.fleet to swimmer
      - grant powers.fins to swimmer
      - move(swimmer, cell(9, 4))
      - expect swimmer.at == cell(5, 4)
      - let climber = new unit(at=cell(0, 12))
      - grant powers.wall_crawler to climber
      - move(climber, cell(2, 12))
      - expect climber.at == cell(1, 12, 3)
