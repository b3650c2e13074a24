# A fear or a block is of one stock, such as "dog" or "robot", and meets whoever has that stock or looks like it.
tables:
  feared_kind:
    source: Fear Impulse
    origin: restored
    roll: 1d6
    columns: {kind: text, usual: text, any_of_them: bool}
    rows:
      1: [mutated animal, dog, false]
      2: [mutated insect, beetle, false]
      3: [unmutated creature, snake, false]
      4: [robot, robot, true]
      5: [computer, computer, true]
      6: [talking plant, talking plant, true]

catalogs:
  mutations:
    entries:
      anti_reflection:
        name: Anti-reflection
        kind: mental
        number: 2
        defect: true
        source: Mental Mutations
        origin: restored
        text: One time in four, a mental attack strikes the mutant itself, or a mental defense guards its foe.
        chance: 25
        own_steps: true
        triggers:
          - when: holder is who of channeling
            steps: event.backfired = percent_roll(holder, "a backfire", self.chance)
      complete_mental_block:
        name: Complete Mental Block
        kind: mental
        number: 3
        defect: true
        source: Mental Mutations
        origin: restored
        text: The mutant cannot see, approach or fight one sort of robot, device, plant
          or animal, nor notice its attacks.
        state:
          blocked: {type: text, default: robot}
        modifies:
          - &armor_class {field: armor_class, max: self.armor_class}
          - &extra_hit_points {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - field: overlooks
            set: ${self.blocked}
        triggers:
          - when: gained
            steps:
              - ask: chosen
                text: Which one sort of robot, device, plant or animal is hidden from ${holder.name}?
                type: text
                default: ${self.blocked}
              - self.blocked = chosen
      fear_impulse:
        name: Fear Impulse
        kind: mental
        number: 12
        defect: true
        source: Mental Mutations
        origin: restored
        text: At the sight of one sort of thing, the mutant drops what it holds and runs.
        state:
          dreads: {type: text, default: robot}
        triggers:
          - when: gained
            steps:
              - let row = feared_kind()
              - self.dreads = row.usual
              - if: not row.any_of_them
                then:
                  - ask: chosen
                    text: Which ${row.kind} does ${holder.name} fear?
                    type: text
                    default: ${row.usual}
                  - self.dreads = chosen
              - say: ${holder.name} is terrified of any ${self.dreads}.
          - when: holder is who of turn_begins
            if: holder.ready and self.dreads != holder.overlooks and
              any(holder.company where it.able and it.guise == self.dreads and can_see(holder, it))
            steps: panic(holder)
        actions:
          meet_dread:
            name: See what it fears
            by: referee
            requires: must_be_fit(holder)
            steps: panic(holder)
      hostility_field:
        name: Hostility Field
        kind: mental
        number: 17
        defect: true
        source: Mental Mutations
        origin: restored
        text: Friend or foe, anyone of intelligence 16 or less who comes within 30 meters has a 20% chance to attack.
        reach: 30
        chance: 20
        own_steps: true
        state:
          inside_it: {type: list of character, default: [], shown: false}
        triggers:
          - when: holder is who of turn_begins
            steps:
              - let near = others_within(holder, attack_range(self))
              - for: one
                in: near - self.inside_it
                do:
                  - if: one.able and is_repelled(one, holder, self.chance)
                    then: grant conditions.enraged_by(mutant=holder) to one
              - self.inside_it = near
          - when: holder is leader of meeting
            if: event.stranger not in self.inside_it
            steps:
              - self.inside_it += [event.stranger]
              - event.enraged = is_repelled(event.stranger, holder, self.chance)
      mental_defenselessness:
        name: Mental Defenselessness
        kind: mental
        number: 27
        defect: true
        source: Mental Mutations
        origin: restored
        text: Whatever was rolled, the mutant's mental strength is 3.
        state:
          as_rolled: {type: int or none, default: none}
        modifies:
          - *armor_class
          - *extra_hit_points
          - field: mental_strength
            add: 3 - (self.as_rolled or base(holder.mental_strength))
        triggers:
          - when: gained
            steps: self.as_rolled = base(holder.mental_strength)
      multiple_damage:
        name: Multiple Damage
        kind: mental
        number: 31
        defect: true
        source: Mental Mutations
        origin: restored
        text: The mutant believes each injury to be two or three times as bad, and so it is.
        state:
          multiple: {type: int, default: 2}
        triggers:
          - when: gained
            steps:
              - ask: chosen
                text: How many times over does ${holder.name} suffer each injury?
                from: 2..3
                default: clamp(self.multiple, 2, 3)
              - self.multiple = chosen
          - when: holder is target of damage
            if: event.amount > 0
            steps:
              - event.amount = event.amount * self.multiple
              - say: ${holder.name} feels it ${self.multiple} times over, which makes ${event.amount}.
      poor_dual_brain:
        name: Poor Dual Brain
        kind: mental
        number: 33
        defect: true
        source: Mental Mutations
        origin: restored
        text: A second brain seizes the body, thwarts mental powers or brings defects, as the referee secretly decides.
        state:
          mischief: {type: brain_mischief, default: seizes the body, secret: true}
          mischief_chance: {type: int, default: 10, secret: true, origin: ruling}
        triggers:
          - when: gained
            steps:
              - ask: chosen
                text: What does ${holder.name}'s second brain do?
                type: brain_mischief
                default: self.mischief
                secret: true
              - self.mischief = chosen
              - if: chosen == "brings defects"
                then:
                  - ask: count
                    text: How many?
                    from: 0..min(3, len(lacking(holder, mental, defects=true)))
                    default: min(2, len(lacking(holder, mental, defects=true)))
                    secret: true
                  - for: each
                    in: 1..count
                    do: choose_defect(holder, lacking(holder, mental, defects=true))
                else:
                  - ask: chance
                    text: What is the chance in a hundred, each time?
                    from: 1..90
                    default: 10
                    secret: true
                  - self.mischief_chance = chance
          - when: holder is who of turn_begins
            if: self.mischief == "seizes the body" and holder.ready
            steps: second_brain_interferes(holder, self.mischief_chance)
          - when: using
            if: self.mischief == "thwarts powers" and fight in event.action.tags and
              any(holder.mutations where it == event.action.holding and it.kind == mental)
            steps: event.cancelled = second_brain_interferes(holder, self.mischief_chance)
  conditions:
    entries:
      enraged_by:
        name: Enraged
        source: Hostility Field
        origin: restored
        passing: true
        state:
          mutant: character
        modifies:
          - {field: enraged_at, set: self.mutant}
      fled:
        name: Out of the fight
        source: Fear Impulse; Empathy; Teleportation
        origin: ruling
        passing: true
        modifies:
          - {field: present, set: false}

types:
  brain_mischief: [seizes the body, thwarts powers, brings defects]

procedures:
  run_away:
    text: Takes someone out of a fight until it is over.
    source: Fear Impulse; Empathy; Teleportation
    origin: ruling
    params:
      who: character
    steps:
      - if: len(who.company) > 0
        then: grant conditions.fled to who for 1 hour
      - emit moved(who=who)
  panic:
    source: Fear Impulse
    origin: restored
    params:
      who: character
    steps:
      - say: ${who.name} drops everything and runs in terror.
      - revoke who.weapons
      - revoke armor.shield from who
      - run_away(who)
  is_repelled:
    source: Hostility Field
    origin: restored
    params:
      who: character
      mutant: character
      chance: {type: int, default: 20}
    value: who.intelligence <= 16 and percent_roll(who, "turning on ${mutant.name}", chance)
  second_brain_interferes:
    source: Poor Dual Brain
    origin: ruling
    params:
      who: character
      chance: int
    steps:
      - if: secret_roll(d100) > chance
        then: return false
      - say: ${who.name}'s second brain gets in the way.
      - grant conditions.helpless to who for 1 turn
      - return true

examples:
  - name: on 25 a mental blast hits its maker, and on 26 it goes out
    dice: [25, 1, 2, 3,  26, 10, 4, 4, 4]
    steps:
      - grant mutations.anti_reflection to uruk
      - grant mutations.mental_blast to uruk
      - face([uruk], [villager])
      - mutations.mental_blast.attack(uruk, villager)
      - wait 2 turns
      - mutations.mental_blast.attack(uruk, villager)
      - expect [uruk.wounds, villager.wounds] == [6, 12]
  - name: a force field that backfires guards the foe, and a leech feeds on itself
    dice: [25, 1, 1, 1, 1, 1,  25]
    steps:
      - grant mutations.anti_reflection to uruk
      - let wall = grant mutations.force_field_generation to uruk
      - let hunger = grant mutations.life_leech to uruk
      - face([uruk], [villager])
      - wall.raise_field()
      - hunger.leech()
      - expect villager.walled and not uruk.walled and [uruk.wounds, villager.wounds] == [6, 0]
  - name: a block on dogs leaves the hound free to attack, and unseen
    answers: [dog]
    steps:
      - grant mutations.complete_mental_block to uruk
      - face([uruk], [spark_hound, villager])
      - expect uruk.foes == [villager] and spark_hound.foes == [uruk] and not notices(uruk, spark_hound, hearing)
  - name: one who fears dogs drops a club and loses the fight, unhurt
    dice: [1]
    steps:
      - grant mutations.fear_impulse to uruk
      - expect fight([uruk], [spark_hound]) == lost
      - expect len(uruk.weapons) == 0 and uruk.wounds == 0 and uruk.able
  - name: a 5 is a fear of any computer, which the referee can spring
    dice: [5]
    steps:
      - let fear = grant mutations.fear_impulse to uruk
      - fear.meet_dread()
      - expect fear.dreads == "computer" and len(uruk.weapons) == 0
  - name: a friend turns hostile on 20, the clever never do, and each is tried once
    dice: [20, 21]
    steps:
      - let sage = new character(hit_points=9, intelligence=17)
      - grant mutations.hostility_field to uruk
      - start_fight([uruk, artur, sage], [villager], meters=31)
      - emit turn_begins(who=uruk)
      - villager.position = 30
      - emit turn_begins(who=uruk)
      - emit turn_begins(who=uruk)
      - face([uruk, artur, sage], [villager])
      - expect artur.foes == [uruk, villager] and sage.foes == [villager] and villager.enraged_at == none
  - name: a stranger may attack on sight
    dice: [20]
    steps:
      - grant mutations.hostility_field to uruk
      - expect reaction(uruk, villager, offer=2) == "extremely hostile"
  - name: a defenseless mind starts from 3, where a shield makes 7
    steps:
      - grant mutations.mental_defense_shield to uruk
      - grant mutations.mental_defenselessness to uruk
      - expect [uruk.mental_strength, uruk.mental_resistance] == [3, 7]
      - practice(uruk, 4)
      - expect uruk.mental_strength == 4
  - name: triple damage and double pain make six times
    answers: [3]
    steps:
      - grant mutations.multiple_damage to uruk
      - hurt(uruk, 2)
      - grant mutations.double_physical_pain to uruk
      - hurt(uruk, 2)
      - expect uruk.wounds == 6 + 12
  - name: a poor second brain seizes the body, or thwarts a power
    answers: [seizes the body, 30]
    dice: [31, 30, 30]
    steps:
      - let brain = grant mutations.poor_dual_brain to uruk
      - emit turn_begins(who=uruk)
      - expect uruk.ready
      - emit turn_begins(who=uruk)
      - expect not uruk.ready
      - wait 1 turn
      - brain.mischief = "thwarts powers"
      - revoke uruk.weapons
      - revoke mutations.heat_generation from uruk
      - grant mutations.mental_blast to uruk
      - face([uruk], [villager])
      - expect act(uruk) and villager.wounds == 0 and not uruk.ready
  - name: a poor second brain may bring defects of its own
    answers: [brings defects, 1, anti_reflection]
    steps:
      - grant mutations.poor_dual_brain to uruk
      - expect uruk.has(mutations.anti_reflection)
  - name: a multiple that is not on offer gives way to the nearest that is
    steps:
      - grant mutations.multiple_damage(multiple=5) to uruk
      - expect uruk.mutations.multiple_damage.multiple == 3
