types:
  mutation_kind: physical | mental
  chart_result:
    fields:
      mutation: mutations or none
      pick_any: bool

procedures:
  must_be_mutable:
    source: Pure Strain Human
    params:
      who: character
    steps:
      - require: who.kind != pure_strain_human
        else: A Pure Strain Human has no mutations.
  first_mutations:
    name: Number of mutations (physical, then mental)
    text: A d4 of physical and a d4 of mental mutations. Those who pick get defects as well.
    source: Creating Characters
    params:
      hero: character
    steps:
      - let of_body = 1d4
      - let of_mind = 1d4
      - say: ${hero.name} gets ${of_body} physical and ${of_mind} mental mutations.
      - gain_mutations(hero, physical, of_body)
      - gain_mutations(hero, mental, of_mind)
      - if: options.pick_mutations
        then: add_defects(hero, of_body, of_mind)
  gain_mutations:
    source: Creating Characters
    params:
      who: character
      kind: mutation_kind
      count: int
    steps:
      - require: count <= len(lacking(who, kind))
        else: ${who.name} has room for only ${len(lacking(who, kind))} more good ${kind} mutations.
      - for: each
        in: 1..count
        do:
          - if: options.pick_mutations
            then:
              - say: Pick ${each} of ${count}, among the ${kind} mutations.
          - mutate(who, pick_mutation(who, kind) if options.pick_mutations else roll_mutation(who, kind))
  add_defects:
    text: A defect of each kind whose d4 was 3 or 4, or one of either kind for two 2s.
    source: Creating Characters
    params:
      hero: character
      of_body: int
      of_mind: int
    steps:
      - if: of_body >= 3
        then: choose_defect(hero, lacking(hero, physical, defects=true))
      - if: of_mind >= 3
        then: choose_defect(hero, lacking(hero, mental, defects=true))
      - if: of_body == 2 and of_mind == 2
        then: choose_defect(hero, lacking(hero, physical, defects=true) + lacking(hero, mental, defects=true))
  choose_defect:
    source: Creating Characters
    params:
      hero: character
      defects: list of mutations
    steps:
      - must_be_mutable(hero)
      - require: not any(defects where hero.has(it))
        else: ${hero.name} has one of those already.
      - ask: defect
        text: Which defect does ${hero.name} get?
        from: defects
        detail: ${it.text}
        default: pick(defects)
      - mutate(hero, defect)
  pick_mutation:
    source: Creating Characters
    params:
      who: character
      kind: mutation_kind
    steps:
      - must_be_mutable(who)
      - require: len(lacking(who, kind)) > 0
        else: ${who.name} already has every good ${kind} mutation.
      - ask: picked
        text: Which ${kind} mutation does ${who.name} take?
        from: lacking(who, kind) + lacking(who, kind, defects=true)
        detail: ${"A defect. " if it.defect else ""}${it.text}
        by: who
        default: pick(lacking(who, kind))
      - return picked
  roll_mutation:
    name: Mutation chart
    text: Rolls on a chart until it gives a mutation.
    source: Mutations
    params:
      who: character
      kind: mutation_kind
    gives: mutations
    steps:
      - require: len(lacking(who, kind)) > 0
        else: ${who.name} already has every good ${kind} mutation.
      - let good_is_due = false
      - while: true
        do:
          - let result = read_chart(kind, d100, who.kind == mutated_animal)
          - let found = result.mutation
          - if: result.pick_any
            then: return pick_mutation(who, kind)
          - if: found == none
            then: good_is_due = true
          - if: found != none and not rolls_again(who, found, good_is_due)
            then: return found
  rolls_again:
    text: We roll again for a mutation already held or out of reach, and for a defect once a good one is due.
    source: Mutations
    origin: ruling
    params:
      who: character
      found: mutations
      good_is_due: bool
    value: who.has(found) or not suits(who, found) or (good_is_due and found.defect)
  suits:
    text: Whether someone can have a mutation. One takes intelligence 18 and Heightened Intelligence.
    source: Time Field Manipulation
    origin: restored
    params:
      who: character
      mutation: mutations
    value: not mutation.needs_great_mind or
      (who.intelligence >= 18 and any(who.mutations where it.id == "heightened_intelligence"))
  number_fits:
    text: Whether a mutation's number is its own, and not that of another on the chart.
    source: Mutations
    params:
      mutation: mutations
    steps:
      - let number = mutation.number or 0
      - let charted = none if number not in 1..49 else
        physical_chart(number).mutation if mutation.kind == physical else mental_chart(number).mutation
      - return charted == none or charted == mutation or charted.number != number
  read_chart:
    source: Mutations
    params:
      kind: mutation_kind
      percent: int
      animal: bool
    steps:
      - if: kind == physical
        then:
          - let row = physical_chart(animal=percent) if animal else physical_chart(human=percent)
          - return chart_result(mutation=row.mutation, pick_any=row.pick_any)
      - let row = mental_chart(animal=percent) if animal else mental_chart(human=percent)
      - return chart_result(mutation=row.mutation, pick_any=row.pick_any)
  lacking:
    text: The good mutations, or else the defects, that someone could still gain.
    source: Mutations
    params:
      who: character
      kind: mutation_kind
      defects: {type: bool, default: false}
    steps:
      # Answers count on this order: that of the chart, but with physical mutations 1-14 after the rest.
      - return sorted(mutations
        where it.kind == kind and it.defect == defects and not who.has(it) and suits(who, it)
        by (it.number or 1000) + (100 if kind == physical and (it.number or 1000) <= 14 else 0))
  mutate:
    source: Mutations
    params:
      who: character
      mutation: mutations
    steps:
      - grant mutation to who
      - if: mutation.defect
        then:
          - say: ${mutation.name} is a defect.
      - if: not mutation.own_steps and ways_of(mutation) != []
        then:
          - say: ${mutation.name} is ${ways_of(mutation)}.
  ways_of:
    text: What its author has said of how a mutation is used, which its player should know.
    origin: ruling
    params:
      one: mutations
    gives: list of text
    steps:
      - return (["always on"] if one.passive else []) + (["used by touch"] if one.by_touch else [])
        + (["centered on the mutant"] if one.personal else [])
        + (["for ${one.affects}"] if one.affects != "as usual" else [])
        + (["permanent"] if one.lasting == for_good else ["good for a fight"] if one.lasting != none else [])

examples:
  - name: a mutation that is already held is rolled again
    dice: [2, 1, 90, 90, 43, 85]
    steps:
      - let hero = new character(hit_points=30)
      - first_mutations(hero)
      - expect (held.id for held in hero.mutations) == ["wings", "infravision", "telepathy"]
  - name: once a good mutation is due, defects are rolled again
    dice: [1, 91, 1, 90]
    steps:
      - expect roll_mutation(uruk, physical) == mutations.attraction_odor
      - expect roll_mutation(uruk, physical) == mutations.wings
  - name: the top of the chart lets the player pick
    dice: [100]
    answers: [telepathy]
    steps:
      - expect roll_mutation(uruk, mental) == mutations.telepathy
  - name: picking three of each kind costs a defect of each
    options: {pick_mutations: true}
    dice: [3, 3]
    answers: [wings, ultravision, infravision, telepathy, empathy, intuition, hemophilia, anti_reflection]
    steps:
      - let hero = new character(hit_points=30)
      - first_mutations(hero)
      - expect len(hero.mutations) == 8
      - expect (held.id for held in hero.mutations if held.defect) == ["hemophilia", "anti_reflection"]
  - name: two 2s cost one defect, and a total of three costs none
    steps:
      - let hero = new character()
      - add_defects(hero, 2, 1)
      - expect len(hero.mutations) == 0
      - add_defects(hero, 2, 2)
      - expect len(hero.mutations) == 1
  - name: each mutation has the number of its row
    steps:
      - expect all(number_fits(one) for one in mutations)
  - name: any mutation that is gained and then lost leaves armor class and hit points as they were
    steps:
      - for: each
        in: mutations
        do:
          - let subject = new character(hit_points=30)
          - grant each to subject
          - expect subject.hit_points >= 30 and subject.armor_class <= each.armor_class
          - revoke subject.mutations
          - expect subject.hit_points == 30 and subject.armor_class == 10
  - name: too many mutations are refused before any is rolled
    dice: []
    steps:
      - refused: gain_mutations(uruk, physical, 60)
        because: has room for only
  - name: nothing is picked once every good mutation is held
    steps:
      - for: each
        in: lacking(uruk, physical)
        do: mutate(uruk, each)
      - refused: pick_mutation(uruk, physical)
        because: already has every good
  - name: a link of no minds does not weaken a power
    steps:
      - let power = uruk.mutations.heat_generation
      - grant conditions.linked(power=power, minds=0) to uruk
      - expect attack_range(power) == 15
