# Mutations of size and shape. Where the book gives only examples, the referee says what a part is good for.
types:
  odd_part: [more arms, more legs, more eyes, a third eye, feelers, antennae, pincers, fur, feathers,
    an organ that soaks up radiation, large eyes, large ears, long legs, thick arms, something else]
  part_benefit: [nothing, more blows, more speed, better aim, harder blows, better armor, alertness, night sight,
    warning of radiation, resistance to radiation]

tables:
  usual_benefit:
    text: What a body part does unless the referee says otherwise.
    source: Multiple Body Parts; New Body Parts; Oversized Body Parts
    origin: ruling
    gives: part_benefit
    rows:
      more arms: more blows
      more legs, long legs: more speed
      more eyes, a third eye, large ears: alertness
      large eyes: better aim
      pincers, thick arms: harder blows
      fur, feathers: better armor
      antennae: night sight
      feelers: warning of radiation
      an organ that soaks up radiation: resistance to radiation
      else: nothing

catalogs:
  mutations:
    entries:
      multiple_body_parts:
        name: Multiple Body Parts
        number: 26
        outward: true
        origin: restored
        text: The mutant has more of some ordinary part, such as legs, eyes, or 1d10 further arms.
        triggers:
          - when: gained
            steps: grow_part(self, ["more arms", "more legs", "more eyes"])
      new_body_parts:
        name: New Body Parts
        number: 27
        outward: true
        origin: restored
        text: The mutant has one or more parts that its stock lacks.
        triggers:
          - when: gained
            steps:
              - ask: count
                text: How many new parts does ${holder.name} have?
                from: 1..5
                default: 1
              - for: each
                in: 1..count
                do: grow_part(self, ["a third eye", "feelers", "antennae", "pincers", "fur", "feathers",
                  "an organ that soaks up radiation"])
      oversized_body_parts:
        name: Oversized Body Parts
        number: 31
        outward: true
        origin: restored
        text: One part of the body is larger, and does its work that much better.
        triggers:
          - when: gained
            steps: grow_part(self, ["large eyes", "large ears", "long legs", "thick arms"])
      shapechange:
        name: Shapechange
        number: 39
        origin: restored
        text: After two turns without attacking, the mutant looks like any mammal, or any insect, or any reptile.
        state:
          mimics: {type: mammal | insect | reptile, default: mammal}
        triggers:
          - when: gained
            steps:
              - ask: chosen
                text: What kind of creature can ${holder.name} look like?
                type: mammal | insect | reptile
                by: holder
                default: mammal
              - self.mimics = chosen
        actions:
          change_shape:
            name: Change shape
            tags: [fight, restful]
            requires: must_be_fit(holder)
            worth: 0
            steps:
              - ask: likeness
                text: Which ${self.mimics} does ${holder.name} become? Answer "${holder.stock}" to change back.
                type: text
                by: holder
                default: ${"wolf" if self.mimics == mammal else "beetle" if self.mimics == insect else "lizard"}
              - grant conditions.shifting_shape(likeness=likeness, granted_by=self) to holder
      shorter:
        name: Shorter
        number: 40
        outward: true
        origin: restored
        text: >-
          Two throws of 0 to 99 add up to the mutant's height in centimeters. It is hard to hit and does little damage,
          by as much as the referee says.
        state:
          centimeters: {type: int, default: 100}
          feebleness: {type: int, default: 2, origin: ruling}
          smallness: {type: int, default: 2, origin: ruling}
        modifies:
          - &armor_class {field: armor_class, max: self.armor_class}
          - &extra_hit_points {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - {field: size, times: "max(1, self.centimeters) / 200"}
          - {field: weight, times: "max(1, self.centimeters) / 200"}
          - {field: damage_bonus, add: -self.feebleness}
          - {field: evasion, add: self.smallness}
        triggers:
          - when: gained
            steps:
              - self.centimeters = 1d100 % 100 + 1d100 % 100
              - say: ${holder.name} is ${self.centimeters} centimeters tall.
              - let usual = ceil((200 - self.centimeters) / 50)
              - ask: weaker
                text: How much less damage do ${holder.name}'s blows do?
                from: 0..10
                default: usual
              - ask: harder
                text: How much harder is ${holder.name} to hit?
                from: 0..10
                default: usual
              - self.feebleness = weaker
              - self.smallness = harder
      taller:
        name: Taller
        number: 44
        outward: true
        origin: restored
        text: >-
          The mutant stands 1d6 meters over 2. Each of those adds 1 to every die of an unpowered blow, and every second
          one takes 1 off the roll to hit.
        state:
          extra_meters: {type: int, default: 1, min: 0}
        modifies:
          - *armor_class
          - *extra_hit_points
          - {field: size, times: 1 + self.extra_meters / 2}
          - {field: weight, times: 1 + self.extra_meters / 2}
          - {field: height_bonus, add: self.extra_meters}
          - {field: to_hit_bonus, add: -floor(self.extra_meters / 2)}
        triggers:
          - when: gained
            steps:
              - self.extra_meters = 1d6
              - say: ${holder.name} is ${2 + self.extra_meters} meters tall.
      weight_decrease:
        name: Weight Decrease
        number: 48
        defect: true
        origin: restored
        text: A wasted body has a quarter less strength, and is a quarter slower at everything.
        modifies:
          - *armor_class
          - *extra_hit_points
          - {field: physical_strength, times: 3/4, round: nearest}
          - {field: speed, times: 3/4}
          - {field: quickness, times: 3/4}
          - {field: study_pace, times: 4/3}
          - {field: weight, times: 3/4}
  conditions:
    entries:
      body_part:
        name: Unusual body part
        source: Multiple Body Parts; New Body Parts; Oversized Body Parts
        origin: ruling
        shown: false
        stack: separate
        state:
          part: text
          benefit: part_benefit
          extent: {type: int, default: 1}
        modifies:
          - {if: self.benefit == "more blows", field: strikes_per_turn, add: self.extent}
          - {if: self.benefit == "more speed", field: speed, add: self.extent}
          - {if: self.benefit == "better aim", field: to_hit_bonus, add: self.extent}
          - {if: self.benefit == "harder blows", field: damage_bonus, add: self.extent}
          - {if: self.benefit == "better armor", field: armor_class, add: -self.extent}
          - {if: self.benefit == "resistance to radiation", field: radiation_resistance, add: self.extent}
          - {if: self.benefit == alertness, field: can_be_surprised, set: false}
          - {if: self.benefit == "night sight", field: sees_in_dark, set: true}
          - {if: self.benefit == "warning of radiation", field: sees_radiation, set: true}
      shifting_shape:
        name: Changing shape
        source: Shapechange
        origin: restored
        state:
          likeness: text
        triggers:
          - when: using
            if: is_exertion(event.action)
            steps: revoke self
          - every: 2 turns
            steps:
              - grant conditions.changed_shape(likeness=self.likeness, granted_by=self.granted_by) to holder
              - revoke self
      changed_shape:
        name: In another shape
        source: Shapechange
        origin: restored
        state:
          likeness: text
        modifies:
          - field: disguise
            if: self.likeness != holder.stock or holder.stock == "human"
            set: ${self.likeness}

procedures:
  grow_part:
    name: New body part
    source: Multiple Body Parts; New Body Parts; Oversized Body Parts
    origin: restored
    params:
      held: holding of mutations
      usual: list of odd_part
    steps:
      - require: len(usual) > 0
        else: There is no part to choose from.
      - let who = held.holder
      - ask: chosen
        text: What does ${who.name} have?
        from: odd_part where it in usual or it == "something else"
        default: pick(usual)
      - let part = "${chosen}"
      - if: chosen == "more arms"
        then:
          - let count = 1d10
          - part = "${count} more arms"
      - if: chosen == "something else"
        then:
          - ask: described
            text: What is it?
            type: text
            default: a tail
          - part = described
      - ask: benefit
        text: What does ${who.name} gain from ${part}?
        type: part_benefit
        default: usual_benefit(chosen)
      - let extent = 1
      - if: benefit not in [nothing, alertness, "night sight", "warning of radiation"]
        then:
          - ask: amount
            text: By how much?
            from: 1..12
            default: 6 if benefit == "more speed" else 1 if benefit in ["more blows", "better armor"] else 2
          - extent = amount
      - grant conditions.body_part(part=part, benefit=benefit, extent=extent, granted_by=held) to who

examples:
  - name: further arms are a d10 in number, and strike as often as the referee says
    answers: [more arms, more blows, 2]
    dice: [4]
    steps:
      - let arms = grant mutations.multiple_body_parts to uruk
      - expect uruk.conditions.body_part.part == "4 more arms" and uruk.strikes_per_turn == 3
      - revoke arms
      - expect uruk.strikes_per_turn == 1
  - name: each new part has its use
    answers: [5, a third eye, alertness, feelers, warning of radiation, antennae, night sight, fur, better armor, 1,
      something else, a lead-lined crop, resistance to radiation, 3]
    steps:
      - grant mutations.new_body_parts to uruk
      - expect not uruk.can_be_surprised and uruk.sees_radiation and uruk.sees_in_dark
      - expect uruk.armor_class == 7 and uruk.radiation_resistance == 13
  - name: left to the dice, an oversized part is eyes, legs or arms
    dice: [1, 3, 4]
    steps:
      - let mutants = (copy(roster.uruk) for each in 1..3)
      - for: one
        in: mutants
        do: grant mutations.oversized_body_parts to one
      - expect [mutants[0].to_hit_bonus, mutants[1].speed, mutants[2].damage_bonus] == [2, 18, 1 + 2]
  - name: a change of shape takes two turns, and an attack spoils it
    answers: [reptile, snake, snake]
    dice: [1]
    steps:
      - let mimic = grant mutations.shapechange to uruk
      - face([uruk], [villager])
      - mimic.change_shape()
      - wait 1 turn
      - uruk.strike(villager)
      - mimic.change_shape()
      - wait 1 turn
      - expect uruk.guise == "human"
      - wait 1 turn
      - expect uruk.guise == "snake" and not recognized(uruk)
  - name: a throw of 00 counts as 0 centimeters, and the short are hard to hit
    answers: [3, 2]
    dice: [100, 50,  12, 13]
    steps:
      - let short = grant mutations.shorter to uruk
      - expect short.centimeters == 50 and uruk.size == 1/4 and uruk.weight == 17.5 and uruk.damage_bonus == 1 - 3
      - expect not weapon_attack(villager, uruk, 1) and weapon_attack(villager, uruk, 1)
  - name: at 5 meters tall, each die of a club gains 3, and the roll to hit loses 1
    dice: [3,  9,  10, 2, 1, 1, 1,  10]
    steps:
      - grant mutations.taller to uruk
      - grant mutations.heightened_strength to uruk
      - grant weapons.vibro_blade to uruk
      - expect uruk.size == 2.5 and uruk.hit_points == 30
      - face([uruk], [villager, artur])
      - weapons.club.attack(uruk, villager)
      - weapons.club.attack(uruk, villager)
      - expect villager.wounds == 5 + 4 * 3 + 1
      - artur.armor_class = 10
      - revoke artur.armor
      - weapons.vibro_blade.attack(uruk, artur)
      - expect artur.wounds == 25
  - name: Weight Decrease takes a quarter off strength and pace
    steps:
      - grant mutations.weight_decrease to uruk
      - expect [uruk.physical_strength, uruk.speed, uruk.quickness, uruk.study_pace] == [12, 9, 7.5, 4/3]
      - grant mutations.fat_cell_accumulation to uruk
      - expect uruk.weight == 105
