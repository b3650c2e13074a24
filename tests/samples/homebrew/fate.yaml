# Stunts that fill the columns in ways that the samples do not. The right values are worked out by hand.
format: 1
id: fate-columns
extends: fate

catalogs:
  stunts:
    entries:
      silver_tongue: {skill: deceive, instead_of: provoke, bonus: 1}
      thick_hide: {used_to: [defend], extra_shifts: 2}
      lucky: {bonus: 1, uses: once per session}

examples:
  - name: a swapped skill may bring a bonus, and still does the harm of the one it replaces
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character(deceive=1)
      - let rat = new npc(major=true)
      - grant stunts.silver_tongue to ann
      - ann.attack(rat, provoke)
      - expect [rat.mental_stress, rat.physical_stress] == [2, 0]
  - name: a defender's extra shifts come off the hit
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ox = new npc(stress_boxes=3)
      - grant stunts.thick_hide to ox
      - new character(fight=3).attack(ox, fight)
      - expect ox.physical_stress == 1
  - name: a stunt with no skill works with any, and comes back with the session
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character()
      - grant stunts.lucky to ann
      - expect (against_difficulty(ann, each, overcome, 0) for each in [lore, drive]) == [1, 0]
      - end_session()
      - expect against_difficulty(ann, drive, defend, 0) == 1
