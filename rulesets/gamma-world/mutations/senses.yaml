catalogs:
  mutations:
    entries:
      heightened_smell:
        name: Heightened Smell
        number: 16
        origin: restored
        text: >-
          The mutant tells scents apart at 60 meters, so that no beast can ambush it from upwind. It follows a trail
          under a day old except over water, and remembers the scent of those it has met.
        state:
          scents: {type: list of character, default: []}
        grants: [keen smell]
        triggers:
          - when: holder is who of joining
            steps: self.scents = unique(self.scents + holder.company)
          - when: meeting
            if: holder in [event.leader, event.stranger]
            steps: self.scents = unique(self.scents + [event.stranger if event.leader == holder else event.leader])
        actions:
          follow_trail:
            name: Follow a trail
            requires: must_be_fit(holder)
            params:
              age: {type: int, text: "How many hours old is it?", default: 1}
              over_water: {type: bool, default: false}
            steps:
              - let follows = age < 24 and not over_water
              - say: ${holder.name} ${"follows" if follows else "loses"} the trail.
              - return follows
          place_scent:
            name: Tell whose it is
            by: referee
            requires: must_be_fit(holder)
            params:
              owner: {type: character, text: "Whose camp or belonging is it?"}
            steps:
              - say: ${holder.name} ${"smells ${owner.name}" if owner in self.scents else "does not know the scent"}.
              - return owner in self.scents
      heightened_taste:
        name: Heightened Taste
        number: 18
        origin: restored
        text: One touch of the tongue tells food from poison.
        grants: [keen taste]
      heightened_touch:
        name: Heightened Touch
        number: 19
        origin: restored
        text: Fine fingers help with artifacts, and in time find the weak spot of a lock or a wall.
        state:
          deftness: {type: int, default: 1, origin: ruling, text: Taken off each roll on an artifact.}
        modifies:
          - &armor_class {field: armor_class, max: self.armor_class}
          - &extra_hit_points {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - {field: artifact_adjustment, add: -self.deftness}
        actions:
          feel_for_weakness:
            name: Feel for a weak spot
            requires: must_be_at_leisure(holder)
            steps:
              - ask: count
                text: How many minutes does it take ${holder.name}?
                from: 1..120
                default: 10
              - wait (count) minutes
              - say: ${holder.name} finds the weak spot.
      heightened_vision:
        name: Heightened Vision
        number: 20
        origin: restored
        text: The mutant sees clearly for 3 kilometers, in infrared and ultraviolet too, and daylight is no trouble.
        grants: [far sight, night sight, radiation sight]
      infravision:
        name: Infravision
        number: 24
        origin: restored
        text: Warm bodies show as plainly by night as by day. Daylight hurts, and a flash of heat blinds for a while.
        state:
          squint: {type: int, default: 1, origin: ruling, text: Taken off rolls to hit in daylight.}
        modifies:
          - *armor_class
          - *extra_hit_points
          - {field: sees_in_dark, set: true}
          - field: to_hit_bonus
            if: holder.lighting == daylight and not holder.bears_daylight
            add: -self.squint
        triggers:
          - when: holder is who of injured
            if: event.cause.route == outside and event.cause.form in [heat, light]
            steps: blind_by_heat(holder)
        actions:
          see_flash:
            name: See a flash of heat
            by: referee
            steps: blind_by_heat(holder)
      no_sensory_nerve_endings:
        name: No Sensory Nerve Endings
        number: 30
        defect: true
        origin: restored
        text: >-
          The mutant feels nothing. It is always surprised from behind, never knows to regenerate, and adds 2 to its
          rolls on artifacts.
        grants: [numbness]
        lowers: [artifact skill]
        lowered_by: [2]
      ultravision:
        name: Ultravision
        number: 46
        origin: restored
        text: Radiation, power cells, live machines and mental powers at work all shine to the mutant's eyes.
        grants: [radiation sight, true sight]
      vision_defect:
        name: Vision Defect
        number: 47
        defect: true
        origin: restored
        text: Poor eyes take 4 off each roll to hit, and make out little past 15 meters.
        grants: [short sight]
        lowers: [to hit]
        lowered_by: [4]
      directional_sense:
        name: Directional Sense
        kind: mental
        number: 8
        source: Mental Mutations
        origin: restored
        text: The mutant can always retrace its steps, even blindfolded.
        grants: [direction sense]
      radar_sonar:
        name: Radar/Sonar
        kind: mental
        number: 36
        source: Mental Mutations
        origin: restored
        text: Echoes stand in for sight within 30 meters, or 90 with Heightened Hearing, and add 2 to rolls to hit.
        grants: [echolocation]
        raises: [to hit]
        raised_by: [2]

procedures:
  blind_by_heat:
    name: Length of blindness
    source: Infravision
    origin: restored
    params:
      who: character
    steps:
      - ask: count
        text: For how many turns does the heat dazzle ${who.name}?
        from: 0..12
        default: 1d4
      - if: count > 0
        then: dazzle(who, count)

examples:
  - name: a keen nose foils an ambush from upwind within 60 meters
    dice: [1, 1]
    steps:
      - grant mutations.heightened_smell to uruk
      - ambush([uruk, villager], meters=60, upwind=true)
      - expect uruk.ready and not villager.ready
      - ambush([uruk], meters=61, upwind=true)
      - expect not uruk.ready and uruk.sure_smell == 60
  - name: a keen nose follows a fresh trail over land, and knows those it has met
    steps:
      - let nose = grant mutations.heightened_smell to uruk
      - expect nose.follow_trail(23) and not nose.follow_trail(24) and not nose.follow_trail(1, over_water=true)
      - expect not nose.place_scent(artur)
      - reaction(artur, uruk)
      - start_fight([uruk], [villager])
      - expect nose.place_scent(artur) and nose.place_scent(villager)
  - name: Heightened Taste swallows no poison
    steps:
      - grant mutations.heightened_taste to uruk
      - expect poisoned_food(uruk, 18) == unharmed and poisoned_food(villager, 18) == death
  - name: Heightened Touch helps with artifacts, and finds a weak spot outside a fight
    dice: [5]
    answers: [15]
    steps:
      - let fingers = grant mutations.heightened_touch to uruk
      - expect artifact_roll(uruk) == 4
      - fingers.feel_for_weakness()
      - expect now == 15 minutes
      - start_fight([uruk], [villager])
      - refused: fingers.feel_for_weakness()
        because: no time
  - name: Heightened Vision is sure for 3 kilometers, by night too
    answers: [false]
    steps:
      - grant mutations.heightened_vision to uruk
      - set_light([artur], darkness)
      - artur.position = 3000
      - expect notices(uruk, artur) and uruk.sees_radiation
      - artur.position = 3001
      - expect not notices(uruk, artur)
  - name: Infravision sees by night, and suffers from daylight and heat
    dice: [1, 2, 1]
    steps:
      - let eyes = grant mutations.infravision to uruk
      - set_light([villager], darkness)
      - set_light([uruk], daylight)
      - expect elusiveness(uruk, villager) == 0 and uruk.to_hit_bonus == -1
      - grant mutations.heightened_vision to uruk
      - expect uruk.to_hit_bonus == 0
      - expose(uruk, 1, heat)
      - wait 1 turn
      - expect uruk.to_hit_bonus == -4
      - wait 1 turn
      - expect uruk.to_hit_bonus == 0
      - eyes.see_flash()
      - expect uruk.to_hit_bonus == -4
  - name: the numb are surprised from behind whatever the die, and fumble artifacts
    dice: [6, 5]
    steps:
      - grant mutations.no_sensory_nerve_endings to uruk
      - ambush([uruk, villager], from_behind=true)
      - expect not uruk.ready and villager.ready and artifact_roll(uruk) == 7
  - name: Ultravision keeps out of a radioactive ruin
    answers: [18]
    dice: [1]
    steps:
      - grant mutations.ultravision to uruk
      - explore_ruin([uruk, villager], city)
      - expect uruk.wounds == 0 and not villager.alive and uruk.sees_invisible
  - name: poor eyes need 13 where others need 9, and stop at 15 meters
    dice: [12, 13]
    steps:
      - grant mutations.vision_defect to uruk
      - expect not weapon_attack(uruk, villager, 1) and weapon_attack(uruk, villager, 1)
      - villager.position = 15
      - artur.position = 16
      - expect notices(uruk, villager) and not notices(uruk, artur)
  - name: Directional Sense finds the way in the dark
    steps:
      - set_light([uruk], darkness)
      - expect finds_way(uruk)
  - name: sonar adds 2 to hit, and reaches 30 meters, or 90 with keen ears
    steps:
      - grant mutations.radar_sonar to uruk
      - set_light([villager], darkness)
      - villager.position = 30
      - expect uruk.to_hit_bonus == 2 and notices(uruk, villager)
      - villager.position = 90
      - expect not can_see(uruk, villager)
      - grant mutations.heightened_hearing to uruk
      - expect can_see(uruk, villager)
