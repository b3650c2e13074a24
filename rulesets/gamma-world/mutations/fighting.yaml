# Mutations that add to blows, and the body's own weapons.
catalogs:
  mutations:
    entries:
      heightened_precision:
        name: Heightened Precision
        number: 15
        origin: restored
        text: An eye for weak spots adds 2 dice to the damage of any weapon.
        amplifiable: true
        raises: [weapon dice]
        raised_by: [2]
      heightened_strength:
        name: Heightened Strength
        number: 17
        origin: restored
        text: Blows do 3 more dice, unless the weapon is a powered one.
        amplifiable: true
        raises: [muscle dice]
        raised_by: [3]
      increased_speed:
        name: Increased Speed
        number: 23
        origin: restored
        text: The mutant moves twice as fast, strikes twice a turn, and thinks quickly.
        raises: [speed, attacks, study speed]
        factor: 2
      light_generation:
        name: Light Generation
        number: 25
        origin: restored
        text: A flash from the eyes costs foes within 10 meters 4 armor classes and 4 to hit, for 1d4 turns.
        energy: light
        reach: 10
        sweeps: true
        affects: foes
        lasts_dice: 1d4
        own_steps: true
        actions:
          flash:
            name: Flash
            tags: [fight]
            requires:
              - must_attack_with(self)
              - if: len(caught_by(self, holder)) > 0
                else: No foe is within ${self.potency * self.area if self.area > 0 else attack_range(self)} meters.
            worth: 4 * len(caught_by(self, holder) where it in holder.foes
              and not it.has(conditions.dazzled) and self.energy not in it.immunities)
            steps:
              - let span = self.lasts or roll(self.lasts_dice or 1) * self.lasts_unit
              - for: viewer
                in: caught_by(self, holder) where self.energy not in it.immunities
                do:
                  - dazzle(viewer, ceil(span / 1 turn))
                  - emit lit(who=viewer)
      quills_spines:
        name: Quills/Spines
        number: 36
        outward: true
        origin: restored
        text: >-
          A quill wounds like a dagger and a spine does 1d12, to a foe or to whoever touches the mutant. One that is
          thrown, up to 3 meters, grows back in a week.
        reach: 3
        state:
          barbs: {type: quills | spines, default: quills}
          throwable: {type: int, default: 6, text: How many can be thrown.}
        triggers:
          - when: gained
            steps:
              - ask: grown
                text: Does ${holder.name} have quills or spines?
                type: quills | spines
                default: quills if 1d2 == 1 else spines
              - ask: loose
                text: How many of them can be thrown, if any?
                from: 0..20
                default: clamp(self.throwable, 0, 20)
              - self.barbs = grown
              - self.throwable = loose
          - when: holder is target of touch
            if: holder.alive
            steps:
              - say: ${event.toucher.name} is pricked by the ${self.barbs}.
              - let throw = barb_damage(self.barbs == spines, event.toucher)
              - inflict(event.toucher, roll(throw), harm(dealer=holder, dice_count=1))
        actions:
          jab:
            name: Jab
            tags: [fight, striking]
            requires: must_attack_with(self)
            worth: blow_worth(holder, barb_damage(self.barbs == spines, holder),
              (unarmed_marks(holder) where it.can_be_pierced))
            params:
              target:
                type: character
                text: At whom?
                from: foes_within(holder, 0) where it.can_be_pierced
                default: first(unarmed_marks(holder) + foes_within(holder, 0) where it.can_be_pierced)
                  or holder
            steps:
              - if: weaponless_attack(holder, target)
                then:
                  - make_contact(holder, target)
                  - land_blow(holder, target, barb_damage(self.barbs == spines, target))
          throw_barb:
            name: Throw one
            tags: [fight, striking]
            uses: (self.throwable) per week
            requires: must_attack_with(self)
            worth: 2 if any(mutation_marks(self) where it.can_be_pierced) else 0
            params:
              target:
                type: character
                text: At whom?
                from: foes_in_reach(self) where it.can_be_pierced
            steps:
              - if: weaponless_attack(holder, target)
                then: land_blow(holder, target, barb_damage(self.barbs == spines, target))
      radiated_eyes:
        name: Radiated Eyes
        number: 37
        origin: restored
        text: Every fourth turn, a stare carries radiation of intensity 3d6 up to 10 meters.
        energy: radiation
        reach: 10
        dose: 3d6
        own_steps: true
        modifies:
          - &armor_class {field: armor_class, max: self.armor_class}
          - &extra_hit_points {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - field: recharging
            if: uses_left(self.stare) == 0
            set: true
        actions:
          stare:
            name: Stare
            tags: [fight]
            uses: 1 per 4 turns
            requires: must_attack_with(self)
            worth: attack_worth(20, mutation_marks(self))
            params:
              target: {type: character, text: "At whom?", from: foes_in_reach(self), default: likeliest_mark(self)}
            steps:
              - if: weaponless_attack(holder, target)
                then: irradiate(holder, target, clamp(self.potency * roll(self.dose or 3d6), 3, 18))
      sonic_attack_ability:
        name: Sonic Attack Ability
        number: 42
        origin: restored
        text: Every fourth turn, a shriek does one throw of 3d6 to everyone else within 10 meters.
        energy: sound
        reach: 10
        own_damage: 3d6
        sweeps: true
        own_steps: true
        modifies:
          - *armor_class
          - *extra_hit_points
          - field: recharging
            if: uses_left(self.shriek) == 0
            set: true
        actions:
          shriek:
            name: Shriek
            tags: [fight]
            uses: 1 per 4 turns
            requires: must_attack_with(self)
            worth: area_worth(holder, (caught_by(self, holder) where self.energy not in it.immunities),
              average(dice_of(self)) or 5)
            steps: unleash(self, holder, caught_by(self, holder), dice_of(self))
  conditions:
    entries:
      dazzled:
        name: Dazzled
        source: Light Generation
        origin: restored
        modifies:
          - {field: armor_class, add: 4}
          - {field: to_hit_bonus, add: -4}

procedures:
  dazzle:
    text: A second flash adds nothing, and never shortens the first.
    source: Light Generation
    origin: restored
    params:
      who: character
      count: {type: int, text: "How many turns, counting this one."}
    steps:
      - let left = (who.conditions.dazzled.time_left if who.has(conditions.dazzled) else none) or 0 turns
      - grant conditions.dazzled to who for max(left, (count) turns)
  barb_damage:
    source: Quills/Spines; Weapons Damage Table
    origin: restored
    params:
      spine: bool
      target: character
    gives: dice
    steps:
      - if: spine
        then: return 1d12
      - if: target.size > 1
        then: return 1d3
      - return 1d4

examples:
  - name: Heightened Precision adds two dice to any weapon
    dice: [20, 4, 2, 3,  20, 6, 6]
    steps:
      - grant mutations.heightened_precision to uruk
      - grant weapons.vibro_dagger to uruk
      - face([uruk], [villager])
      - weapons.club.attack(uruk, villager)
      - expect villager.wounds == 4 + 2 + 3 + 1
      - weapons.vibro_dagger.attack(uruk, villager)
      - expect villager.wounds == 10 + 10 + 12
  - name: Heightened Strength adds three dice to a club, and none to a vibro dagger
    dice: [20, 4, 1, 2, 3,  20]
    steps:
      - grant mutations.heightened_strength to uruk
      - grant weapons.vibro_dagger to uruk
      - face([uruk], [villager])
      - weapons.club.attack(uruk, villager)
      - expect villager.wounds == 4 + 6 + 1
      - weapons.vibro_dagger.attack(uruk, villager)
      - expect villager.wounds == 21
  - name: Increased Speed doubles speed and blows, but not a heat beam
    answers: [strike, villager, strike, villager]
    dice: [20, 1, 20, 2,  20, 1, 1, 1, 1]
    steps:
      - grant mutations.increased_speed to uruk
      - face([uruk], [villager])
      - act(uruk)
      - expect villager.wounds == 2 + 3 and uruk.speed == 24 and uruk.study_pace == 1/2
      - act(uruk)
      - expect villager.wounds == 9
  - name: a flash reaches 10 meters, and a second neither doubles nor shortens it
    dice: [3, 1]
    steps:
      - let eyes = grant mutations.light_generation to uruk
      - start_fight([uruk], [artur], meters=11)
      - refused: eyes.flash()
        because: within 10 meters
      - artur.position = 10
      - eyes.flash()
      - eyes.flash()
      - wait 2 turns
      - expect artur.armor_class == 5 + 4 and artur.to_hit_bonus == 1 - 4
      - wait 1 turn
      - expect artur.armor_class == 5 and artur.to_hit_bonus == 1
  - name: quills prick a fist, and jab like a dagger
    answers: [quills, 0]
    dice: [20, 4, 2,  20, 3]
    steps:
      - let coat = grant mutations.quills_spines to uruk
      - face([uruk], [villager])
      - villager.strike(uruk)
      - expect [villager.wounds, uruk.wounds] == [4, 2]
      - villager.size = 2
      - coat.jab(villager)
      - expect villager.wounds == 4 + 3 + 1 and not can_use(mutations.quills_spines.throw_barb, uruk)
  - name: a spine flies 3 meters, and grows back in a week
    answers: [spines, 1]
    dice: [20, 12]
    steps:
      - let coat = grant mutations.quills_spines to uruk
      - start_fight([uruk], [villager], meters=4)
      - expect not can_use(mutations.quills_spines.throw_barb, uruk)
      - villager.position = 3
      - coat.throw_barb(villager)
      - wait 6 days
      - expect villager.wounds == 13 and uses_left(coat.throw_barb) == 0
      - wait 1 day
      - expect uses_left(coat.throw_barb) == 1
  - name: a stare of intensity 3 does four dice to constitution 10, on turns 1 and 5
    dice: [20, 1, 1, 1, 2, 2, 2, 2]
    steps:
      - let eyes = grant mutations.radiated_eyes to uruk
      - start_fight([uruk], [villager], meters=10)
      - eyes.stare(villager)
      - wait 3 turns
      - expect villager.wounds == 8 and uruk.recharging
      - wait 1 turn
      - expect can_use(mutations.radiated_eyes.stare, uruk)
  - name: a shriek does one throw to friend and foe within 10 meters, on turns 1 and 5
    dice: [1, 2, 4]
    steps:
      - let voice = grant mutations.sonic_attack_ability to uruk
      - start_fight([uruk, artur], [villager, spark_hound], meters=10)
      - spark_hound.position = 11
      - expect area_worth(uruk, [artur, villager], 7) == 0 and area_worth(uruk, [villager], 7) == 7
      - voice.shriek()
      - expect [uruk.wounds, artur.wounds, villager.wounds, spark_hound.wounds] == [0, 7, 7, 0]
      - wait 3 turns
      - expect uruk.recharging
      - wait 1 turn
      - expect can_use(mutations.sonic_attack_ability.shriek, uruk)
  - name: no more than 20 quills can be thrown
    steps:
      - grant mutations.quills_spines(throwable=30) to uruk
      - expect uruk.mutations.quills_spines.throwable == 20
