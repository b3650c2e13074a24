catalogs:
  mutations:
    entries:
      partial_carapace:
        name: Partial Carapace
        number: 32
        outward: true
        origin: restored
        text: A shell over the head and back gives armor class 6, and halves the damage of what lands on it.
        armor_class: 6
        triggers:
          - when: holder is target of damage
            if: event.amount > 0 and event.route == outside and event.form != radiation
              and not event.halved
            priority: 4
            steps:
              - ask: on_shell
                text: Is ${holder.name} hit on the head or back?
                type: bool
                default: 1d2 == 1
              - if: on_shell
                then: &halve
                  - event.amount = ceil(event.amount / 2)
                  - event.halved = true
                  - say: The shell halves it, to ${event.amount}.
      total_carapace:
        name: Total Carapace
        number: 45
        outward: true
        origin: restored
        text: A shell over the whole body gives armor class 4 and halves all damage, but costs a quarter of speed.
        armor_class: 4
        lowers: [speed]
        factor: 3/4
        own_steps: true
        triggers:
          - when: holder is target of damage
            if: event.amount > 0
            priority: 5
            steps: *halve
      photosynthetic_skin:
        name: Photosynthetic Skin
        number: 33
        outward: true
        origin: restored
        text: >-
          The mutant lives on sunlight, and heals four times as fast while basking. Heat and cold do it 1 more for each
          die, and darkness halves its speed.
        modifies:
          - &armor_class {field: armor_class, max: self.armor_class}
          - &extra_hit_points {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - field: speed
            if: holder.in_the_dark
            times: 1/2
        triggers:
          - when: holder is target of damage
            if: event.amount > 0 and event.form in [heat, cold]
            priority: 7
            steps: &one_more_a_die
              - event.amount += event.dice_count
              - say: ${self.name} adds 1 for each die, which makes ${event.amount}.
          - when: holder is who of resting
            steps:
              - ask: basking
                text: Does ${holder.name} spend the days lying in the sun?
                type: bool
                default: holder.lighting != darkness
              - event.rate = max(event.rate, 4 if basking else 1)
      physical_reflection:
        name: Physical Reflection
        number: 34
        origin: restored
        text: One form of energy glances off the skin, however strong it is.
        state:
          turns_away: {type: harm_form, default: heat}
        modifies:
          - *armor_class
          - *extra_hit_points
          - {field: immune_to, set: self.turns_away}
        triggers:
          - when: gained
            steps:
              - let energies = [heat, cold, light, radiation, sound, electricity] as list of harm_form
              - ask: chosen
                text: Which energy does ${holder.name}'s skin reflect?
                from: energies
                default: pick(energies)
              - self.turns_away = chosen
          - when: holder is target of damage
            if: event.amount > 0 and event.form == self.turns_away
            priority: 8
            steps:
              - event.amount = 0
              - say: The ${event.form} glances off ${holder.name}'s skin.
      skin_structure_change:
        name: Skin Structure Change
        number: 41
        defect: true
        outward: true
        origin: restored
        text: >-
          The skin has one weakness. Thin skin takes 1 more for each die, and soluble skin a die for each turn in
          water. Glowing skin shows in the dark, and tender skin takes 1 to 3 dice from bright light.
        state:
          weakness: {type: thin | soluble | glowing | tender, default: thin}
        modifies:
          - *armor_class
          - *extra_hit_points
          - field: glows
            if: self.weakness == glowing
            set: true
        triggers:
          - when: gained
            steps:
              - let weaknesses = [thin, soluble, glowing, tender] as list of thin | soluble | glowing | tender
              - ask: chosen
                text: What is wrong with ${holder.name}'s skin?
                from: weaknesses
                default: pick(weaknesses)
              - self.weakness = chosen
          - when: holder is target of damage
            if: event.amount > 0 and event.dice_count > 0 and self.weakness == thin
            priority: 7
            steps: *one_more_a_die
          - when: holder is who of lit
            if: self.weakness == tender and light not in holder.immunities
            steps:
              - say: The light burns ${holder.name}'s skin.
              - afflict(holder, 1d3, light)
        actions:
          get_wet:
            name: Get wet
            by: referee
            requires:
              - if: self.weakness == soluble and holder.alive
                else: Water does ${holder.name} no harm.
            params:
              count: {type: int, text: "For how many turns?", from: 1..60, default: 1}
            steps: afflict(holder, count)

examples:
  - name: a carapace is armor
    steps:
      - grant mutations.partial_carapace to uruk
      - expect uruk.armor_class == 6
      - grant mutations.total_carapace to uruk
      - expect uruk.armor_class == 4
  - name: a partial carapace halves what lands on it, but not poison
    answers: [true, false]
    dice: [4]
    steps:
      - grant mutations.partial_carapace to uruk
      - hurt(uruk, 8)
      - hurt(uruk, 8)
      - poison(uruk, 7)
      - expect uruk.wounds == 4 + 8 + 4
  - name: a total carapace halves all damage once, rounding up, and slows its owner
    dice: [4]
    steps:
      - grant mutations.partial_carapace to uruk
      - grant mutations.total_carapace to uruk
      - hurt(uruk, 7)
      - poison(uruk, 7)
      - expect uruk.wounds == 4 + 2 and uruk.speed == 9
  - name: Photosynthetic Skin fears heat and the dark, and heals in the sun
    dice: [5, 5, 5, 2]
    steps:
      - grant mutations.photosynthetic_skin to uruk
      - expose(uruk, 3, heat)
      - expose(uruk, 1, sound)
      - expect uruk.wounds == 18 + 2
      - rest([uruk], 2)
      - set_light([uruk], darkness)
      - rest([uruk], 2)
      - expect uruk.wounds == 20 - 8 - 2 and uruk.speed == 6
  - name: skin that reflects electricity is safe from a shock, and from nothing else
    answers: [electricity]
    dice: [20, 6, 6, 6,  3]
    steps:
      - grant mutations.physical_reflection to uruk
      - grant mutations.body_structure_change to uruk
      - face([spark_hound], [uruk])
      - mutations.electrical_generation.attack(spark_hound, uruk)
      - expect uruk.wounds == 0 and len(mutation_marks(spark_hound.mutations.electrical_generation)) == 0
      - expose(uruk, 1, heat)
      - expect uruk.wounds == 3 + 1
  - name: skin that reflects radiation is neither killed nor mutated by it
    answers: [radiation]
    dice: []
    steps:
      - grant mutations.physical_reflection to uruk
      - expect radiation(uruk, 18) == unharmed and radiation(uruk, 9) == unharmed
  - name: thin skin takes a point more for each die, before a shell halves it
    answers: [thin]
    dice: [20, 1, 2, 3]
    steps:
      - grant mutations.total_carapace to uruk
      - grant mutations.skin_structure_change to uruk
      - grant weapons.two_handed_sword to villager
      - uruk.size = 2
      - face([villager], [uruk])
      - weapons.two_handed_sword.attack(villager, uruk)
      - expect uruk.wounds == 5
  - name: the other weak skins dissolve, burn and glow
    answers: [soluble]
    dice: [1, 2,  2, 4, 5]
    steps:
      - let skin = grant mutations.skin_structure_change to uruk
      - skin.get_wet(2)
      - skin.weakness = tender
      - set_light([uruk], daylight)
      - expect uruk.wounds == 3 + 9
      - skin.weakness = glowing
      - set_light([uruk, villager], darkness)
      - expect can_see(artur, uruk) and not can_see(artur, villager)
