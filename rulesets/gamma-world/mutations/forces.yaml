# Moving and changing matter and light with the mind.
catalogs:
  mutations:
    entries:
      density_control_others:
        name: Density Control (others)
        kind: mental
        number: 7
        source: Mental Mutations
        origin: restored
        text: Density Control works on someone else within 30 meters. The unwilling must lose a mental attack first.
        reach: 30
        actions:
          resize_other:
            name: Change another's size
            tags: [fight]
            requires: must_attack_with(self)
            worth: 0
            params:
              target: {type: character, text: "Whose?", from: anyone_in_reach(self)}
              scale: {type: number, text: "What size, if 1 is normal?", from: [1/8, 1/4, 1/2, 1, 2], default: 1/2}
            steps:
              - ask: willing
                text: Does ${target.name} allow it?
                type: bool
                by: target
                default: target not in holder.foes
              - for: changed
                in: "[protected_by(holder, target)] if willing else (hit.victim for hit in hits_with(self, target))"
                do:
                  - if: changed != none
                    then: resize(self, changed, scale)
      light_wave_manipulation:
        name: Light Wave Manipulation
        kind: mental
        number: 21
        source: Mental Mutations
        origin: restored
        text: >-
          The mutant turns invisible at will. Within 10 meters it can also stop a laser, or make a patch of darkness
          2 meters in radius.
        reach: 10
        modifies:
          - {field: armor_class, max: self.armor_class}
          - {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - {field: stops_lasers, set: true}
        triggers:
          - when: damage
            if: event.form == light and event.route == outside and event.amount > 0 and holder.ready and
              (event.target == holder or event.target in anyone_in_reach(self))
            priority: 11
            steps:
              - ask: stops
                text: Does ${holder.name} stop the laser aimed at ${event.target.name}?
                type: bool
                by: holder
                default: event.target not in holder.foes
              - if: stops
                then:
                  - event.amount = 0
                  - say: ${holder.name} snuffs out the beam.
        actions:
          vanish:
            name: Turn invisible
            tags: [fight, instant]
            requires:
              - must_be_fit(holder)
              - if: not holder.invisible
                else: ${holder.name} is invisible already.
            worth: 100
            steps: grant conditions.unseen(granted_by=self) to holder
          cast_darkness:
            name: Make darkness
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 0
            params:
              meters:
                type: int
                text: How many meters off? Toward the party's end of the line is negative.
                from: -attack_range(self)..attack_range(self)
                default: 0
            steps: grant conditions.making_darkness(spot=holder.position + meters, granted_by=self) to holder
      magnetic_control:
        name: Magnetic Control
        kind: mental
        number: 22
        source: Mental Mutations
        origin: restored
        text: Once a day, for 25 turns, the mutant moves iron of any weight within 100 meters.
          Each object resists at 12.
        reach: 100
        actions:
          magnetize:
            name: Take hold of iron
            tags: [fight, instant]
            uses: 1 per 24 hours
            requires: must_be_fit(holder)
            worth: 100 if any(foes_in_reach(self) where len(in_hand(it)) > 0) else 0
            steps: grant conditions.magnetic(meters=attack_range(self), granted_by=self) to holder for 25 turns
      telekinesis:
        name: Telekinesis
        kind: mental
        number: 40
        source: Mental Mutations
        origin: restored
        text: >-
          Within 15 meters the mutant lifts what it could lift by hand, for 5 turns, and then rests for 5. A being, or
          what it holds, takes a mental attack first.
        reach: 15
        actions:
          lift_object:
            name: Lift an object
            tags: [fight]
            requires: &rested
              - must_attack_with(self)
              - must_be_rested(self)
            worth: 0
            params:
              kilograms: {type: int, text: "How many kilograms?", from: 1..mental_lift(self), default: 1}
              meters: {type: int, text: "How many meters away?", from: 0..attack_range(self), default: 0}
            steps:
              - say: ${kilograms} kilograms rise into the air, ${meters} meters from ${holder.name}.
              - strain(self)
          lift_being:
            name: Lift a being
            tags: [fight]
            requires: *rested
            worth: 0
            params:
              target:
                type: character
                text: Whom?
                from: anyone_in_reach(self) where it.weight <= mental_lift(self)
            steps:
              - for: hit
                in: hits_with(self, target)
                do:
                  - grant conditions.hoisted(granted_by=self) to hit.victim for 5 turns
                  - strain(self)
          snatch_weapon:
            name: Snatch a weapon
            tags: [fight]
            requires: *rested
            worth: 3 if any(mutation_marks(self) where len(in_hand(it)) > 0) else 0
            params:
              target:
                type: character
                text: From whom?
                from: foes_in_reach(self) where len(in_hand(it)) > 0
            steps:
              - for: hit
                in: hits_with(self, target) where len(in_hand(it.victim)) > 0
                do:
                  - grant conditions.disarmed(item=weapon_to_take(hit.victim), granted_by=self) to hit.victim
                    for 5 turns
                  - strain(self)
      telekinetic_arm:
        name: Telekinetic Arm
        kind: mental
        number: 41
        source: Mental Mutations
        origin: restored
        text: >-
          An arm of strength 18 reaches 20 meters, as far as the mutant can see it. Only a powered weapon can hit it,
          and that hurts the mutant.
        reach: 20
        actions:
          reach_out:
            name: Strike with the arm
            tags: [fight]
            requires: must_attack_with(self)
            worth: 3 + max([2] + (average(held.damage) or 5 for held in holder.weapons if held.class != 9))
              if any(unarmed_marks(holder, attack_range(self)) where can_see(holder, it)) else 0
            params:
              target:
                type: character
                text: At whom?
                from: foes_in_reach(self) where can_see(holder, it)
                default: first(unarmed_marks(holder, attack_range(self)) + foes_in_reach(self)
                  where can_see(holder, it)) or holder
            steps:
              - grant conditions.arm_extended(spot=target.position, granted_by=self) to holder for 2 turns
              - let usable = holder.weapons where it.class != 9 and not it.out_of_hand
                and (target.can_be_pierced or not it.pierces)
              - ask: wielded
                text: With which weapon, if any?
                from: "[none] + usable"
                by: holder
                default: first(sorted(usable where weapon_roll_needed(it.class, target.armor_class)
                  + elusiveness(holder, target) <= 20 + holder.to_hit_bonus by -(average(it.damage) or 5)))
              # The arm has a strength of its own, so what the body adds to a blow is left out, as for a powered weapon.
              - if: wielded == none
                then:
                  - if: weaponless_attack(holder, target)
                    then: land_blow(holder, target, 1d3, muscle=false, powered=true, extra=attribute_bonus(18))
                else:
                  - if: weapon_attack(holder, target, wielded.class, attack_range(self))
                    then: land_blow(holder, target, damage_against(wielded, target), muscle=false, powered=true,
                      form=weapon_form(wielded.class), extra=wielded.workmanship + (attribute_bonus(18)
                        if wielded.muscle else 0))
  conditions:
    entries:
      resized:
        name: Changed in density
        source: Density Control (others)
        origin: restored
        state:
          scale: number
          strength_lost: int
        modifies:
          - {field: size, times: self.scale}
          - {if: self.scale < 1, field: armor_class, times: shrunken_armor(self.scale), round: up}
          - {if: self.scale == 2, field: armor_class, add: 4}
          - {field: speed, times: 4 if self.scale == 2 else self.scale}
          - {field: quickness, times: "min(1, self.scale)"}
          - {field: physical_strength, add: -self.strength_lost}
          - {if: self.scale <= 1/8, field: can_be_pierced, set: false}
        triggers:
          - when: holder is who of resizing
            steps: revoke self
      unseen:
        name: Invisible
        source: Light Wave Manipulation
        origin: restored
        modifies:
          - {field: invisible, set: true}
          - {field: mind_busy, set: true}
        triggers: &ends_on_collapse
          - when: holder is who of collapsed
            steps: revoke self
        actions: &ends_at_will
          dismiss:
            name: End it
            tags: [fight, instant]
            worth: 0
            steps: revoke self
      making_darkness:
        name: Making darkness
        source: Light Wave Manipulation
        origin: restored
        passing: true
        state:
          spot: int
        modifies:
          - {field: dark_spot, set: self.spot}
          - {field: mind_busy, set: true}
        triggers: *ends_on_collapse
        actions: *ends_at_will
      magnetic:
        name: Controlling iron
        source: Magnetic Control
        origin: restored
        state:
          meters: int
          not_iron: {type: list of holding of weapons, default: [], shown: false}
        modifies:
          - {field: mind_busy, set: true}
        triggers: *ends_on_collapse
        actions:
          wrench_weapon:
            name: Wrench away a weapon
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 6
            params:
              item:
                type: holding of weapons
                text: Which?
                from: (held for foe in foes_within(holder, self.meters) for held in in_hand(foe)
                  if held not in self.not_iron)
            steps:
              - ask: ferrous
                text: Is there iron in ${item.holder.name}'s ${item.name}?
                type: bool
                default: item.class != 9 and item.id != "club"
              - if: not ferrous
                then: self.not_iron += [item]
              - if: ferrous and not backfires(holder) and mind_prevails(holder, 12)
                then: grant conditions.disarmed(item=item, granted_by=self.granted_by) to item.holder for self.time_left
          move_iron:
            name: Move an iron object
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 0
            params:
              meters: {type: int, text: "How many meters away?", from: 0..self.meters, default: 0}
            steps:
              - if: mind_prevails(holder, 12)
                then:
                  - ask: outcome
                    text: What does the object, ${meters} meters away, do?
                    type: text
                    default: It moves as ${holder.name} wishes.
                  - say: ${outcome}
      disarmed:
        name: Disarmed
        source: Magnetic Control; Telekinesis
        origin: restored
        stack: separate
        state:
          item: holding of weapons
        modifies:
          - {holdings: weapons, if: it == self.item, field: out_of_hand, set: true}
        triggers: &ends_as_its_maker_falls
          - when: collapsed
            if: self.granted_by != none and event.who == self.granted_by.holder
            steps: revoke self
      hoisted:
        name: Held in the air
        source: Telekinesis
        origin: restored
        modifies:
          - {field: altitude, min: 5}
          - {field: speed, max: 0}
        triggers: *ends_as_its_maker_falls
      straining:
        name: Lifting by telekinesis
        source: Telekinesis
        origin: restored
        shown: false
        modifies:
          - {field: mind_busy, set: true}
        triggers: *ends_on_collapse
      arm_extended:
        name: Arm extended
        source: Telekinetic Arm
        origin: restored
        shown: false
        passing: true
        state:
          spot: int
        modifies:
          - {field: arm_spot, set: self.spot}
          - {field: mind_busy, set: true}
        triggers: *ends_on_collapse

procedures:
  resize:
    source: Density Control (others)
    origin: restored
    params:
      held: holding of mutations
      who: character
      scale: number
    steps:
      - require: (scale > 0 and scale <= 1) or scale == 2
        else: The size can be a fraction such as 1/2, or 1 for normal, or 2 for double.
      - emit resizing(who=who)
      - let loss = 0
      - if: scale == 2
        then:
          - ask: weaker
            text: How much physical strength does ${who.name} lose at double size?
            from: 0..18
            default: min(18, floor(base(who.physical_strength) / 2))
          - loss = weaker
      - if: scale != 1
        then: grant conditions.resized(scale=scale, strength_lost=loss, granted_by=held) to who
      - say: ${who.name} is ${scale} times normal size, with armor class ${who.armor_class}.
  can_lift:
    text: The book gives no figure. We allow 10 kilograms for each point of physical strength, and half that to carry.
    source: Telekinesis; Telekinetic Flight
    origin: ruling
    params:
      who: character
    value: 10 * who.physical_strength
  mental_lift:
    source: Telekinesis
    origin: restored
    params:
      held: holding of mutations
    value: held.potency * can_lift(held.holder)
  strain:
    text: Five turns of lifting, and five of rest.
    source: Telekinesis
    origin: restored
    params:
      held: holding of mutations
    steps:
      - grant conditions.straining to held.holder for 5 turns
      - grant conditions.exhausted_power(granted_by=held) to held.holder for 10 turns
  in_hand:
    source: Magnetic Control; Telekinesis
    origin: ruling
    params:
      who: character
    value: who.weapons where who.has_hands and not it.out_of_hand
  weapon_to_take:
    text: The one that does most damage.
    source: Telekinesis
    origin: ruling
    params:
      who: character
    steps:
      - require: len(in_hand(who)) > 0
        else: ${who.name} holds no weapon.
      - return max(in_hand(who) by average(it.damage) or 5)

examples:
  - name: a friend is shrunk at will, and a foe doubled by a mental attack
    dice: [9, 10]
    steps:
      - let power = grant mutations.density_control_others to uruk
      - start_fight([uruk, artur], [villager], meters=30)
      - power.resize_other(artur, 1/2)
      - expect [artur.armor_class, artur.speed, artur.quickness, artur.size] == [3, 6, 8, 1/2]
      - power.resize_other(artur, 1/8)
      - expect artur.size == 1/8 and not artur.can_be_pierced
      - villager.armor_class = 5
      - power.resize_other(villager, 2)
      - expect villager.size == 1
      - power.resize_other(villager, 2)
      - expect [villager.armor_class, villager.speed, villager.physical_strength] == [9, 48, 5]
  - name: one change of density takes the place of another
    steps:
      - let other = new character(hit_points=9)
      - let own = grant mutations.density_control to other
      - let power = grant mutations.density_control_others to uruk
      - own.change_size(2)
      - power.resize_other(other, 2)
      - expect other.size == 2
      - own.change_size(1)
      - expect other.size == 1
  - name: the invisible are 4 harder to hit, except by Ultravision
    steps:
      - let waves = grant mutations.light_wave_manipulation to uruk
      - waves.vanish()
      - expect elusiveness(villager, uruk) == 4 and uruk.mind_busy
      - grant mutations.ultravision to spark_hound
      - expect elusiveness(spark_hound, uruk) == 0
      - conditions.unseen.dismiss(uruk)
      - expect not uruk.invisible
  - name: darkness covers 2 meters each way, and lasers are stopped within 10
    dice: [6, 6]
    steps:
      - let waves = grant mutations.light_wave_manipulation to uruk
      - start_fight([uruk, artur], [villager, spark_hound], meters=12)
      - spark_hound.position = 13
      - waves.cast_darkness(10)
      - expect villager.in_the_dark and not spark_hound.in_the_dark and uruk.mind_busy and uruk.stops_lasers
      - artur.position = 10
      - expose(artur, 1, light)
      - artur.position = 11
      - expose(artur, 1, light)
      - expect artur.wounds == 6
      - die(uruk)
      - expect not villager.in_the_dark
  - name: a sword 100 meters off is wrenched away on 12, until the 25 turns are up
    dice: [11, 12, 12]
    steps:
      - let magnet = grant mutations.magnetic_control to uruk
      - grant weapons.club to artur
      - start_fight([uruk], [artur], meters=100)
      - magnet.magnetize()
      - conditions.magnetic.wrench_weapon(uruk, artur.weapons.long_sword)
      - expect len(in_hand(artur)) == 2 and uruk.mind_busy
      - wait 5 turns
      - conditions.magnetic.wrench_weapon(uruk, artur.weapons.long_sword)
      - conditions.magnetic.wrench_weapon(uruk, artur.weapons.club)
      - conditions.magnetic.move_iron(uruk, 100)
      - wait 19 turns
      - expect in_hand(artur) == [artur.weapons.club]
      - wait 1 turn
      - expect len(in_hand(artur)) == 2 and uses_left(magnet.magnetize) == 0
  - name: a being stays aloft for 5 turns, and the mutant then rests for 5
    dice: [10]
    steps:
      - let power = grant mutations.telekinesis to uruk
      - start_fight([uruk], [villager], meters=15)
      - power.lift_being(villager)
      - wait 4 turns
      - expect villager.altitude == 5 and villager.speed == 0 and uruk.mind_busy
      - wait 5 turns
      - expect villager.altitude == 0 and not can_use(mutations.telekinesis.lift_object, uruk)
      - wait 1 turn
      - refused: power.lift_object(161)
        because: cannot be
      - power.lift_object(160)
  - name: a weapon is snatched by a mental attack
    dice: [10]
    steps:
      - let power = grant mutations.telekinesis to uruk
      - face([uruk], [artur])
      - power.snatch_weapon(artur)
      - expect not can_use(weapons.long_sword.attack, artur)
      - wait 5 turns
      - expect can_use(weapons.long_sword.attack, artur)
  - name: the arm strikes at 20 meters with strength 18, and only a powered weapon hits back
    answers: [none, club]
    dice: [6, 2,  9, 4,  12]
    steps:
      - let arm = grant mutations.telekinetic_arm to uruk
      - grant mutations.heightened_strength to uruk
      - grant weapons.vibro_dagger to villager
      - grant weapons.mace to villager
      - start_fight([uruk], [villager], meters=20)
      - arm.reach_out(villager)
      - arm.reach_out(villager)
      - expect villager.wounds == (2 + 3) + (4 + 3) and uruk.mind_busy and not can_use(weapons.mace.attack, villager)
      - weapons.vibro_dagger.attack(villager, uruk)
      - expect uruk.wounds == 10
  - name: what a mind holds up is let go when its owner faints or dies
    steps:
      - let lifter = new character(mental_strength=18, physical_strength=18)
      - let snatcher = new character(mental_strength=18)
      - let victim = new character(mental_strength=3)
      - equip(victim, weapons.spear)
      - grant mutations.telekinesis to lifter
      - grant mutations.telekinesis to snatcher
      - grant mutations.magnetic_control to snatcher
      - face([lifter, snatcher], [victim])
      - mutations.telekinesis.snatch_weapon(snatcher, victim)
      - mutations.telekinesis.lift_being(lifter, victim)
      - mutations.magnetic_control.magnetize(snatcher)
      - expect victim.altitude == 5
      - die(lifter)
      - expect victim.altitude == 0 and victim.has(conditions.disarmed)
      - knock_out(snatcher, 1 minute)
      - expect not victim.has(conditions.disarmed) and not snatcher.has(conditions.magnetic)
