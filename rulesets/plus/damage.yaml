# The Gamemaster's Guide's one rule for damage is that of P.L.U.S. X, used here for both games.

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
  throw_extra_damage:
    name: Extra damage
    source: Resistance of Objects; Creatures
    origin: ruling
    params: {extra: dice}
    value: roll(extra)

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
      - require: attacker.standing
        else: ${attacker.name} is down.
      - say: ${attacker.name} attacks with ${dice_in_words(dice)} (${means}).
      - let blow = roll_for(attacker, dice)
      - say: ${target.name} defends with ${dice_in_words(target.combat)}.
      - let defence = roll_for(target, target.combat)
      - let gap = winning_gap(blow, defence)
      - let scores = "${score_in_words(blow)} against ${score_in_words(defence)}"
      - if: gap > 0
        then:
          - say: ${attacker.name} hits ${target.name} (${means}), ${scores}.
          - let extra = throw_extra_damage(extra_damage)
          - if: extra != 0
            then:
              - say: The damage is ${gap} for the gap and ${extra} more.
          - hurt(target, max(0, gap + extra))
          - watch_for_stalemate(attacker, gap + extra <= 0 and 6 * dice + (average(extra_damage) or extra) <= 0)
        else:
          - say: ${attacker.name} misses ${target.name} (${means}), ${scores}.

  score_in_words:
    source: Variations
    params:
      result: rolled
    steps:
      - return "a Toxic roll" if result.toxic else "${result.total}"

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
      - target.body_lost += min(amount, target.body)
      - target.body -= amount
      - say: ${target.name} takes ${amount} damage${"" if target.standing else " and goes down"}.
        secret: false
      - if: not target.standing
        then: update_foes(target)

  restore_body:
    text: Lost Body comes back when the referee says so.
    source: Not in the Gamemaster's Guide
    origin: ruling
    params:
      who: being
      amount: int
    steps:
      - let regained = clamp(amount, 0, who.body_lost)
      - who.body += regained
      - who.body_lost -= regained
      - update_foes(who)
      - say: ${who.name} is healed.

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
    value: (max(0, options.knife_dice))d6

examples:
  - name: healing gives back no more Body than was lost
    steps:
      - let ann = create_zip(body=6)
      - hurt(ann, 9)
      - restore_body(ann, 2)
      - expect ann.body == 2
      - restore_body(ann, 9)
      - expect ann.body == 6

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
  - name: broken glass cuts as a knife does
    options: {knife_dice: 2}
    dice: [2, 4, 2, 3, 3, 4]
    steps:
      - let brawler = create_zip()
      - let guard = create_zip()
      - grant weapons.broken_glass to brawler
      - take_turn(new battle(party=[brawler], enemies=[guard]))
      - expect guard.body == 10 - 1 - 7
  - name: extra damage below 0 can bring a hit to nothing, and no lower
    dice: [5, 2]
    steps:
      - let target = new being(combat=1, body=10)
      - attack(new being(), target, 1, "a pillow", -9)
      - expect target.body == 10
  - name: a knife of fewer than 0 dice adds nothing
    options: {knife_dice: -1}
    steps:
      - expect knife_damage() == 0
