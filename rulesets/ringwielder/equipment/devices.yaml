# Section 48 names many more finds, but gives figures only for these.
catalogs:
  equipment:
    entries:
      battery:
        text: Any battery fits any device. Its charges are its units, one unless given.
        source: Section 48
        sold: never
        weight: 0.25
        good_for: 1
      radio:
        source: Section 48
        sold: never
        actions:
          switch_on:
            text: Runs for an hour on one unit of a battery.
            tags: [explore]
            requires:
              - must_be_able_to_act(holder)
              - if: holder.has(equipment.battery)
                else: The ${self.name} needs a battery.
            steps:
              - grant statuses.switched_on(device=self.entry) to holder for 1 hour
              - use_up(holder.equipment.battery)
      flashlight: {based_on: radio, source: Section 48, origin: ruling}
      blowtorch:
        source: Section 48
        sold: never
        weight: 5
        good_for: 2
        actions:
          operate:
            tags: [explore]
            requires: must_be_able_to_act(holder)
            steps:
              - ask: outcome
                text: What comes of using the ${self.name}?
                type: text
                default: It does its work.
              - say: ${outcome}
              - use_up(self)
      computer_terminal:
        based_on: blowtorch
        text: Answers one question before the ship shuts it off. It is welded to the floor.
        source: Section 48
        weight: 0
        good_for: 1
      secret_device:
        text: Its purpose is sealed until it is first used.
        source: Section 48
        sold: never
        good_for: 1
        actions:
          operate:
            tags: [explore]
            requires: must_be_able_to_act(holder)
            steps:
              - say: ${self.purpose}
              - use_up(self)
      special_ring:
        text: Lends one power, for as many uses as it has charges, or else for three sequences.
        source: Section 48
        sold: never
        weight: 0
        state:
          lent: {type: holding of powers or none, default: none}
        triggers:
          - when: gained
            steps:
              - if: self.power != none and not self.fake and can_grant(self.power, holder)
                then: self.lent = grant self.power to holder
          - when: any using
            if: event.sheet == holder and self.charges != none and self.lent != none and event.action.holding == self.lent
            steps:
              - self.used += 1
              - event.cancelled = event.cancelled or self.used > (self.charges or 0)
              - if: self.used > (self.charges or 0)
                then:
                  - say: ${holder.name}'s ${self.name} has no charge left.
                  - discard(self)
          - when: ended sequence
            steps:
              - self.age += 1
              - if: self.age >= 3 if self.charges == none else self.used >= (self.charges or 0)
                then: discard(self)
          - when: lost
            steps:
              - revoke self.lent
      speed_pill:
        source: Section 48
        sold: never
        weight: 0
        good_for: 1
        actions:
          swallow:
            tags: [fight, explore]
            requires:
              - must_be_able_to_act(holder)
              - if: not holder.has(statuses.sped_up)
                else: ${holder.name} is sped up already.
            worth: 0
            steps:
              - grant statuses.sped_up to holder for 3 minutes
              - use_up(self)
      gas_mask:
        source: Section 48
        sold: never
        triggers:
          - when: holder is target of blow
            if: event.form == gas and not self.fake
            priority: 20
            steps:
              - event.amount = 0
      enchanted_sword:
        based_on: sword
        text: Adds 1 to its first hit in each sequence.
        cost: 2000
        sold: specially
        first_hit: 1
      disintegration_laser:
        text: It destroys one thing in each sequence, if the shot hits and the Universe allows.
        cost: 10000
        sold: specially
        weight: 6
        form: laser
        lethal: true
        actions:
          fire:
            origin: ruling
            tags: [fight]
            uses: once per sequence
            requires:
              - must_be_able_to_wield(holder)
              - must_not_fear_lasers(holder)
            worth: 20 if holder.in_danger else 0
            params:
              target: {type: creature, text: "At whom?", from: holder.foes}
            steps:
              - if: not within_reach(self)
                then: return false
              - if: accuracy_throw(holder) and gets_through(holder, target, IV, laser)
                then: fall(holder, target, true, none)
                else:
                  - say: ${target.name} is still there.
              - return true
  statuses:
    entries:
      switched_on:
        shown: false
        source: Section 48
        stack: separate
        state:
          device: equipment
      sped_up:
        boon: true
        source: Section 48
        modifies:
          - field: SP
            times: 2
        triggers:
          - when: lost
            if: holder.alive
            steps:
              - grant statuses.worn_out to holder
          - &ends_with_death
            when: holder is target of died
            source: Section 47
            steps:
              - revoke self
      worn_out:
        text: Needs 1d20 minutes of rest, and until then faints like a Fainter, on 19 or 20 each hour.
        source: Section 48
        origin: ruling
        actions:
          rest:
            tags: [explore]
            requires: must_not_be_fighting(holder)
            steps:
              - revoke self
              - wait 1d20 minutes
        triggers:
          - every: 1 hour
            steps:
              - if: holder.standing
                then:
                  - say: ${holder.name} is worn out, and drops on 19 or 20.
                  - if: 1d20 >= 19
                    then: knock_out(holder, 1d6 minutes)
          - *ends_with_death

examples:
  - name: a 5-unit battery runs a radio for five hours
    steps:
      - let hero = new character()
      - grant equipment.radio to hero
      - grant equipment.battery(charges=5) to hero
      - for: each
        in: 1..5
        do:
          - equipment.radio.switch_on(hero)
          - expect hero.has(statuses.switched_on)
          - wait 1 hour
      - expect not hero.has(statuses.switched_on)
      - refused: equipment.radio.switch_on(hero)
        because: needs a battery
  - name: a blowtorch works twice, and a secret device as often as was sealed
    steps:
      - let hero = new character()
      - grant equipment.blowtorch to hero
      - grant equipment.secret_device(purpose="It opens a door.", charges=2) to hero
      - for: each
        in: 1..2
        do:
          - expect len(hero.equipment) == 2
          - equipment.blowtorch.operate(hero)
          - equipment.secret_device.operate(hero)
      - expect len(hero.equipment) == 0
  - name: a special ring lends its power for three sequences
    steps:
      - let hero = new character()
      - grant equipment.special_ring(power=powers.jump) to hero
      - end sequence
      - end sequence
      - expect hero.has(powers.jump)
      - end sequence
      - expect not hero.has(powers.jump)
  - name: a charged ring fails when its charges are gone
    steps:
      - let hero = new character()
      - let ogre = new monster(score=50)
      - let ring = grant equipment.special_ring(power=powers.jump, charges=1) to hero
      - powers.jump.kick(hero, ogre)
      - expect ring.used == 1
      - refund hero.powers.jump.kick
      - ogre.wounds = 0
      - powers.jump.kick(hero, ogre)
      - expect ogre.wounds == 0 and not hero.has(powers.jump)
  - name: a pill doubles Speed for three minutes, and whoever does not rest may faint
    dice: [19, 2, 10]
    steps:
      - let hero = new character(SP=8)
      - grant equipment.speed_pill to hero
      - equipment.speed_pill.swallow(hero)
      - expect hero.SP == 16
      - wait 3 minutes
      - expect hero.SP == 8
      - wait 1 hour
      - expect not hero.standing
      - wait 2 minutes
      - statuses.worn_out.rest(hero)
      - expect now == 75 minutes and not hero.has(statuses.worn_out)
  - name: a mask keeps out gas
    steps:
      - let hero = new character()
      - grant equipment.gas_mask to hero
      - expect hurt(none, hero, 3, gas) == 0
  - name: an enchanted sword costs 2,000 and adds 1 to one hit in a sequence
    dice: [3, 3]
    steps:
      - let hero = new character(gold=2005)
      - let ogre = new monster(score=18)
      - buy(hero, equipment.sack)
      - buy(hero, equipment.enchanted_sword)
      - equipment.enchanted_sword.wield(hero, ogre)
      - equipment.enchanted_sword.wield(hero, ogre)
      - expect ogre.wounds == 4 + 3 and hero.gold == 0
  - name: a disintegration laser fires once in a sequence
    dice: [3, 10, 9]
    options: {weight_factor: true}
    steps:
      - let hero = new character(AC=10)
      - let ogre = new monster(score=18)
      - let mule = grant equipment.mule to hero
      - let laser = grant equipment.disintegration_laser(packed_on=mule) to hero
      - expect not laser.fire(ogre)
      - pack(laser)
      - end sequence
      - laser.fire(ogre)
      - refused: laser.fire(ogre)
        because: no uses left
      - end sequence
      - laser.fire(ogre)
      - expect not ogre.alive
