events:
  resizing:
    text: A new change of density takes the place of any other.
    fields:
      who: character

catalogs:
  mutations:
    entries:
      attraction_odor:
        name: Attraction Odor
        number: 1
        defect: true
        text: The mutant smells like a meal, so meat-eaters go for it first.
        grants: [prey scent]
      body_structure_change:
        name: Body Structure Change
        number: 2
        defect: true
        outward: true
        text: The body is badly made, in a way that the referee chooses.
        state:
          flaw: {type: text, default: brittle bones}
          extra_damage: {type: int, default: 1, origin: ruling}
        triggers:
          - when: gained
            steps:
              - ask: flaw
                text: What is wrong with ${holder.name}'s body?
                type: text
                default: ${self.flaw}
              - ask: extra_damage
                text: How much does that add to each injury?
                type: int
                default: self.extra_damage
              - self.flaw = flaw
              - self.extra_damage = extra_damage
          - when: holder is target of damage
            if: event.amount > 0
            priority: 1
            steps:
              - event.amount += self.extra_damage
              - say: ${holder.name}'s flawed body makes that ${event.amount}.
      chameleon_powers:
        name: Chameleon Powers
        number: 3
        text: The skin matches its background at once, and stays so without effort.
        state:
          blended: {type: bool, default: false}
        modifies:
          - field: camouflaged
            set: self.blended
        actions:
          blend_in:
            name: Blend in
            tags: [fight, instant]
            worth: 0
            steps:
              - ask: works
                text: Does a change of color hide ${holder.name} here?
                type: bool
                default: true
              - self.blended = works
      density_control:
        name: Density Control
        number: 4
        text: >-
          Shrinking makes the mutant harder and slower in proportion, and at an eighth no point or edge gets
          through. At double size it is four armor classes worse, weaker, and four times as fast.
        state:
          scale: {type: number, default: 1}
          strength_lost: {type: int, default: 0}
        modifies:
          - field: size
            times: self.scale
          - field: armor_class
            if: self.scale < 1
            times: shrunken_armor(self.scale)
            round: up
          - field: armor_class
            if: self.scale == 2
            add: 4
          - field: speed
            times: 4 if self.scale == 2 else self.scale
          - field: quickness
            times: min(1, self.scale)
          - field: physical_strength
            if: self.scale == 2
            add: -self.strength_lost
          - field: can_be_pierced
            if: self.scale <= 1/8
            set: false
        triggers:
          - when: holder is who of resizing
            steps: self.scale = 1
        actions:
          change_size:
            name: Change size
            tags: [fight, instant]
            worth: 0
            params:
              scale:
                type: number
                text: What size, if 1 is normal?
                default: 1/2
                requires:
                  - if: (scale > 0 and scale <= 1) or scale == 2
                    else: The size can be a fraction such as 1/2, or 1 for normal, or 2 for double.
            steps:
              - if: scale == 2
                then:
                  - ask: loss
                    text: How much physical strength does ${holder.name} lose at double size?
                    type: int
                    default: floor(base(holder.physical_strength) / 2)
                  - self.strength_lost = loss
              - emit resizing(who=holder)
              - self.scale = scale
              - say: ${holder.name} is ${scale} times normal size, with armor class ${holder.armor_class}.
      diminished_sense:
        name: Diminished Sense
        number: 5
        defect: true
        text: One sense works poorly.
        state:
          sense: {type: sense, default: smell}
        modifies:
          - field: weak_sense
            set: self.sense
        triggers:
          - when: gained
            steps:
              - ask: weak
                text: Which of ${holder.name}'s senses is poor?
                type: sense
                default: self.sense
              - self.sense = weak
      double_physical_pain:
        name: Double Physical Pain
        number: 6
        defect: true
        text: Every injury counts twice.
        triggers:
          - when: holder is target of damage
            if: event.amount > 0 and not holder.driven
            steps:
              - event.amount = event.amount * 2
              - say: The pain doubles it, to ${event.amount}.
      electrical_generation:
        name: Electrical Generation
        number: 7
        text: Each turn the mutant can shock whoever it touches, and whoever touches it.
        damage: 3d6
        energy: electricity
        triggers:
          - when: holder is target of touch
            if: holder.able
            steps:
              - say: ${event.toucher.name} gets a shock.
              - unleash(self, holder, [event.toucher], self.damage or 0)
      fat_cell_accumulation:
        name: Fat Cell Accumulation
        number: 8
        defect: true
        outward: true
        text: The mutant has twice the usual bulk, which hinders it as much as the referee sees fit.
        state:
          penalty: {type: int, default: 1, origin: ruling}
          pace: {type: number, default: 3/4, origin: ruling}
        modifies:
          - field: size
            times: 2
          - field: weight
            times: 2
          - field: to_hit_bonus
            add: -self.penalty
          - field: speed
            times: self.pace
        triggers:
          - when: gained
            steps:
              - ask: penalty
                text: How much does bulk take off ${holder.name}'s rolls to hit?
                type: int
                default: self.penalty
              - ask: pace
                text: What share of normal speed does ${holder.name} keep?
                type: number
                default: self.pace
              - self.penalty = penalty
              - self.pace = pace
      gas_generation:
        name: Gas Generation - Musk
        number: 9
        text: A gland sprays one kind of gas or musk up to 10 meters. The referee says how strong it is.
        range: 10
        state:
          gas: {type: gas, default: irritating}
        triggers:
          - when: gained
            steps:
              - ask: gas
                text: What kind of gas or musk does ${holder.name} make?
                type: gas
                by: holder
                default: self.gas
              - self.gas = gas
        actions:
          spray:
            name: Spray gas
            tags: [fight]
            worth: 8 if self.gas == poisonous else 0
            params:
              target:
                type: character
                text: At whom?
                from: foes_in_reach(self)
            steps:
              - breathe_gas(target, self.gas)
      heat_generation:
        name: Heat Generation
        number: 10
        text: A beam of heat from the hands reaches 15 meters, every third turn.
        damage: 4d6
        energy: heat
        range: 15
        uses: 1 per 3 turns
      heightened_balance:
        name: Heightened Balance
        number: 11
        text: The mutant never trips or drops into a pit, and can climb walls and walk wires if left alone.
        grants: [sure footing]
      heightened_constitution:
        name: Heightened Constitution
        number: 12
        text: Two more hit points for each point of constitution, 18 against poison, and 3 more against radiation.
        extra_hit_points: 2
        modifies:
          - field: hit_points
            add: self.extra_hit_points * holder.constitution
          - field: poison_resistance
            set: 18
          - field: radiation_resistance
            add: 3
            max: highest_radiation_resistance()
      heightened_dexterity:
        name: Heightened Dexterity
        number: 13
        text: Agility gives armor class 4, unless a load gets in the way.
        state:
          penalty: {type: int, default: 0}
        modifies:
          - field: armor_class
            max: 4 + self.penalty
        actions:
          weigh_load:
            steps:
              - ask: penalty
                text: How many armor classes does ${holder.name}'s load cost?
                from: 0..6
                default: 1
              - self.penalty = penalty
      heightened_hearing:
        name: Heightened Hearing
        number: 14
        text: The mutant knows every sound within 60 meters, and is never surprised.
        grants: [keen hearing, alertness]

examples:
  - name: a carnivore goes for Attraction Odor first
    steps:
      - grant mutations.attraction_odor to uruk
      - face([spark_hound, artur], [villager, uruk])
      - expect spark_hound.foes[0] == uruk and artur.foes[0] == villager
  - name: a flawed body adds to an injury, and Double Physical Pain doubles the whole
    answers: [no hair, 2]
    steps:
      - grant mutations.double_physical_pain to uruk
      - hurt(uruk, 3)
      - expect uruk.wounds == 6
      - grant mutations.body_structure_change to uruk
      - hurt(uruk, 3)
      - expect uruk.wounds == 16
  - name: a chameleon stays hidden from sight alone
    steps:
      - grant mutations.chameleon_powers to uruk
      - expect notices(artur, uruk)
      - mutations.chameleon_powers.blend_in(uruk)
      - wait 1 day
      - expect not notices(artur, uruk) and notices(artur, uruk, smell)
  - name: shrinking makes a mutant harder and slower
    steps:
      - let dense = grant mutations.density_control to uruk
      - dense.change_size(1/2)
      - expect uruk.armor_class == 4 and uruk.speed == 6 and uruk.quickness == 5 and uruk.size == 1/2
      - dense.change_size(1/8)
      - expect uruk.armor_class == 1 and uruk.speed == 1.5
      - face([artur], [uruk])
      - expect not can_use(weapons.long_sword.attack, artur)
  - name: double size is four classes worse, weaker, and four times as fast
    steps:
      - grant mutations.heightened_dexterity to uruk
      - let dense = grant mutations.density_control to uruk
      - dense.change_size(2)
      - expect uruk.armor_class == 8 and uruk.speed == 48 and uruk.physical_strength == 8
      - refused: dense.change_size(3)
        because: 2 for double
  - name: a diminished sense misses things
    answers: [sight]
    steps:
      - grant mutations.diminished_sense to uruk
      - expect not notices(uruk, artur) and notices(uruk, artur, smell)
  - name: an electric mutant shocks by touch, and when touched
    dice: [8, 1, 2, 3,  20, 4, 4, 4, 2]
    steps:
      - face([spark_hound], [villager])
      - mutations.electrical_generation.attack(spark_hound, villager)
      - expect villager.wounds == 6
      - villager.strike(spark_hound)
      - expect [villager.wounds, spark_hound.wounds] == [18, 2]
  - name: one electric mutant that touches another is shocked in return
    dice: [20, 1, 1, 1, 2, 2, 2]
    steps:
      - grant mutations.electrical_generation to uruk
      - face([spark_hound], [uruk])
      - mutations.electrical_generation.attack(spark_hound, uruk)
      - expect [spark_hound.wounds, uruk.wounds] == [3, 6]
  - name: fat doubles bulk, and hinders as the referee says
    answers: [2, 1/2]
    steps:
      - grant mutations.fat_cell_accumulation to uruk
      - expect uruk.size == 2 and uruk.to_hit_bonus == -2 and uruk.speed == 6
  - name: gas reaches 10 meters, and costs its victim turns
    steps:
      - let gland = grant mutations.gas_generation to uruk
      - face([uruk], [villager])
      - villager.position = 11
      - expect not can_use(mutations.gas_generation.spray, uruk)
      - villager.position = 10
      - gland.spray(villager)
      - expect not villager.ready
      - wait 2 turns
      - expect villager.ready
  - name: poisonous gas is a poison
    answers: [poisonous, 7]
    dice: [5]
    steps:
      - let gland = grant mutations.gas_generation to uruk
      - face([uruk], [villager])
      - gland.spray(villager)
      - expect villager.wounds == 5
  - name: a heat beam reaches 15 meters, on turns 1 and 4
    dice: [20, 1, 2, 3, 4]
    steps:
      - face([uruk], [villager])
      - villager.position = 15
      - mutations.heat_generation.attack(uruk, villager)
      - expect villager.wounds == 10
      - wait 2 turns
      - expect not can_use(mutations.heat_generation.attack, uruk)
      - wait 1 turn
      - expect can_use(mutations.heat_generation.attack, uruk)
      - villager.position = 16
      - expect not can_use(mutations.heat_generation.attack, uruk)
  - name: Heightened Balance never fails unless disturbed
    steps:
      - expect not keeps_footing(uruk)
      - grant mutations.heightened_balance to uruk
      - expect keeps_footing(uruk) and not keeps_footing(uruk, disturbed=true)
  - name: Heightened Constitution adds hit points and resistance
    steps:
      - let hero = new character(constitution=13, hit_points=34)
      - grant mutations.heightened_constitution to hero
      - expect [hero.hit_points, hero.poison_resistance, hero.radiation_resistance] == [60, 18, 16]
      - hero.constitution = 17
      - expect hero.radiation_resistance == 18
  - name: Heightened Dexterity gives armor class 4, and never makes it worse
    steps:
      - let agile = grant mutations.heightened_dexterity to uruk
      - expect uruk.armor_class == 4
      - agile.weigh_load()
      - expect uruk.armor_class == 5
      - grant armor.plastic to uruk
      - expect uruk.armor_class == 3
  - name: Heightened Hearing is certain within 60 meters, and foils surprise
    answers: [false]
    steps:
      - grant mutations.heightened_hearing to uruk
      - artur.position = 60
      - expect notices(uruk, artur, hearing)
      - artur.position = 61
      - expect not notices(uruk, artur, hearing)
      - surprise([uruk, villager])
      - expect uruk.ready and not villager.ready
