# Mutations that make other abilities stronger.
types:
  willed_ability: [aim, physical strength, dexterity, mental strength, intelligence, charisma, constitution, speed,
    a mutation]

catalogs:
  mutations:
    entries:
      mass_mind:
        name: Mass Mind
        kind: mental
        number: 23
        source: Mental Mutations
        origin: restored
        text: >-
          Each being of the same type or with a like power that gives up its turn adds the whole strength and reach of
          one mental power again.
        actions:
          link_minds:
            name: Link with a mind
            tags: [fight, instant]
            requires: must_be_fit(holder)
            worth: 0
            params:
              power:
                type: holding of mutations
                text: For which power?
                from: amplifiable_powers(holder) where it.kind == mental
              partner:
                type: character
                text: With whom?
                from: (holder.company if len(holder.company) > 0 else every(character))
                  where it != holder and it.ready and it not in holder.foes and (it.kind == holder.kind or
                  any(held.kind == mental and not held.defect and holder.has(held.entry) for held in it.mutations))
            steps:
              - ask: agrees
                text: Does ${partner.name} give this turn to ${holder.name}'s ${power.name}?
                type: bool
                by: partner
                default: true
              - if: agrees
                then:
                  - let minds = 2 + sum(one.minds - 1 for one in holder.conditions if one is conditions.linked
                    and one.power == power)
                  - grant conditions.helpless to partner for 1 turn
                  - grant conditions.linked(power=power, minds=minds, granted_by=self) to holder for 1 turn
      will_force:
        name: Will Force
        kind: mental
        number: 49
        source: Mental Mutations
        origin: restored
        text: Once a day, for 1d10 turns, the mutant doubles one attribute or power, or adds 1 to its rolls to hit.
        actions:
          exert_will:
            name: Exert the will
            tags: [fight, instant]
            uses: 1 per 24 hours
            requires: must_be_fit(holder)
            worth: 100 if len(foes_within(holder, 0)) > 0 else 0
            params:
              ability:
                type: willed_ability
                text: On what?
                from: willed_ability where it != "a mutation" or len(amplifiable_powers(holder)) > 0
                default: '"physical strength" if holder.physical_strength >= 9 else aim'
            steps:
              - let power = none as holding of mutations or none
              - if: ability == "a mutation"
                then:
                  - ask: chosen
                    text: Which?
                    from: amplifiable_powers(holder)
                    by: holder
                    default: amplifiable_powers(holder)[0]
                  - power = chosen
              - grant conditions.willing_it(ability=ability, power=power, granted_by=self) to holder for 1d10 turns
  conditions:
    entries:
      linked:
        shown: false
        name: Linked with other minds
        source: Mass Mind
        origin: restored
        state:
          power: holding of mutations
          minds: int
        modifies:
          - {holdings: mutations, if: it == self.power, field: potency, times: self.minds}
          - {field: mind_busy, set: true}
      willing_it:
        name: Exerting the will
        text: Charisma still stops at 18. A doubled constitution resists poison and radiation, and adds no hit points.
        source: Will Force
        origin: restored
        state:
          ability: willed_ability
          power: holding of mutations or none
        modifies:
          - {field: mind_busy, set: true}
          - {field: attribute_limit, times: 2}
          - {if: self.ability == aim, field: to_hit_bonus, add: 1}
          - {if: self.ability == "physical strength", field: physical_strength, times: 2}
          - {if: self.ability == dexterity, field: dexterity, times: 2}
          - {if: self.ability == "mental strength", field: mental_strength, times: 2}
          - {if: self.ability == intelligence, field: intelligence, times: 2}
          - {if: self.ability == charisma, field: charisma, times: 2}
          - {if: self.ability == constitution, field: poison_resistance, times: 2}
          - {if: self.ability == constitution, field: radiation_resistance, times: 2}
          - {if: self.ability == speed, field: speed, times: 2}
          - {holdings: mutations, if: it == self.power, field: potency, times: 2}

procedures:
  amplifiable_powers:
    text: The mutations that have a strength or a reach to multiply.
    source: Mass Mind; Will Force
    origin: ruling
    params:
      who: character
    value: who.mutations
      where not it.defect and (it.amplifiable or it.damage != none or it.range > 0 or it.reach > 0
      or is_move(it))

examples:
  - name: two minds make the book's double blast at twice the distance, and three a triple one
    dice: [10, 1, 2, 3]
    steps:
      - let mass = grant mutations.mass_mind to uruk
      - let blast = grant mutations.mental_blast to uruk
      - grant mutations.mental_blast to spark_hound
      - let cousin = new character(hit_points=9)
      - start_fight([uruk, spark_hound, cousin, artur], [villager], meters=30)
      - refused: mass.link_minds(blast, artur)
        because: cannot be
      - mass.link_minds(blast, spark_hound)
      - blast.attack(villager)
      - expect villager.wounds == 12 and not spark_hound.ready and uruk.mind_busy
      - mass.link_minds(blast, cousin)
      - expect attack_range(blast) == 45
      - wait 1 turn
      - expect attack_range(blast) == 15 and spark_hound.ready
  - name: Will Force doubles a heat beam for 1d10 turns, and Intuition waits
    dice: [2,  6, 1, 1, 1, 1]
    steps:
      - let will = grant mutations.will_force to uruk
      - grant mutations.intuition to uruk
      - face([uruk], [villager])
      - will.exert_will("a mutation")
      - wait 1 turn
      - mutations.heat_generation.attack(uruk, villager)
      - expect villager.wounds == 8 and uruk.to_hit_bonus == 0
      - wait 1 turn
      - expect uruk.to_hit_bonus == 1 and uses_left(will.exert_will) == 0
  - name: Will Force doubles any one attribute, or adds 1 to hit
    dice: [10]
    steps:
      - let will = grant mutations.will_force to uruk
      - will.exert_will(aim)
      - expect uruk.to_hit_bonus == 1
      - let effort = uruk.conditions.willing_it
      - effort.ability = "physical strength"
      - expect uruk.physical_strength == 32 and uruk.to_hit_bonus == 0
      - effort.ability = dexterity
      - expect uruk.to_hit_bonus == 5
      - effort.ability = "mental strength"
      - expect uruk.mental_resistance == 20
      - effort.ability = intelligence
      - expect uruk.artifact_adjustment == -5
      - effort.ability = charisma
      - expect uruk.charisma == 8
      - effort.ability = constitution
      - expect [uruk.poison_resistance, uruk.radiation_resistance, uruk.hit_points] == [20, 20, 30]
      - effort.ability = speed
      - expect uruk.speed == 24
  - name: a doubling on a doubling is fourfold, and each ends by itself
    answers: [true]
    dice: [1, 1, 1, 1, 1,  7]
    steps:
      - let will = grant mutations.will_force to uruk
      - let mastery = grant mutations.mental_control_over_physical_state to uruk
      - mastery.master_body()
      - conditions.self_mastery.surge(uruk)
      - will.exert_will("physical strength")
      - expect uruk.physical_strength == 64
      - wait 5 turns
      - expect uruk.physical_strength == 32
      - wait 2 turns
      - expect uruk.physical_strength == 16
