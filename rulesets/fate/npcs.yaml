sheets:
  npc:
    name: NPC
    extends: actor
    text: One of the referee's characters, monsters or obstacles.
    source: NPCs
    fields:
      major: {type: bool, default: false, text: Whether they have stress and consequences as a player's character does.}
      stress_boxes: {type: int, default: 0, min: 0, text: "A minor NPC's one track, usually of 0 to 3 boxes."}
      consequence_slots: {type: list of slot, default: "[mild, moderate, severe] if major else []"}
    derived:
      one_track: {value: options.one_stress_track or not major, shown: false}

procedures:
  create_npc:
    name: Create an NPC
    group: Characters
    text: A name, an aspect, and one thing that they are good at. Other skills can be set on the sheet.
    source: Minor NPCs; Major NPCs
    params:
      name: {type: text, default: A stranger}
      aspect: {type: text, default: "${name}"}
      good_at: {type: skill, default: fight}
      rating: {type: int, from: 1..8, default: 2}
      stress_boxes: {type: int, from: 0..3, default: 1}
      major: {type: bool, default: false, text: "Do they have a hero's stress and consequences instead?"}
    gives: npc
    steps:
      - must_have_words(aspect)
      - let who = new npc(name=name, stress_boxes=stress_boxes, major=major)
      - who[good_at] = rating
      - if: good_at == specialty
        then: who.specialty_name = ask_for_words(who, "What is ${who} good at?", "a specialty")
      - grant aspects.high_concept(words=aspect) to who
      - return who

examples:
  - name: a minor NPC has one short track, and no consequences
    steps:
      - let dog = create_npc("Dog", "Guard Dog", specialty, 4, stress_boxes=2)
      - take_hit(dog, 2, mental)
      - expect dog.standing and dog.specialty == 4
      - take_hit(dog, 1, physical)
      - new_scene()
      - expect dog.presence == taken_out
