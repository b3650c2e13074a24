format: 1
id: requirements

sheets:
  creature:
    fields:
      name: {type: text, default: Ann}
      gold: {type: int, default: 5}
      awake: {type: bool, default: true}
      foes: {type: list of creature, default: []}
events:
  alarm: {}
catalogs:
  powers:
    held_by: creature
    fields:
      price: {type: int, default: 0}
      damage: {type: dice or none, default: none}
      school: {type: fire | frost, default: fire}
      keys: {type: list of int, default: []}
    checks:
      - must_be_cheap(self.price)
    defaults:
      requires: must_afford(holder, self.price)
      actions:
        attack:
          only_if: self.damage != none
          tags: [fight]
          worth: average(self.damage) or 1
          params:
            target: {type: creature, from: holder.foes}
          steps: target.gold -= roll(self.damage)
        chill:
          only_if: self.school in [frost] and (len(self.keys) > 1 or self.price in 3..4)
          tags: [fight]
          steps: return
        wake:
          only_if: self.school == frost
          when: alarm
          steps: holder.awake = true
    entries:
      spark: {damage: 1d6, price: 4}
      sleet: {school: frost, price: 3}
      rime: {school: frost, keys: [1]}
      flare: {based_on: spark, actions: {attack: {only_if: false}}}
      bribe:
        actions:
          pay:
            requires:
              - must_afford(holder, 3)
            steps: holder.gold -= 3
          boast:
            requires:
              - if: must_afford(holder, 100)
                else: Nobody would believe it.
            steps: return
          point:
            params:
              at: {type: creature or none, from: holder.foes}
            steps: return at
procedures:
  must_be_awake:
    params: {who: creature}
    steps:
      - require: who.awake
        else: ${who.name} is asleep.
  must_afford:
    params: {who: creature, price: int}
    steps:
      - must_be_awake(who)
      - require: who.gold >= price
        else: ${who.name} is ${price - who.gold} short.
  must_be_cheap:
    params: {price: int}
    steps:
      - require: price < 10
examples:
  - name: a procedure's reason is the requirement's
    steps:
      - let ann = new creature()
      - let held = grant powers.bribe to ann
      - expect can_use(held.pay)
      - held.pay()
      - expect not can_use(held.pay) and not can_grant(powers.spark, ann)
      - refused: held.pay()
        because: Ann is 1 short.
      - refused: grant powers.spark to ann
        because: Ann is 2 short.
      - refused: held.boast()
        because: Nobody would believe it.
      - ann.awake = false
      - refused: held.pay()
        because: Ann is asleep.
  - name: only the entries that fit have a default action
    steps:
      - let ann = new creature(foes=[new creature()])
      - for: power
        in: powers
        do: grant power to ann
      - expect actions(ann, fight) == [ann.powers.spark.attack, ann.powers.sleet.chill]
  - name: and a default reaction
    steps:
      - let ann = new creature()
      - let bob = new creature()
      - grant powers.spark to ann
      - grant powers.rime to bob
      - ann.awake = false
      - bob.awake = false
      - emit alarm()
      - expect not ann.awake and bob.awake
  - name: a parameter defaults to the first on offer
    dice: [2, 1]
    steps:
      - let ann = new creature(foes=[new creature(), new creature()])
      - let held = grant powers.spark to ann
      - held.attack()
      - use(held.attack)
      - expect (foe.gold for foe in ann.foes) == [2, 5]
  - name: or to none, where that will do
    steps:
      - let ann = new creature()
      - let held = grant powers.bribe to ann
      - expect held.point() == none
      - ann.foes = [ann]
      - expect held.point() == ann
