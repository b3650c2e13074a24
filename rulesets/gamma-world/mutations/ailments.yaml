# Defects that wear the body down.
catalogs:
  mutations:
    entries:
      hemophilia:
        name: Hemophilia
        number: 21
        defect: true
        origin: restored
        text: Any wound bleeds for 2 more hit points a turn, until the mutant stops to bind it.
        triggers:
          - when: holder is who of injured
            if: not holder.has(conditions.bleeding)
            steps: grant conditions.bleeding(granted_by=self) to holder
      increased_metabolism:
        name: Increased Metabolism
        number: 22
        defect: true
        origin: restored
        text: >-
          The mutant must spend every fifth turn of a fight eating. Each turn after that costs 1 physical strength and
          2 hit points, which come back at the same rate as it eats.
        state:
          turns_unfed: {type: int, default: 0}
          turns_starved: {type: int, default: 0}
        modifies:
          - &armor_class {field: armor_class, max: self.armor_class}
          - &extra_hit_points {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - {field: physical_strength, add: -self.turns_starved}
          - {field: lasting_wounds, add: 2 * self.turns_starved}
        triggers:
          - when: holder is who of joining
            steps: self.turns_unfed = 0
          - when: holder is who of turn_ends
            steps:
              - self.turns_unfed += 1
              - if: self.turns_unfed == 4
                then:
                  - say: ${holder.name} must eat next turn.
              - if: self.turns_unfed > 5
                then:
                  - self.turns_starved += 1
                  - drain(holder, 2, "hunger")
          - when: holder is who of resting
            steps:
              - let lost_points = 2 * self.turns_starved
              - self.turns_starved = 0
              - mend(holder, lost_points)
        actions:
          feed:
            name: Eat
            tags: [fight, restful]
            requires: must_be_fit(holder)
            worth: 100 if self.turns_unfed >= 4 else 0
            steps:
              # The turn of the meal is counted as it ends, which makes 0.
              - self.turns_unfed = -1
              - if: self.turns_starved > 0
                then:
                  - self.turns_starved -= 1
                  - mend(holder, 2)
                  - say: ${holder.name} regains 1 physical strength and 2 hit points.
      no_resistance_to_bacteria:
        name: No Resistance to Bacteria
        number: 28
        defect: true
        origin: restored
        text: A cut or a cold may become a sickness that does up to 10 damage a day, and is hard to shake off.
        state:
          was_cut: {type: bool, default: false, shown: false}
        triggers:
          - when: holder is who of injured
            if: event.cause.form == impact
            steps: self.was_cut = true
          - when: holder is who of leaving
            if: holder.alive and self.was_cut
            steps:
              - self.was_cut = false
              - risk_sickness(holder)
        actions:
          meet_germs:
            name: Meet an infection
            by: referee
            steps: risk_sickness(holder)
      no_resistance_to_poison:
        name: No Resistance to Poison
        number: 29
        defect: true
        origin: restored
        text: The weakest poison is deadly, unless an antidote comes in time.
        weak_to: [poison]
      poor_respiratory_system:
        name: Poor Respiratory System
        number: 35
        defect: true
        origin: restored
        text: After five turns of fighting the mutant must rest for one, or faint for 1d6 minutes after the sixth.
        state:
          turns_fought: {type: int, default: 0}
          exerted: {type: bool, default: false, shown: false}
        triggers:
          - when: holder is who of joining
            steps:
              - self.turns_fought = 0
              - self.exerted = false
          - when: using
            if: is_exertion(event.action)
            steps: self.exerted = true
          - when: holder is who of turn_ends
            steps:
              - self.turns_fought = self.turns_fought + 1 if self.exerted and not holder.driven else 0
              - self.exerted = false
              - if: self.turns_fought == 5
                then:
                  - say: ${holder.name} is out of breath, and must rest next turn.
              - if: self.turns_fought > 5
                then:
                  - self.turns_fought = 0
                  - knock_out(holder, 1d6 minutes)
        actions:
          catch_breath:
            name: Catch breath
            tags: [fight, restful]
            requires: must_be_fit(holder)
            worth: 99 if self.turns_fought >= 5 else 0
            steps: self.turns_fought = 0
      epilepsy:
        name: Epilepsy
        kind: mental
        number: 11
        defect: true
        source: Mental Mutations
        origin: restored
        text: Fits leave the mutant motionless. The referee sets the risk, such as 10% each turn
          or 25% as a fight begins.
        state:
          fits_come: {type: fit_timing, default: each turn}
          fit_chance: {type: int, default: 10}
          fit_turns: {type: int, default: 2, min: 1, origin: ruling}
        triggers:
          - when: gained
            steps:
              - ask: timing
                text: When does ${holder.name} risk a fit?
                type: fit_timing
                default: self.fits_come
              - ask: chance
                text: What is the chance in a hundred?
                from: 1..90
                default: 10 if timing == "each turn" else 25
              - ask: count
                text: How many turns does a fit last?
                from: 1..30
                default: min(self.fit_turns, 30)
              - self.fits_come = timing
              - self.fit_chance = chance
              - self.fit_turns = count
          - when: holder is who of joining
            if: self.fits_come == "as a fight begins"
            steps: &risk_a_fit
              - if: percent_roll(holder, "a fit", self.fit_chance)
                then: grant conditions.helpless to holder for (self.fit_turns) turns
          - when: holder is who of turn_begins
            if: self.fits_come == "each turn" and holder.ready
            steps: *risk_a_fit
  conditions:
    entries:
      bleeding:
        name: Bleeding
        text: Outside a fight, the wound is bound after one turn.
        source: Hemophilia
        origin: restored
        triggers:
          - every: 1 turn
            steps:
              - if: holder.alive and not holder.driven
                then: drain(holder, 2, "bleeding")
              - if: not holder.alive or not in_melee(holder)
                then: revoke self
        actions:
          bind_wounds:
            name: Bind wounds
            tags: [fight, restful]
            requires: must_be_fit(holder)
            worth: 50 if holder.hit_points_left <= 6 and not holder.driven else 1/4
            steps: revoke self
      sickness:
        name: Sick
        source: No Resistance to Bacteria
        origin: restored
        state:
          daily: int
        triggers:
          - every: 1 day
            steps:
              - if: holder.alive
                then: inflict(holder, self.daily, harm(form=other, route=inside))
              - if: not holder.alive or shakes_off_sickness(holder)
                then: revoke self

types:
  fit_timing: [each turn, as a fight begins]

procedures:
  risk_sickness:
    name: Risk of sickness
    source: No Resistance to Bacteria
    origin: restored
    params:
      who: character
    steps:
      - ask: sickens
        text: Does ${who.name} fall sick?
        type: bool
        default: 1d6 == 1
      - if: sickens
        then:
          - ask: daily
            text: How much damage does it do each day?
            from: 1..10
            default: 1d10
          - grant conditions.sickness(daily=daily) to who
  shakes_off_sickness:
    name: Shaking off sickness
    source: No Resistance to Bacteria
    origin: ruling
    params:
      who: character
    steps:
      - ask: cured
        text: Is ${who.name} cured today?
        type: bool
        default: 1d6 == 1
      - return cured

examples:
  - name: a wound bleeds 2 a turn in a fight until it is bound, and pain does not double that
    steps:
      - grant mutations.hemophilia to uruk
      - grant mutations.double_physical_pain to uruk
      - start_fight([uruk], [villager])
      - hurt(uruk, 1)
      - wait 3 turns
      - expect uruk.wounds == 2 + 6
      - conditions.bleeding.bind_wounds(uruk)
      - wait 3 turns
      - expect uruk.wounds == 8
  - name: outside a fight a wound bleeds for one turn, which may be enough
    steps:
      - grant mutations.hemophilia to uruk
      - hurt(uruk, 1)
      - wait 1 hour
      - expect uruk.wounds == 3
      - hurt(uruk, 25)
      - wait 1 turn
      - expect not uruk.alive
  - name: hunger bites from the sixth turn, and food gives back what it took
    steps:
      - let gut = grant mutations.increased_metabolism to uruk
      - start_fight([uruk], [villager])
      - for: each
        in: 1..8
        do: emit turn_ends(who=uruk)
      - mend(uruk, 10)
      - expect uruk.wounds == 6 and uruk.physical_strength == 13
      - gut.feed()
      - emit turn_ends(who=uruk)
      - expect uruk.wounds == 4 and uruk.physical_strength == 14
      - rest([uruk], 0)
      - expect uruk.wounds == 0 and uruk.physical_strength == 16
  - name: left to itself, a hungry mutant eats on the fifth turn
    dice: [1, 1,  1, 1,  1, 1,  1, 1,  1,  1, 1]
    steps:
      - grant mutations.increased_metabolism to uruk
      - let battle = start_fight([uruk], [villager])
      - for: each
        in: 1..6
        do: melee_turn(battle)
      - expect uruk.wounds == 0 and uruk.mutations.increased_metabolism.turns_unfed == 1
  - name: a cut turns to sickness after the fight, and hurts each day until it is cured
    answers: [true, 10, false, true, false]
    steps:
      - let blood = grant mutations.no_resistance_to_bacteria to uruk
      - let battle = start_fight([uruk], [villager])
      - hurt(uruk, 1)
      - end_fight(battle)
      - wait 5 days
      - blood.meet_germs()
      - expect uruk.wounds == 21 and not uruk.has(conditions.sickness)
  - name: without resistance the weakest poison is deadly, whatever the constitution
    dice: [1, 1]
    steps:
      - grant mutations.no_resistance_to_poison to uruk
      - grant mutations.heightened_constitution to uruk
      - expect poison(uruk, 3) == death and antidote(uruk, 3) and uruk.able
  - name: a sixth turn of fighting ends in a faint, unless the mutant has rested
    dice: [1, 1, 1, 1, 1,  1, 1, 1, 1, 1, 1,  2]
    steps:
      - let lungs = grant mutations.poor_respiratory_system to uruk
      - start_fight([uruk], [villager])
      - for: each
        in: 1..12
        do:
          - expect uruk.able
          - if: each == 6
            then: lungs.catch_breath()
            else: uruk.strike(villager)
          - emit turn_ends(who=uruk)
      - wait 11 turns
      - expect uruk.alive and not uruk.able
      - wait 1 turn
      - expect uruk.able
  - name: one who faints after the last blow has still won
    steps:
      - let battle = start_fight([uruk], [villager])
      - die(villager)
      - knock_out(uruk, 1 minute)
      - expect end_fight(battle) == won
  - name: a fit comes on 10 or less, and costs the turn
    dice: [11, 1, 1,  10, 1]
    steps:
      - grant mutations.epilepsy to uruk
      - let battle = start_fight([uruk], [villager])
      - melee_turn(battle)
      - melee_turn(battle)
      - expect not uruk.ready
      - wait 1 turn
      - expect uruk.ready
  - name: the referee may have fits come as a fight begins
    answers: [as a fight begins]
    dice: [25]
    steps:
      - grant mutations.epilepsy to uruk
      - start_fight([uruk], [villager])
      - expect not uruk.ready
  - name: a fit lasts 30 turns at most
    steps:
      - grant mutations.epilepsy(fit_turns=40) to uruk
      - expect uruk.mutations.epilepsy.fit_turns == 30
