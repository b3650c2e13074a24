catalogs:
  powers:
    entries:
      double_power:
        name: Double Power
        number: 26
        doubles: false
        text: Doubles the effect of one use of another power, or how often it may be used in this sequence.
        source: Section 52, P26
        state:
          strengthened: {type: powers or none, default: none}
          repeated: {type: powers or none, default: none}
        modifies:
          - holdings: powers
            field: effect
            min: 2
            if: it.entry == self.strengthened
          - holdings: powers
            field: uses
            times: 2
            if: it.entry == self.repeated
        actions:
          double_the_effect:
            text: Not offered for an action tagged "follow_up", which has nothing to double.
            when: using
            if: follow_up not in event.action.tags and any(holder.powers where can_double(it) and it == event.action.holding)
            steps:
              - self.strengthened = first(power.entry for power in holder.powers if power == event.action.holding)
          double_the_uses:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              power:
                type: powers
                text: Which power?
                from: (held.entry for held in holder.powers if can_double(held))
            steps:
              - self.repeated = power
              - say: ${holder.name} may use ${power.name} twice as often in this sequence.
        triggers:
          - when: using
            text: The doubling was for one use only.
            priority: 1
            if: any(holder.powers where it.entry == self.strengthened and it == event.action.holding)
            steps:
              - self.strengthened = none
          - when: ended sequence
            steps:
              - self.strengthened = none
              - self.repeated = none

procedures:
  can_double:
    text: A starred power cannot be doubled, and nor can one that Double Brain doubles already.
    source: Section 52, P26
    params:
      power: holding of powers
    gives: bool
    value: power.doubles and power.effect == 1

examples:
  - name: Double Power is not used on what Double Brain doubles
    steps:
      - let hero = new character()
      - let herd = (new monster(score=100) for each in 1..4)
      - grant powers.sleep to hero
      - grant powers.double_power to hero
      - grant powers.double_brain to hero
      - refused: powers.double_power.double_the_uses(hero, powers.sleep)
      - powers.sleep.put_to_sleep(hero)
      - expect len(hero.foes) == 2 and uses_left(hero.powers.double_power) == 1
  - name: Double Power is not wasted on lighting a lamp
    steps:
      - let hero = new character()
      - let doubling = grant powers.double_power to hero
      - grant powers.light to hero
      - powers.light.shine(hero)
      - expect uses_left(doubling) == 1
  - name: Double Power strengthens one use only
    dice: [3, 3, 3, 3]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=40)
      - let rays = grant powers.ray_eyes to hero
      - grant powers.double_power to hero
      - rays.attack(ogre)
      - refund rays
      - rays.attack(ogre)
      - expect ogre.wounds == 12 + 6
  - name: Double Power doubles the uses of a power without a star
    steps:
      - let hero = new character()
      - grant powers.sleep to hero
      - grant powers.jump to hero
      - grant powers.double_power to hero
      - refused: powers.double_power.double_the_uses(hero, powers.jump)
      - powers.double_power.double_the_uses(hero, powers.sleep)
      - expect uses_left(hero.powers.sleep) == 2
      - end sequence
      - expect uses_left(hero.powers.sleep) == 1
