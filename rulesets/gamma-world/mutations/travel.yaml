# Flight, and travel through space, planes and time.
types:
  time_span: [1 week, 25 weeks, 1 year, 5 years, 10 years, 25 years, 50 years, 100 years, 250 years]
  time_cargo: [itself, an object that is nobody's, another's metal, another's stone, another's living matter, a being]

tables:
  time_travel:
    source: Time Field Manipulation
    origin: restored
    columns: {span: time_span, chance: int, in_weeks: int}
    rows:
      1: [1 week, 95, 1]
      2: [25 weeks, 85, 25]
      3: [1 year, 80, 52]
      4: [5 years, 75, 260]
      5: [10 years, 60, 520]
      6: [25 years, 50, 1300]
      7: [50 years, 30, 2600]
      8: [100 years, 20, 5200]
      9: [250 years, 10, 13000]

catalogs:
  mutations:
    entries:
      wings:
        name: Wings
        number: 49
        outward: true
        origin: restored
        text: The mutant flies 12 meters a turn with up to a quarter of its weight. Over 80 kilograms it may only leap.
        flies: 12
        own_steps: true
        actions:
          take_wing:
            name: Fly
            tags: [fight]
            requires: &grounded
              - must_be_fit(holder)
              - if: not holder.has(conditions.flying)
                else: ${holder.name} is flying already.
            worth: 0
            params:
              load: {type: int, text: "Carrying how many kilograms?", from: 0..floor(holder.weight / 4), default: 0}
            steps:
              - if: holder.weight > 80
                then:
                  - ask: lifts_off
                    text: At ${holder.weight} kilograms, can ${holder.name} fly at all?
                    type: bool
                    default: false
                  - if: not lifts_off
                    then:
                      - say: ${holder.name} manages a leap, enough to clear a wall or a tree.
                      - return
              - grant conditions.flying(pace=self.flies, by_mind=false, granted_by=self) to holder
              - emit moved(who=holder)
      telekinetic_flight:
        name: Telekinetic Flight
        kind: mental
        number: 42
        source: Mental Mutations
        origin: restored
        text: The mutant flies at 1 to 20 meters a second, with as much as it could carry on foot.
        actions:
          levitate:
            name: Fly
            tags: [fight]
            requires: *grounded
            worth: 0
            params:
              per_second: {type: int, text: "How many meters a second?", from: 1..20, default: 20}
              load: {type: int, text: "Carrying how many kilograms?", from: 0..floor(can_lift(holder) / 2), default: 0}
            steps:
              - grant conditions.flying(pace=10 * per_second, by_mind=true, granted_by=self) to holder
              - emit moved(who=holder)
      teleportation:
        name: Teleportation
        kind: mental
        number: 44
        source: Mental Mutations
        origin: restored
        text: >-
          The mutant jumps alone to anywhere within 30 kilometers. Unless it has studied the place for 8 hours, there is
          a 25% chance of 10d6 damage.
        reach: 30000
        state:
          memorized: {type: list of text, default: []}
        actions:
          memorize:
            name: Memorize a place
            requires: must_be_at_leisure(holder)
            params:
              place: {type: text, text: "What is it called?", default: home}
            steps:
              - self.memorized = unique(self.memorized + [place])  # First, since a borrowed mutation may not last.
              - wait 8 hours
          teleport:
            name: Teleport away
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 0
            params:
              place: {type: text, text: "Where to?", default: home}
              far: {type: int, text: "How many kilometers off?", from: 0..floor(attack_range(self) / 1000), default: 1}
            steps:
              - say: ${holder.name} vanishes, and is at ${place}, ${far} kilometers off.
              - run_away(holder)
              - arrive(holder, known=place in self.memorized)
          teleport_beside:
            name: Teleport beside someone
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 0
            params:
              target:
                type: character
                text: Whom?
                from: others_within(holder, attack_range(self)) where it.position != holder.position
            steps:
              - move_to(holder, target.position)
              - arrive(holder, known=false)
      planar_travel:
        name: Planar Travel
        kind: mental
        number: 32
        source: Mental Mutations
        origin: restored
        text: Once a week the mutant opens a door 3 meters square to another plane, for up
          to 3 turns. It is the only way back.
        actions:
          open_door:
            name: Open the door
            tags: [fight]
            uses: 1 per week
            requires:
              - if: holder.ready or holder.in_motion or (holder.alive and holder.has(conditions.exiled))
                else: ${holder.name} is in no state to act.
            worth: 0
            params:
              count: {type: int, text: "For how many turns, counting this one?", from: 1..3, default: 3}
            steps:
              - for: held
                in: (held for one in every(character) for held in one.conditions
                  if held is conditions.exiled and held.sent_by == holder)
                do:
                  - ask: returns
                    text: Does ${held.holder.name} come back through the door?
                    type: bool
                    default: held.holder not in holder.foes
                  - if: returns
                    then: revoke held
              - grant conditions.holding_door(granted_by=self) to holder for (count) turns
      time_field_manipulation:
        name: Time Field Manipulation
        kind: mental
        number: 46
        source: Mental Mutations
        origin: restored
        text: >-
          With intelligence 18 and Heightened Intelligence, the mutant sends itself or what it touches through time.
          Any try costs half its hit points for 1d8 days, and half its speed for 1d12.
        needs_great_mind: true
        actions:
          send_through_time:
            name: Send through time
            tags: [fight]
            requires:
              - must_be_fit(holder)
              - if: suits(holder, self.entry)
                else: That takes intelligence 18 and Heightened Intelligence.
            worth: 0
            params:
              span: {type: time_span, text: "How far?", default: 1 week}
              forward: {type: bool, text: "Into the future?", default: false}
            steps:
              - let touched = anyone_in_reach(self)
              - ask: cargo
                text: What is sent?
                from: time_cargo where it != "a being" or len(touched) > 0
                by: holder
                default: itself
              - let traveler = (holder if cargo == itself else none) as character or none
              - if: cargo == "a being"
                then:
                  - ask: target
                    text: Whom?
                    from: touched
                    by: holder
                    default: touched[0]
                  - if: target in holder.foes and not weaponless_attack(holder, target)
                    then: return
                  - traveler = target
              - let row = time_travel(span=span)
              - let works = percent_roll(holder, "success", time_chance(span, cargo, forward))
              - sap(holder, floor(holder.hit_points_left / 2), 1d8 days)
              - grant conditions.slowed to holder for 1d12 days
              - if: works and traveler != none
                then:
                  - grant conditions.out_of_time to traveler for ((row.in_weeks) weeks if forward else none)
                  - emit moved(who=traveler)
  conditions:
    entries:
      flying:
        name: Flying
        text: A flier keeps 5 meters up, out of reach of those on the ground.
        source: Wings; Telekinetic Flight
        origin: restored
        state:
          pace: int
          by_mind: bool
        modifies:
          - {field: altitude, min: 5}
          - {if: not self.by_mind, field: speed, set: self.pace}
          - {if: self.by_mind, field: speed, min: self.pace, max: self.pace}
          - {if: self.by_mind, field: mind_busy, set: true}
        triggers:
          - when: holder is who of collapsed
            steps: revoke self
        actions:
          alight:
            name: Land
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 1/4 if any(holder.foes where it.altitude == 0) else 0
            steps: revoke self
      holding_door:
        shown: false
        name: Holding a door open
        source: Planar Travel
        origin: restored
        triggers:
          - when: holder is who of collapsed
            steps: revoke self
        actions:
          send_through_door:
            name: Put someone through the door
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 0
            params:
              target: {type: character, text: "Whom? A foe must be hit first.", from:
                "others_within(holder, 0) + [holder]"}
            steps:
              - if: target not in holder.foes or weaponless_attack(holder, target)
                then:
                  - grant conditions.exiled(sent_by=holder) to target
                  - emit moved(who=target)
      exiled:
        name: On another plane
        source: Planar Travel
        origin: restored
        state:
          sent_by: character or none
        modifies:
          - {field: present, set: false}
      out_of_time:
        name: In another time
        text: One sent ahead turns up when the clock gets there. One sent back is gone until the referee ends this.
        source: Time Field Manipulation
        origin: restored
        modifies:
          - {field: present, set: false}

procedures:
  arrive:
    source: Teleportation
    origin: restored
    params:
      who: character
      known: bool
    steps:
      - if: not known and percent_roll(who, "a bad arrival", 25)
        then: afflict(who, 10)
  time_chance:
    source: Time Field Manipulation
    origin: restored
    params:
      span: time_span
      cargo: time_cargo
      forward: bool
    steps:
      - let harder = 0 if cargo in [itself, "an object that is nobody's"] else 10 if cargo == "another's metal"
        else 15 if cargo == "another's stone" else 20
      - return max(0, time_travel(span=span).chance - harder - (25 if forward else 0))

examples:
  - name: wings carry a quarter of 70 kilograms at 12 meters a turn, out of a sword's reach
    steps:
      - let wings = grant mutations.wings to uruk
      - uruk.speed = 6
      - face([uruk], [artur])
      - refused: wings.take_wing(18)
        because: cannot be
      - wings.take_wing(17)
      - expect uruk.speed == 12 and not can_use(weapons.long_sword.attack, artur)
      - expect can_use(mutations.heat_generation.attack, uruk)
      - conditions.flying.alight(uruk)
      - expect can_use(weapons.long_sword.attack, artur)
  - name: over 80 kilograms, wings give only a leap
    dice: [1]
    steps:
      - let wings = grant mutations.wings to uruk
      - grant mutations.taller to uruk
      - wings.take_wing()
      - expect uruk.weight == 105 and uruk.altitude == 0
  - name: 20 meters a second is 200 a turn whatever the body, until the flier passes out
    steps:
      - let power = grant mutations.telekinetic_flight to uruk
      - grant mutations.increased_speed to uruk
      - power.levitate(20, 80)
      - expect uruk.speed == 200 and uruk.altitude == 5 and uruk.mind_busy
      - knock_out(uruk, 1 minute)
      - expect uruk.altitude == 0
  - name: a place studied for 8 hours is safe, and any other does ten dice on 25
    dice: [26,  25, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2]
    steps:
      - let power = grant mutations.teleportation to uruk
      - power.memorize("the cave")
      - power.teleport("the cave", 30)
      - refused: power.teleport("the cave", 31)
        because: cannot be
      - expect now == 8 hours and uruk.able
      - let battle = start_fight([uruk], [villager], meters=500)
      - power.teleport_beside(villager)
      - expect uruk.position == 500 and uruk.wounds == 0
      - power.teleport("the hills")
      - expect uruk.wounds == 15 and end_fight(battle) == lost and uruk.able
  - name: a foe is exiled through a door of three turns, which opens again in a week
    answers: [true]
    dice: [6]
    steps:
      - let power = grant mutations.planar_travel to uruk
      - let battle = start_fight([uruk], [villager])
      - power.open_door()
      - wait 2 turns
      - conditions.holding_door.send_through_door(uruk, villager)
      - expect end_fight(battle) == won
      - wait 1 turn
      - expect not uruk.has(conditions.holding_door) and not villager.present and uses_left(power.open_door) == 0
      - wait 1 week
      - power.open_door()
      - expect villager.present
  - name: the chances of time travel fall with the span, the cargo and the future
    steps:
      - expect (time_chance(span, itself, false) for span in time_span) == [95, 85, 80, 75, 60, 50, 30, 20, 10]
      - expect (time_chance("1 year", cargo, false) for cargo in time_cargo) == [80, 80, 70, 65, 60, 60]
      - expect time_chance("1 year", "a being", true) == 35 and time_chance("250 years", itself, true) == 0
  - name: a foe is sent a week ahead on 50, which saps half the sender's hit points and speed
    answers: [a being, villager, a being, villager]
    dice: [1,  6, 50, 2, 3]
    steps:
      - uruk.intelligence = 18
      - grant mutations.heightened_intelligence to uruk
      - let power = grant mutations.time_field_manipulation to uruk
      - hurt(uruk, 20)
      - face([uruk], [villager])
      - power.send_through_time("1 week", forward=true)
      - power.send_through_time("1 week", forward=true)
      - expect not villager.present and uruk.hit_points_left == 5 and uruk.speed == 6
      - wait 2 days
      - expect uruk.hit_points_left == 10 and uruk.speed == 6
      - wait 5 days
      - expect villager.present and uruk.speed == 12
  - name: a lesser mind rolls again for Time Field Manipulation
    dice: [88, 85, 88]
    steps:
      - grant mutations.heightened_intelligence to uruk
      - expect roll_mutation(uruk, mental) == mutations.telepathy
      - uruk.intelligence = 18
      - expect roll_mutation(uruk, mental) == mutations.time_field_manipulation
  - name: the door to another plane shuts when its maker dies
    steps:
      - let mutant = new character()
      - grant mutations.planar_travel to mutant
      - mutations.planar_travel.open_door(mutant)
      - die(mutant)
      - expect not mutant.has(conditions.holding_door)
  - name: a place can be studied though the mutation is lost meanwhile
    steps:
      - let power = grant mutations.teleportation to uruk for 1 hour
      - power.memorize("the cave")
      - expect now == 8 hours and not uruk.has(mutations.teleportation)
