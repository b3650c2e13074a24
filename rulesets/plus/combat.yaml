# The Gamemaster's Guide has no combat chapter, so the order of a fight is ours.

sheets:
  battle:
    text: A fight in progress. Add to either side between turns.
    source: Not in the Gamemaster's Guide
    origin: ruling
    fields:
      party: list of being
      enemies: list of being
      waiting: {type: list of being, default: [], text: Those who have yet to act in this round.}
      passes: {type: int, default: 0, shown: false, text: How many in a row have had no way to attack.}
      harmless_hits: {type: int, default: 0, shown: false, text: How many in a row were too weak to wound.}
      announced: {type: bool, default: false, shown: false, text: Its end has been told.}
      rounds_begun: {type: int, default: 0, shown: false}
      in_turn: {type: being or none, default: none, shown: false}
    derived:
      yet_to_act: {value: (waiting where it.standing and it in party + enemies), shown: false}
      party_stands: {value: any(party where it.standing), shown: false}
      enemies_stand: {value: any(enemies where it.standing), shown: false}
      over: not party_stands or not enemies_stand or passes >= len(party + enemies where it.standing)
        or harmless_hits >= 100

procedures:
  start_fight:
    group: Fights
    text: Begins a fight, to be played a turn at a time.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      party: list of being
      enemies: list of being
    steps:
      - require: not any(party where it in enemies)
        else: Nobody can fight on both sides.
      - let fighters = party + enemies
      - remove (every(battle) where it.over and any(who in fighters for who in it.party + it.enemies))
      - for: place
        in: 1..len(fighters) - 1
        do: tell_apart(fighters[place], fighters[:place] - [fighters[place]])
      - let engaged = (who.name for who in fighters if in_a_fight(who))
      - if: len(engaged) > 0
        then:
          - say: This is a second fight for ${engaged}. To add someone to the first, undo this and use Join fight.
      - let scene = new battle(party=party, enemies=enemies)
      - face_off(scene)
      - return scene

  join_fight:
    group: Fights
    text: Brings a newcomer into a fight, to act from the next round.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      scene: battle
      fighter: being
      with_party: {type: bool, default: false}
    steps:
      - require: fighter.standing and fighter not in scene.party + scene.enemies and not in_a_fight(fighter)
        else: ${fighter.name} is down, or in a fight already.
      - tell_apart(fighter, scene.party + scene.enemies)
      - if: with_party
        then: scene.party += [fighter]
        else: scene.enemies += [fighter]
      - scene.passes = 0
      - scene.harmless_hits = 0
      - scene.announced = false
      - face_off(scene)
      - say: ${fighter.name} joins ${"the party" if with_party else "the enemies"}.

  in_a_fight:
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      who: being
    value: any(every(battle) where who in it.party + it.enemies and not it.over)

  face_off:
    text: Gives each fighter its foes, so that its attacks are on offer between turns too.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      scene: battle
    steps:
      - let party = scene.party where it.standing
      - let enemies = scene.enemies where it.standing
      - for: who
        in: scene.party
        do: who.foes = enemies
      - for: who
        in: scene.enemies
        do: who.foes = party

  update_foes:
    text: For when someone has gone down or got up.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      who: being
    steps:
      - for: scene
        in: every(battle) where who in it.party + it.enemies
        do: face_off(scene)

  tell_apart:
    text: Numbers a fighter who has another's name.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      fighter: being
      others: list of being
    steps:
      - if: any(others where it.name == fighter.name)
        then:
          - let taken = (who.name for who in every(being))
          - let name = (("${fighter.name} ${n}" for n in 2..len(taken) + 1) - taken)[0]
          - say: Two fighters are called ${fighter.name}, so the second is now ${name}.
          - fighter.name = name

  current_fight:
    source: Not in the Gamemaster's Guide
    origin: ruling
    gives: battle
    steps:
      - require: len(every(battle)) > 0
        else: No fight is going on. Start one first.
      - return every(battle)[-1]

  fight:
    name: Play a whole fight
    group: Fights
    text: Plays a fight to its end. Gives whether anyone of the party is left standing.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      party: list of being
      enemies: list of being
    steps:
      - let scene = start_fight(party, enemies)
      - while: not scene.over
        do: take_turn(scene)
      - return end_fight(scene)

  take_turn:
    group: Fights
    text: The next one standing acts. When all have acted, a new round begins.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      scene: &current {type: battle, default: current_fight()}
    steps:
      - require: not scene.over
        else: This fight is over. End it, or start another.
      - scene.announced = false
      - scene.waiting = scene.yet_to_act
      - if: len(scene.waiting) == 0
        then:
          - scene.waiting = turn_order(scene.party + scene.enemies)
          - scene.rounds_begun += 1
      - let actor = scene.waiting[0]
      - scene.in_turn = actor
      - scene.waiting = scene.waiting[1:]
      - let other_side = scene.enemies if actor in scene.party else scene.party
      - actor.foes = other_side where it.standing
      - let moves = actions(actor, fight)
      - scene.passes = 0 if len(moves) > 0 else scene.passes + 1
      - if: len(moves) == 0
        then:
          - say: ${actor.name} has no way to attack, and is passed over. A weapon would help.
        else:
          - ask: move
            text: What does ${actor.name} do?
            from: moves
            by: actor
          - use(move)
      - scene.in_turn = none
      - if: scene.over
        then: announce_end(scene)

  watch_for_stalemate:
    text: A fight is drawn after 100 hits in a row whose extra damage takes away all that their dice could show.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      attacker: being
      harmless: bool
    steps:
      - for: scene
        in: every(battle) where it.in_turn == attacker
        do:
          - scene.harmless_hits = scene.harmless_hits + 1 if harmless else 0
          - if: scene.harmless_hits == 100
            then:
              - say: Neither side can hurt the other.

  announce_end:
    text: Says once who has won.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      scene: battle
    steps:
      - if: scene.announced
        then: return
      - scene.announced = true
      - if: scene.party_stands == scene.enemies_stand
        then:
          - say: The fight is over, and nobody wins.
        else:
          - say: The fight is over, and ${"the party wins" if scene.party_stands else "the enemies win"}.
            secret: false
      - let left = (who.name for who in scene.party + scene.enemies if who.standing)
      - if: len(left) > 0
        then:
          - say: "Still standing: ${left}."
            secret: false

  end_fight:
    group: Fights
    text: Ends a fight, won or not. Gives whether anyone of the party is left standing.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      scene: *current
    steps:
      - announce_end(scene)
      - end fight
      - for: who
        in: scene.party + scene.enemies
        do: who.foes = []
      - let won = scene.party_stands
      - remove scene
      - for: other
        in: every(battle)
        do: face_off(other)
      - return won

  turn_order:
    text: The highest Combat acts first. Equals act as they were listed, the party first.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      fighters: list of being
    value: sorted(fighters where it.standing by -it.combat)

examples:
  - name: attacks are on offer between turns, against those who stand, until the fight ends
    steps:
      - let ann = create_zip(name="Ann")
      - let dogs = encounter(large_dog, 2)
      - let scene = start_fight([ann], [dogs[0]])
      - expect len(actions(ann, fight)) == 1
      - join_fight(scene, dogs[1])
      - hurt(dogs[0], 99)
      - expect ann.foes == [dogs[1]] and dogs[1].foes == [ann]
      - restore_body(dogs[0], 1)
      - expect ann.foes == dogs
      - refused: join_fight(scene, ann)
        because: in a fight already
      - let bo = create_zip(name="Bo")
      - join_fight(scene, bo, with_party=true)
      - expect dogs[1].foes == [ann, bo]
      - end_fight(start_fight([bo], [create_zip()]))
      - expect every(battle) == [scene] and bo.foes == dogs
      - end_fight(scene)
      - expect len(actions(ann, fight)) == 0
  - name: starting a fight strikes no blow
    steps:
      - let guard = create_zip(body=20)
      - let scene = start_fight([guard], [create_zip()])
      - expect scene.party == [guard] and not scene.over and guard.body == 20
  - name: the better fighter goes first, and a knife adds its die
    dice: [2, 3, 4, 6, 5, 6, 5, 2, 3, 4, 3]
    steps:
      - let thief = create_zip(average)
      - grant weapons.knife to thief
      - expect fight([thief], [create_zip(professional, body=5)])
      - expect thief.body == 10
  - name: a fight that cannot be played is refused
    steps:
      - let guard = create_zip()
      - refused: fight([guard], [guard])
        because: both sides
      - refused: take_turn(new battle(party=[guard], enemies=[]))
        because: is over
      - refused: take_turn(new battle(party=[], enemies=[]))
        because: is over
      - hurt(guard, 10)
      - refused: attack(guard, create_zip(), 2)
        because: is down
  - name: whoever cannot attack is passed over, and a fight of none but those ends
    dice: [6, 5, 2, 3]
    steps:
      - expect not fight([new being(body=6)], [create_zip()])
      - expect fight([new being()], [new being()])
  - name: a fight in which no hit can wound is drawn, until a newcomer joins
    steps:
      - let beasts = (new animal(body=5) for each in 1..2)
      - let scene = start_fight([beasts[0]], [beasts[1]])
      - scene.in_turn = beasts[0]
      - while: not scene.over
        do: attack(beasts[0], beasts[1], 2, "a pillow", -999)
      - expect scene.harmless_hits == 100 and scene.party_stands and scene.enemies_stand
      - join_fight(scene, create_zip())
      - expect not scene.over
  - name: a second fight puts a finished one away, and has the next turn
    dice: [6, 5, 2, 3, 6, 5, 2, 3]
    steps:
      - refused: take_turn()
        because: No fight is going on
      - let hero = create_zip(name="Ann")
      - start_fight([hero], [create_zip(body=6)])
      - take_turn()
      - let scene = start_fight([hero], [create_zip(body=7)])
      - take_turn()
      - expect every(battle) == [scene] and scene.enemies[0].body == 1
      - expect end_fight() and every(battle) == []
  - name: fighters of one name are numbered
    steps:
      - let scene = start_fight([create_zip(name="Guard")], (create_zip(name="Guard") for each in 1..2))
      - expect (who.name for who in scene.party + scene.enemies) == ["Guard", "Guard 2", "Guard 3"]
