# The Gamemaster's Guide has no combat chapter. Its one rule for damage is that of P.L.U.S. X, used here for both games.

sheets:
  battle:
    text: A fight in progress. Add to either side between turns.
    source: Not in the Gamemaster's Guide
    origin: ruling
    fields:
      party: list of being
      enemies: list of being
      waiting: {type: list of being, default: [], text: Those who have yet to act in this round.}
    derived:
      party_stands: {value: any(who.standing for who in party), shown: false}
      over: not party_stands or not any(who.standing for who in enemies)

catalogs:
  weapons:
    text: The book lists no weapons. Add your own, with the damage that each adds to a hit.
    source: ZIPs
    origin: ruling
    held_by: being
    fields:
      extra_damage: {type: dice, default: 0}
    defaults:
      actions:
        wield:
          name: attack
          tags: [fight]
          worth: 2 + (average(self.extra_damage) or 3.5)
          params:
            target: {type: being, text: "Who is attacked?", from: holder.foes}
          steps:
            - attack(holder, target, holder.combat, self.name, self.extra_damage)
    entries:
      knife:
        name: Knife
        source: Creatures
        origin: ruling
        extra_damage: knife_damage()
      broken_glass:
        name: Broken glass
        source: Resistance of Objects
        extra_damage: knife_damage()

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
      - require: not any(who in enemies for who in party)
        else: Nobody can fight on both sides.
      - return new battle(party=party, enemies=enemies)

  fight:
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
      - end fight
      - let won = scene.party_stands
      - remove scene
      - return won

  take_turn:
    group: Fights
    text: The next one standing acts. When all have acted, a new round begins.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      scene: battle
    steps:
      - require: not scene.over
        else: This fight is over.
      - scene.waiting = (who for who in scene.waiting if who.standing)
      - if: len(scene.waiting) == 0
        then: scene.waiting = turn_order(scene.party + scene.enemies)
      - let actor = scene.waiting[0]
      - scene.waiting = scene.waiting[1:]
      - let other_side = scene.enemies if actor in scene.party else scene.party
      - actor.foes = (who for who in other_side if who.standing)
      - require: len(actions(actor, fight)) > 0
        else: ${actor.name} has no way to attack. Give them a weapon, or leave them out of the fight.
      - ask: move
        text: What does ${actor.name} do?
        from: actions(actor, fight)
        by: actor
      - use(move)
      - actor.foes = []

  turn_order:
    text: The highest Combat acts first. Equals act as they were listed, the party first.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      fighters: list of being
    steps:
      - return sorted(who for who in fighters if who.standing by -who.combat)

  attack:
    group: Fights
    text: The attack is rolled against the target's Combat. A hit does the gap between them, and any extra damage.
    source: Variations, P.L.U.S. X
    origin: ruling
    params:
      attacker: being
      target: being
      dice: number
      means: {type: text, default: an attack}
      extra_damage: {type: dice, default: 0}
    steps:
      - let blow = roll_for(attacker, dice)
      - let defence = roll_for(target, target.combat)
      - let gap = winning_gap(blow, defence)
      - if: gap > 0
        then:
          - say: ${attacker.name} hits ${target.name} (${means}), ${blow.total} against ${defence.total}.
          - hurt(target, gap + roll(extra_damage))
        else:
          - say: ${attacker.name} misses ${target.name} (${means}), ${blow.total} against ${defence.total}.

  winning_gap:
    text: By how much one roll beats another. A Toxic attack does nothing, and a Toxic defence counts as 0.
    source: Variations, P.L.U.S. X
    origin: ruling
    params:
      attack: rolled
      defence: rolled
    steps:
      - if: attack.toxic
        then: return 0
      - return max(0, attack.total - (0 if defence.toxic else defence.total))

  hurt:
    group: Fights
    text: Damage comes off Body. At 0 Body, someone is out of the fight.
    source: Resistance of Objects
    origin: ruling
    params:
      target: being
      amount: int
    steps:
      - must_not_be_negative(amount)
      - target.body -= amount
      - say: ${target.name} takes ${amount} damage${"" if target.standing else " and goes down"}.
        secret: false

  must_not_be_negative:
    source: Resistance of Objects
    params:
      amount: int
    steps:
      - require: amount >= 0
        else: Damage is 0 or more.

  knife_damage:
    text: The book mentions knife damage, and gives no figure for it.
    source: Creatures
    origin: ruling
    steps:
      - return (options.knife_dice)d6

examples:
  - name: starting a fight strikes no blow
    steps:
      - let guard = create_zip(body=20)
      - let scene = start_fight([guard], [create_zip()])
      - expect scene.party == [guard] and not scene.over and guard.body == 20
  - name: a hit does the gap between the rolls, and a tie does nothing
    dice: [6, 4, 2, 3, 3, 4, 5, 2]
    steps:
      - let guard = create_zip()
      - attack(create_zip(), guard, 2)
      - expect guard.body == 5
      - attack(create_zip(), guard, 2)
      - expect guard.body == 5
      - refused: hurt(guard, -1)
        because: 0 or more
  - name: X damage is the gap between the products
    options: {plus_x: true}
    dice: [6, 5, 3, 4]
    steps:
      - let guard = create_zip(body=20)
      - attack(create_zip(), guard, 2)
      - expect guard.body == 2
  - name: a Toxic attack misses, and a Toxic defence stops nothing
    steps:
      - expect winning_gap(rolled(total=2, toxic=true), rolled(total=-3)) == 0
      - expect winning_gap(rolled(total=7), rolled(total=2, toxic=true)) == 7
  - name: the better fighter goes first, and a knife adds its die
    dice: [2, 3, 4, 6, 5, 6, 5, 2, 3, 4, 3]
    steps:
      - let thief = create_zip(average)
      - grant weapons.knife to thief
      - expect fight([thief], [create_zip(professional, body=5)])
      - expect thief.body == 10
  - name: broken glass cuts as a knife does
    options: {knife_dice: 2}
    dice: [2, 4, 2, 3, 3, 4]
    steps:
      - let brawler = create_zip()
      - let guard = create_zip()
      - grant weapons.broken_glass to brawler
      - take_turn(new battle(party=[brawler], enemies=[guard]))
      - expect guard.body == 10 - 1 - 7
  - name: a fight that cannot be played is refused
    steps:
      - let guard = create_zip()
      - refused: fight([guard], [guard])
        because: both sides
      - refused: take_turn(new battle(party=[guard], enemies=[]))
        because: is over
      - refused: fight([new being()], [guard])
        because: no way to attack
