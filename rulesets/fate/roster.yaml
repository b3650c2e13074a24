# The book has no ready-made characters. These are for trying out the rules.
roster:
  imogen:
    sheet: character
    origin: ruling
    name: Imogen
    burglary: 4
    stealth: 3
    athletics: 3
    notice: 2
    deceive: 2
    fight: 2
    contacts: 1
    rapport: 1
    will: 1
    drive: 1
    aspects:
      - high_concept(words="Retired Cat Burglar")
      - trouble(words="Owes the Harbor Gang")
      - relationship(words="Tobias Once Arrested Me")
      - free_aspect(words="Knows Every Rooftop")
      - free_aspect(words="Never Leaves Empty-Handed")
    stunts: [light_fingers, backstab, friend_at_court]
  tobias:
    sheet: character
    origin: ruling
    name: Tobias
    fight: 4
    physique: 3
    investigate: 3
    will: 2
    shoot: 2
    athletics: 2
    academics: 1
    empathy: 1
    notice: 1
    provoke: 1
    aspects:
      - high_concept(words="Last Honest Watchman")
      - trouble(words="Cannot Look the Other Way")
      - relationship(words="Imogen Deserves a Second Chance")
      - free_aspect(words="Built Like a Bollard")
      - free_aspect(words="Writes Everything Down")
    stunts: [shield_wall, haymaker, well_prepared]
  thug:
    sheet: npc
    origin: ruling
    name: Thug
    fight: 2
    physique: 1
    stress_boxes: 2
    aspects:
      - high_concept(words="Hired Muscle")
  guard_dog:
    sheet: npc
    origin: ruling
    name: Guard Dog
    specialty: 3
    specialty_name: running people down
    stress_boxes: 1
    aspects:
      - high_concept(words="All Teeth")
  madame_voss:
    sheet: npc
    origin: ruling
    name: Madame Voss
    major: true
    provoke: 5
    deceive: 4
    will: 4
    resources: 3
    shoot: 3
    athletics: 2
    notice: 2
    aspects:
      - high_concept(words="Queen of the Harbor Gang")
      - trouble(words="Trusts Nobody")
    hidden_aspects:
      - hidden_aspect(words="Cannot Swim")
    stunts: [dead_eye]
