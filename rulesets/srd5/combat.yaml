types:
  outcome: won | lost | drawn

events:
  joining_battle:
    text: Initiative has been rolled, and the first turn is about to begin.

sheets:
  world:
    fields:
      battlefield: {type: map of terrain, default: maps.ruined_hall, shown: false}
      sunlight: {type: bool, default: false}
      order: {type: list of creature, default: [], text: "Everyone on the battlefield, by initiative."}
      acting: {type: creature or none, default: none}
      # These two let the fight go on when the acting creature's sheet is removed.
      fighting: {type: bool, default: false, shown: false}
      had_turn: {type: list of creature, default: [], shown: false, text: Who came before it in this round.}
      spent: {type: list of cost, default: [], shown: false}
      attacks_left: {type: int, default: 0, shown: false}
      moved: {type: int, default: 0, shown: false}
      dashes: {type: int, default: 0, shown: false}
      surged: {type: bool, default: false, shown: false}
      slot_casters: {type: list of creature, default: [], shown: false, text: Who has spent a slot in this turn.}
      round_number: {type: int, default: 1, shown: false}
      last_result: {type: outcome or none, default: none, shown: false, text: Kept until the field is cleared.}
      stationed: {type: list of creature, default: [], shown: false, text: Who keeps their square when a fight starts.}

procedures:
  roll_initiative:
    name: Initiative
    source: Playing the Game, Initiative
    params:
      who: creature
      surprised: {type: bool, default: false}
    steps:
      - let unseen = who.has(conditions.invisible)
      - return d20_test(who, check, dexterity, who.initiative, unseen, surprised or who.incapacitated).total

  roller_for:
    source: Playing the Game, Initiative
    text: The first of a group of identical monsters rolls for them all.
    params: {who: creature}
    gives: creature
    value: first(world.order where who is monster and it is monster and who.copy_of != none
      and it.copy_of == who.copy_of and it.side == who.side) or who

  place:
    origin: ruling
    text: Brings a creature into the fight, on the square where the referee put it or else on a free one.
    params: {who: creature}
    steps:
      - if: who not in world.stationed or solid(who.at)
        then: who.at = starting_square(who)
        else: who.at = at_ground_level(who.at)
      - world.stationed -= [who]
      - tell_apart(who)
      - world.order = unique(world.order + [who])

  starting_square:
    origin: ruling
    text: The first free starting square of a creature's side, or else the nearest free one.
    params: {who: creature}
    gives: cell
    steps:
      - let start = party_start if who.side == party else monster_start
      - let starts = world.battlefield.cells where world.battlefield[it] == start
      - let square = first(starts where occupant(it) == none)
      - if: square != none
        then: return square
      - let free = world.battlefield.cells where not solid(it) and occupant(it) == none
      - require: len(free) > 0
        else: There is no room on the map for ${who.name}.
      - return min(free by distance(it, first(starts) or it))

  tell_apart:
    origin: ruling
    text: Numbers the fighters of one name. The first is numbered too, so that the plain name answers for any of them.
    params: {who: creature}
    steps:
      - let namesakes = world.order where who.name in [it.name, it.unnumbered_name]
      - if: len(namesakes) == 0
        then: return
      - for: fighter
        in: (namesakes where it.unnumbered_name == none) + [who]
        do:
          - let plain = fighter.unnumbered_name or fighter.name
          - fighter.unnumbered_name = plain
          - fighter.name = free_name(plain, 1)
          - say: ${"Another" if fighter == who else "The first"} ${plain} fights as ${fighter.name}.

  free_name:
    origin: ruling
    text: A name with the first number, from the lowest up, that no creature has with it.
    params: {plain: text, lowest: int}
    gives: text
    steps:
      - let taken = (x.name for x in every(creature))
      - return first("${plain} ${n}" for n in lowest..lowest + len(taken) if "${plain} ${n}" not in taken) or plain

  must_be_fighting:
    source: Playing the Game, The Order of Combat
    steps:
      - require: world.acting != none or world.fighting
        else: No fight is going on.

  start_fight:
    source: Playing the Game, The Order of Combat
    text: Places whoever is not on the map, rolls initiative and begins the first turn. Ties go to the party, as listed.
    group: Fight
    params:
      heroes: list of creature
      enemies: list of creature
      battlefield: {type: map of terrain, default: usual_battlefield()}
      surprised: {type: team or none, default: none}
    steps:
      - require: world.acting == none
        else: A fight is going on already.
      - require: len(heroes) > 0 and len(enemies) > 0 and len(unique(heroes + enemies)) == len(heroes + enemies)
        else: A fight needs two sides, and nobody twice. Spawn makes several of one monster.
      - if: world.fighting
        then: end_fight()
      - world.stationed = world.stationed where it.life != dead and battlefield == world.battlefield
      - world.battlefield = battlefield
      - world.order = []
      - world.round_number = 1
      - world.last_result = none
      - for: who
        in: heroes + enemies
        do:
          - who.side = party if who in heroes else monsters
          - place(who)
      # Nobody is still in a grip from the last battlefield.
      - revoke (c for x in world.order for c in x.conditions
        if c is conditions.grappled and c.cause != none and c.cause not in world.order)
      - loosen_grips()
      - say: "A fight begins: ${(x.name for x in heroes)} against ${(x.name for x in enemies)}."
      - say: Everyone rolls for initiative.
      - let rollers = world.order where roller_for(it) == it
      - let ranked = sorted(rollers by -roll_initiative(it, it.side == surprised))
      - world.order = (x for roller in ranked for x in world.order if roller_for(x) == roller)
      - say: "Initiative: ${(x.name for x in world.order)}."
      - emit joining_battle()
      - begin_turn(world.order[0])
      - if: world.order[0].life == dead
        then: next_turn()

  join_fight:
    origin: ruling
    text: A latecomer acts last in each round.
    group: Fight
    params:
      who: {type: creature, default: first_onlooker()}
    steps:
      - require: world.acting != none or world.fighting
        else: ${who.name} has no fight to join.
      - require: who not in world.order
        else: ${who.name} is in the fight already.
      - place(who)
      - say: ${who.name} joins the fight, and acts last in each round.

  first_onlooker:
    origin: ruling
    gives: creature
    steps:
      - let onlookers = every(creature) where it not in world.order and it.life != dead
      - require: len(onlookers) > 0
        else: Nobody is left to join the fight. Add a creature first.
      - return onlookers[0]

  tell_if_last:
    source: Playing the Game, Ending Combat
    text: A fight is found to be over only as a turn ends, so this says that it will be.
    params: {fallen: creature}
    steps:
      - if: world.acting != none and fallen in world.order and not any(fallen.friends where it.standing)
        then:
          - say: Nobody is left standing for the ${fallen.side}, so the fight ends with this turn.

  result:
    source: Playing the Game, Ending Combat
    gives: outcome
    steps:
      - let sides = unique(x.side for x in world.order if x.standing)
      - return won if sides == [party] else lost if sides == [monsters] else drawn

  end_fight:
    source: Playing the Game, Ending Combat
    text: Stops the fight, and leaves everyone where they are.
    steps:
      - must_be_fighting()
      - say: The fight is over, and
          ${"the party wins" if result() == won else "the monsters win" if result() == lost else "nobody wins"}.
        secret: false
      - clear_turn()
      - world.acting = none
      - world.fighting = false
      - world.last_result = result()
      - world.had_turn = []
      - end fight
      - for: who
        in: world.order
        do:
          - who.reacted = false
          - if: who.life == dying
            then:
              - say: ${who.name} is still dying, and needs healing, first aid or the rest of the death saves.

  fight:
    source: Playing the Game, Combat
    text: A whole fight, as it ends for the heroes. It is drawn if both sides fall, or nobody wins in 100 rounds.
    params:
      heroes: list of creature
      enemies: list of creature
      battlefield: {type: map of terrain, default: usual_battlefield()}
      surprised: {type: team or none, default: none}
    gives: outcome
    steps:
      - start_fight(heroes, enemies, battlefield, surprised)
      - let limit = now + 100 rounds
      - while: world.acting != none and now < limit
        do: play_turn()
      - if: world.acting != none
        then: end_fight()
      - return world.last_result or result()

  duel:
    origin: ruling
    text: Two creatures fight toe to toe to the end, which keeps exact odds within reach.
    params: {hero: creature, enemy: creature}
    gives: outcome
    steps:
      - start_fight([hero], [enemy], maps.toe_to_toe)
      # Counting turns puts exact odds out of reach, so only a duel that might never end does it.
      - let futile = any(hero.attacks where it.type in enemy.immunities) or
        any(enemy.attacks where it.type in hero.immunities)
      - let harmless = futile or not (can_wound(hero, enemy) or can_wound(enemy, hero))
      - let turns = 0
      - while: world.acting != none and turns < 200
        do:
          - play_turn()
          - turns += 1 if harmless else 0
      - if: world.acting != none
        then: end_fight()
      - return world.last_result or result()

  can_wound:
    origin: ruling
    text: Whether a weapon or cantrip, which never runs out, gets past the foe's defenses on a critical hit.
    params: {who: creature, foe: creature}
    steps:
      - if: who.incapacitated or not may_harm(who, foe)
        then: return false
      - let blows = (damage(type=w.type, amount=floor(2 * (average(w.damage) or 0)) + damage_added(who, w.entry))
        for w in who.attacks)
      - return any(blows where after_defenses(foe, it) > 0) or
        any(who.spells where it.level == 0 and it.type != none and it.type not in foe.immunities and it.area == none
        and (not it.needs_sight or can_see(who, foe)))

  spawn:
    source: Monsters, Running a Monster
    name: Spawn monsters
    text: Numbered copies of a monster.
    group: Fight
    params:
      kind: roster of monster
      count: {type: int, default: 1, from: 1..20}
    gives: list of monster
    steps:
      - let made = [] as list of monster
      - let earlier = len(every(monster) where it.copy_of == kind)
      - for: n
        in: 1..count
        do:
          - let one = copy(roster[kind])
          - one.name = free_name(one.unnumbered_name or one.name, earlier + n)
          - one.copy_of = kind
          - made += [one]
      - return made

examples:
  - name: the turn passes on from a creature that is gone
    dice: [20, 15, 10, 1]
    steps:
      - start_fight([pell, brannoc], [wolf, ogre])
      - next_turn()
      - brannoc.dodge()
      - world.order -= [brannoc]
      - world.acting = none
      - play_turn()
      - expect world.acting == wolf and can_pay(wolf, an_action) and now == 0 seconds
  - name: a fight with nobody left can be ended, or give way to another
    steps:
      - start_fight([pell], [ogre])
      - world.order = []
      - world.acting = none
      - next_turn()
      - refused: end_fight()
        because: No fight is going on
      - start_fight([pell], [ogre])
      - world.spent = [an_action]
      - world.acting = none
      - start_fight([pell], [wolf])
      - expect can_pay(whose_turn(), an_action)
  - name: a grip does not last into the next fight, and the dead do not open it
    dice: [20, 1, 20, 20, 10, 1]
    steps:
      - start_fight([pell], [ogre], maps.toe_to_toe)
      - impose(grappled, pell, ogre)
      - end_fight()
      - die(brannoc)
      - start_fight([brannoc, pell], [wolf])
      - expect pell.speed == 30 and world.acting == pell
  - name: a creature that is off the map is named, and holds nobody up
    dice: [20, 1]
    steps:
      - start_fight([new character(name="Ash")], [new monster()])
      - let stray = whose_turn()
      - stray.at = cell(40, 2)
      - refused: stray.move(cell(1, 1))
        because: Ash is off the map
      - play_turn()
      - play_turn()
      - expect world.acting == stray
  - name: a duel in which neither can wound the other is drawn
    steps:
      - expect duel(new character(), new monster()) == drawn
  - name: so is one in which the only armed fighter is stunned for good
    steps:
      - impose(stunned, brannoc)
      - expect duel(brannoc, new monster()) == drawn
  - name: and one in which the best weapon does nothing
    steps:
      - let hero = new character()
      - grant attacks.spear to hero
      - grant attacks.unarmed_strike to hero
      - expect duel(hero, new monster(immunities=[piercing])) == drawn
  - name: the charmed cannot wound the charmer, nor the blind with a cantrip that needs sight
    steps:
      - impose(charmed, pell, ogre)
      - let seer = new character()
      - grant spells.sacred_flame to seer
      - expect can_wound(seer, ogre) and not can_wound(pell, ogre)
      - impose(blinded, seer)
      - expect not can_wound(seer, ogre)
  - name: fighters of one name are numbered
    steps:
      - let ogres = [copy(ogre), copy(ogre)]
      - start_fight([pell], ogres)
      - expect (x.name for x in ogres) == ["Ogre 1", "Ogre 2"]
      - let latecomers = [copy(ogre), copy(ogres[0])]
      - for: late
        in: latecomers
        do: join_fight(late)
      - expect (x.name for x in latecomers) == ["Ogre 3", "Ogre 4"]
  - name: a monster that has been numbered spawns under its plain name
    steps:
      - start_fight([pell], [wolf, copy(wolf)])
      - expect spawn(wolf)[0].name == "Wolf 3"
  - name: a crowd spills off the starting squares, and a shove may fail
    dice: [20, 1, 20]
    steps:
      - start_fight([brannoc], spawn(wolf, 7))
      - expect len(unique(x.at for x in world.order)) == 8
      - let foe = world.order[1]
      - foe.at = cell(2, 2)
      - brannoc.shove(foe, down)
      - expect not foe.has(conditions.prone)
  - name: a fight in which nobody is armed is drawn
    steps:
      - let statue = new monster(speed=0)
      - expect fight([new character()], [statue], maps.toe_to_toe) == drawn
  - name: identical monsters share one initiative roll
    dice: [10, 15, 5]
    steps:
      - let wolves = spawn(wolf, 2)
      - start_fight([pell], [wolves[0], ogre, wolves[1]])
      - expect world.order == [wolves[0], wolves[1], pell, ogre]
  - name: a second pack is numbered on from the first
    steps:
      - expect (x.name for x in spawn(wolf, 2) + spawn(wolf)) == ["Wolf 1", "Wolf 2", "Wolf 3"]
      - expect len(every(monster)) == 3
  - name: unless another is named, the one who joins a fight is not in it yet
    steps:
      - start_fight([pell], [ogre])
      - refused: join_fight()
        because: Nobody is left to join
      - let late = spawn(wolf)[0]
      - join_fight()
      - expect world.order[-1] == late
