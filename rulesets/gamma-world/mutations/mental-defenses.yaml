catalogs:
  mutations:
    entries:
      absorption:
        name: Absorption
        kind: mental
        number: 1
        source: Mental Mutations
        origin: restored
        text: >-
          The mutant soaks up as much of one form of damage as it has hit points left, before losing any. What it has
          soaked up is gone in a day.
        state:
          absorbs: {type: harm_form, default: heat}
          soaked: {type: int, default: 0}
        triggers:
          - when: gained
            steps:
              - self.absorbs = absorbed_form()
              - say: ${holder.name} absorbs ${self.absorbs} damage.
          - when: holder is target of damage
            if: event.form == self.absorbs
            priority: -5
            steps:
              - let taken = clamp(holder.hit_points_left - self.soaked, 0, event.amount)
              - self.soaked += taken
              - event.amount -= taken
              - say: ${holder.name} absorbs ${taken} of it.
          - every: 1 day
            steps: self.soaked = 0
      force_field_generation:
        name: Force Field Generation
        kind: mental
        number: 13
        source: Mental Mutations
        origin: restored
        text: Once a day, an unseen wall around the mutant takes 5d6 of damage in its place, for up to an hour.
        amplifiable: true
        barrier: 5d6
        lasts: 1 hour
        own_steps: true
        actions:
          raise_field:
            name: Raise the field
            tags: [fight]
            uses: 1 per 24 hours
            requires: must_be_fit(holder)
            worth: 17.5
            steps: wall_in(self, protected_by(holder))
      repulsion_field:
        name: Repulsion Field
        kind: mental
        number: 38
        source: Mental Mutations
        origin: restored
        text: Once a day, a force field of 5d6 guards or traps anyone within 15 meters, for up to an hour.
        reach: 15
        barrier: 5d6
        lasts: 1 hour
        own_steps: true
        actions:
          place_field:
            name: Place the field
            tags: [fight]
            uses: 1 per 24 hours
            requires: must_be_fit(holder)
            worth: 17.5
            params:
              target: {type: character, text: "Around whom?", from: "[holder] + anyone_in_reach(self)"}
            steps:
              - let traps = false
              - if: target != holder
                then:
                  - ask: hostile_use
                    text: Is it to trap ${target.name}, and not to guard?
                    type: bool
                    by: holder
                    default: target in holder.foes
                  - traps = hostile_use
              - if: traps
                then: wall_in(self, holder if backfires(holder) else target, traps=true)
                else: wall_in(self, protected_by(holder, target))
      mental_defense_shield:
        name: Mental Defense Shield
        kind: mental
        number: 28
        source: Mental Mutations
        origin: restored
        text: Mental resistance is 4 higher, up to 18, and the mutant senses any mind with powers within 30 meters.
        raises: [mental resistance]
        raised_by: [4]
        grants: [mind sense]
        triggers:
          - when: holder is who of joining
            steps:
              - for: one
                in: others_within(holder, holder.mind_sense) where has_mental_powers(it)
                do:
                  - say: ${holder.name} senses mental powers in ${one.name}.
      reflection:
        name: Reflection
        kind: mental
        number: 37
        source: Mental Mutations
        origin: restored
        text: >-
          Once a day the mutant can stand still and send damage back to its source: 3 dice on the first turn, and one
          more each turn, up to 20 on the 18th.
        actions:
          start_reflecting:
            name: Reflect
            tags: [fight]
            uses: 1 per 24 hours
            requires: must_be_fit(holder)
            worth: 15 if len(foes_within(holder, 0)) > 0 or holder.wounds > 0 else 0
            steps:
              - let guarded = protected_by(holder)
              - if: guarded != none
                then: grant conditions.reflecting(granted_by=self) to guarded for 18 turns
      sound_imitation:
        name: Sound Imitation
        kind: mental
        number: 39
        source: Mental Mutations
        origin: restored
        text: The mutant repeats any sound that it has just heard, and throws back a sonic attack that it survives.
        triggers:
          - when: holder is who of injured
            if: event.cause.form == sound and holder.able
            steps:
              - let source_of_it = event.cause.dealer
              - if: source_of_it != none and source_of_it.alive
                then:
                  - ask: answers_back
                    text: Does ${holder.name} throw the sound back at ${source_of_it.name}?
                    type: bool
                    by: holder
                    default: source_of_it in holder.foes
                  - if: answers_back
                    then: expose(source_of_it, clamp(event.cause.dice_count, 1, 20), sound)
      thought_imitation:
        name: Thought Imitation
        kind: mental
        number: 45
        source: Mental Mutations
        origin: restored
        text: >-
          The mutant returns a mental attack at once, though it still suffers it. It can also converse with any stock
          whose thoughts it has come to know.
        state:
          known_stocks: {type: list of text, default: []}
        triggers:
          - when: holder is who of assailed
            if: holder.able
            steps:
              - self.known_stocks = unique(self.known_stocks + [event.attacker.stock])
              - ask: answers_back
                text: Does ${holder.name} return the attack?
                type: bool
                by: holder
                default: true
              - event.returned = answers_back and mental_attack(holder, event.attacker)
          - when: meeting
            if: (event.leader == holder and event.stranger.stock in self.known_stocks) or
              (event.stranger == holder and event.leader.stock in self.known_stocks)
            steps: event.understood = true
        actions:
          learn_thoughts:
            name: Come to know a mind
            by: referee
            params:
              subject: character
            steps: self.known_stocks = unique(self.known_stocks + [subject.stock])
  conditions:
    entries:
      force_wall:
        name: Force field
        text: It stops whatever comes from outside, except radiation. One that traps also stops its prisoner's blows.
        source: Force Field Generation; Repulsion Field
        origin: restored
        stack: separate
        state:
          points: int
          traps: bool
        modifies:
          - {field: walled, set: true}
          - {if: self.traps, field: speed, max: 0}
        triggers:
          - when: damage
            if: (event.target == holder or (self.traps and event.dealer == holder)) and event.amount > 0
              and event.route == outside and event.form != radiation
            priority: 10
            steps:
              - let through = event.amount - wear_down(self, event.amount)
              - event.dice_count = ceil(event.dice_count * through / event.amount)
              - event.amount = through
          - when: holder is target of damage
            if: event.amount > 0 and (event.route == mind or event.form == radiation)
            priority: 10
            steps:
              - say: A force field does not stop ${"a mental attack" if event.route == mind else "radiation"}.
          - when: holder is who of moved
            if: self.traps
            steps: revoke self
        actions:
          batter:
            name: Batter the field
            tags: [fight]
            requires:
              - if: self.traps
                else: This field is no prison.
              - must_be_fit(holder)
            worth: 1/4
            steps: wear_down(self, blow(holder, holder.natural_damage + (blow_dice(holder, false))d6))
      reflecting:
        name: Reflecting
        text: Any other move ends it. Damage that is not thrown counts as a die for each 3.5 points.
        source: Reflection
        origin: restored
        state:
          capacity: {type: int, default: 3, text: The dice that it can send back in this turn.}
          sent: {type: int, default: 0}
        modifies:
          - {field: mind_busy, set: true}
        triggers:
          - every: 1 turn
            steps:
              - self.capacity += 1
              - self.sent = 0
              - if: self.capacity > 20
                then: revoke self
          - when: using
            if: is_exertion(event.action)
            steps: revoke self
          - when: holder is who of collapsed
            steps: revoke self
          - when: holder is target of damage
            if: event.amount > 0 and event.route != inside and self.sent < self.capacity
              and holder.able
            priority: 9
            steps:
              - let count = event.dice_count if event.dice_count > 0 else ceil(event.amount / 3.5)
              - let back = min(count, self.capacity - self.sent)
              - let amount = round(event.amount * back / count)
              - say: ${holder.name} reflects ${back} of ${count} dice, which is ${amount} of the ${event.amount} damage.
              - self.sent += back
              - event.amount -= amount
              - event.dice_count = max(0, event.dice_count - back)
              - let origin_of_it = event.dealer
              - if: origin_of_it != none
                then: inflict(origin_of_it, amount, harm(form=event.form, route=event.route, dice_count=back))
        actions:
          keep_still:
            name: Keep still
            tags: [fight, restful]
            requires: must_be_fit(holder)
            worth: 40
            steps:
              - say: ${holder.name} can reflect ${self.capacity - self.sent} dice this turn.

tables:
  absorbed_form:
    source: Absorption
    origin: restored
    roll: 1d6
    gives: harm_form
    rows: {1: cold, 2: heat, 3: light, 4: paralysis, 5: radiation, 6: psychic}

procedures:
  wall_in:
    name: Strength of the wall
    source: Force Field Generation; Repulsion Field
    origin: restored
    params:
      held: holding of mutations
      who: character or none
      traps: {type: bool, default: false}
      span: {type: duration, default: duration_of(held) or 1 hour}
    steps:
      - if: who != none
        then:
          - let points = held.potency * max(1, roll(held.barrier or 5d6))
          - grant conditions.force_wall(points=points, traps=traps, granted_by=held) to who for max(1 turn, span)
          - say: The field around ${who.name} can take ${points} damage.
  wear_down:
    text: Gives how much of some damage a field stops.
    source: Force Field Generation
    origin: restored
    params:
      wall: holding of conditions.force_wall
      amount: int
    steps:
      - require: amount >= 0
        else: Damage cannot be less than 0.
      - let stopped = min(amount, wall.points)
      - wall.points -= stopped
      - say: The field around ${wall.holder.name} takes ${stopped}, and has ${wall.points} left.
      - if: wall.points <= 0
        then: revoke wall
      - return stopped

examples:
  - name: 30 hit points absorb 30 of heat in a day, and nothing else
    dice: [2,  6, 6, 6, 6,  6, 4,  3,  5]
    steps:
      - grant mutations.absorption to uruk
      - expose(uruk, 4, heat)
      - expect uruk.wounds == 0
      - expose(uruk, 2, heat)
      - expose(uruk, 1, cold)
      - expect uruk.wounds == 4 + 3
      - wait 1 day
      - expose(uruk, 1, heat)
      - expect uruk.wounds == 7
  - name: the absorber of radiation is spared its burns
    dice: [5,  1, 2, 3, 4]
    steps:
      - grant mutations.absorption to uruk
      - expect radiation(uruk, 3) == injury and uruk.wounds == 0
  - name: a force field takes its dice before pain doubles the rest, but lets in poison and minds
    dice: [1, 2, 3, 4, 5,  1,  2]
    steps:
      - let power = grant mutations.force_field_generation to uruk
      - grant mutations.double_physical_pain to uruk
      - power.raise_field()
      - poison(uruk, 7)
      - expose(uruk, 1, psychic)
      - hurt(uruk, 10)
      - expect uruk.wounds == 2 + 4
      - hurt(uruk, 8)
      - expect uruk.wounds == 6 + 2 * 3 and not uruk.walled and uses_left(power.raise_field) == 0
  - name: nobody touches an electric mutant through its field, which lasts an hour
    dice: [6, 6, 6, 6, 6,  20, 3]
    steps:
      - let power = grant mutations.force_field_generation to spark_hound
      - power.raise_field()
      - face([villager], [spark_hound])
      - villager.strike(spark_hound)
      - wait 59 minutes
      - expect [villager.wounds, spark_hound.wounds] == [0, 0] and spark_hound.walled
      - wait 1 minute
      - expect not spark_hound.walled
  - name: a repulsion field traps a foe at 15 meters, who must break out
    dice: [1, 1, 1, 1, 1,  20, 3,  2]
    steps:
      - let power = grant mutations.repulsion_field to uruk
      - start_fight([uruk], [villager], meters=15)
      - power.place_field(villager)
      - weapons.spear.attack(villager, uruk)
      - expect uruk.wounds == 0 and villager.speed == 0
      - conditions.force_wall.batter(villager)
      - expect villager.speed == 12
  - name: a repulsion field guards a friend, and a trap stays behind when its prisoner is moved
    dice: [1, 1, 1, 1, 1,  1, 1, 1, 1, 1]
    steps:
      - let power = grant mutations.repulsion_field to uruk
      - face([uruk, artur], [villager])
      - power.place_field(artur)
      - hurt(artur, 7)
      - expect artur.wounds == 2 and artur.speed == 12
      - wall_in(power, villager, traps=true)
      - move_to(villager, 40)
      - expect not villager.walled
  - name: a shield and Heightened Intelligence together stop at 18, and the shield senses powers at 30 meters
    answers: [false]
    dice: [13, 14]
    steps:
      - let warded = new character(hit_points=9)
      - grant mutations.mental_defense_shield to warded
      - start_fight([warded], [uruk], meters=30)
      - expect not mental_attack(uruk, warded) and mental_attack(uruk, warded)
      - expect notices(warded, uruk)
      - uruk.position = 31
      - expect not notices(warded, uruk)
      - grant mutations.heightened_intelligence to warded
      - warded.mental_strength = 12
      - expect warded.mental_resistance == 18
  - name: of the book's five dice from a laser, three go back on the first turn and four on the second
    dice: [4, 4, 4, 4, 4,  1,  2, 2, 2, 2, 2]
    steps:
      - let mirror = grant mutations.reflection to uruk
      - mirror.start_reflecting()
      - expose(uruk, 5, light, artur)
      - expect [artur.wounds, uruk.wounds] == [12, 8]
      - expose(uruk, 1, light, artur)
      - wait 1 turn
      - conditions.reflecting.keep_still(uruk)
      - expose(uruk, 5, light, artur)
      - expect [artur.wounds, uruk.wounds] == [12 + 8, 8 + 1 + 2]
      - wait 16 turns
      - expect uruk.conditions.reflecting.capacity == 20 and uruk.mind_busy
      - wait 1 turn
      - expect not uruk.has(conditions.reflecting) and uses_left(mirror.start_reflecting) == 0
  - name: an attack ends Reflection
    dice: [1]
    steps:
      - let mirror = grant mutations.reflection to uruk
      - face([uruk], [villager])
      - mirror.start_reflecting()
      - uruk.strike(villager)
      - hurt(uruk, 3)
      - expect uruk.wounds == 3
  - name: a shriek is thrown back once, even at another imitator
    dice: [1, 2, 3,  4, 4, 4]
    steps:
      - let parrot = new character(hit_points=20)
      - grant mutations.sound_imitation to parrot
      - grant mutations.sound_imitation to uruk
      - let voice = grant mutations.sonic_attack_ability to uruk
      - face([uruk], [parrot])
      - voice.shriek()
      - expect [parrot.wounds, uruk.wounds] == [6, 12]
  - name: a mental blast is returned, and still hurts
    dice: [10, 10,  1, 2, 3,  4, 4, 4]
    steps:
      - let mimic = new character(hit_points=20)
      - grant mutations.thought_imitation to mimic
      - grant mutations.mental_blast to uruk
      - face([uruk], [mimic])
      - mutations.mental_blast.attack(uruk, mimic)
      - expect [mimic.wounds, uruk.wounds] == [6, 12]
  - name: an imitator who knows a dog's thoughts can use charisma on it
    dice: [4, 4, 4, 4]
    steps:
      - let envoy = new character(hit_points=20, charisma=18)
      - let mimic = grant mutations.thought_imitation to envoy
      - expect reaction(envoy, spark_hound) == uncertain
      - mimic.learn_thoughts(spark_hound)
      - expect reaction(envoy, spark_hound) == friendly
  - name: Reflection does not take up again after a faint
    steps:
      - let mutant = new character(hit_points=50)
      - grant mutations.reflection to mutant
      - mutations.reflection.start_reflecting(mutant)
      - knock_out(mutant, 1 minute)
      - wait 7 turns
      - hurt(mutant, 4)
      - expect mutant.hit_points_left == 46
  - name: reflecting ends after the 18th turn, even if it was given no end
    steps:
      - grant conditions.reflecting to uruk
      - wait 17 turns
      - expect uruk.conditions.reflecting.capacity == 20
      - wait 1 turn
      - expect not uruk.has(conditions.reflecting)
