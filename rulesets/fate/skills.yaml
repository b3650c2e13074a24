types:
  skill:
    source: Skill List; Minor NPCs
    text: The nineteen skills, and the specialty that an NPC may have in place of them.
    members: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate,
              lore, notice, physique, provoke, rapport, resources, shoot, stealth, will, specialty]

sheets:
  actor:
    fields:
      academics: &rating {type: int, default: 0, shown: false, source: Skill List}
      athletics: *rating
      burglary: *rating
      contacts: *rating
      crafts: *rating
      deceive: *rating
      drive: *rating
      empathy: *rating
      fight: *rating
      investigate: *rating
      lore: *rating
      notice: *rating
      physique: *rating
      provoke: *rating
      rapport: *rating
      resources: *rating
      shoot: *rating
      stealth: *rating
      will: *rating
      specialty: *rating
      specialty_name: {type: text, default: a specialty, shown: false, source: Minor NPCs}
    derived:
      skills: (rated(rating) to "${skills_at(self, rating)}"
        for rating in unique(self[each] for each in best_first(self, skill)) if rating != 0)

procedures:
  ladder:
    name: The adjective ladder
    text: The word for a rating from -4 to +8.
    source: The Adjective Ladder
    params: {rating: int}
    gives: text
    steps:
      - let words = ["Horrifying", "Catastrophic", "Terrible", "Poor", "Mediocre", "Average", "Fair", "Good", "Great",
          "Superb", "Fantastic", "Epic", "Legendary"]
      - return ("Beyond " if rating < -4 or rating > 8 else "") + words[clamp(rating, -4, 8) + 4]

  rated:
    text: A rating as the book writes it, such as Good (+3).
    source: The Adjective Ladder
    params: {rating: int}
    gives: text
    value: ${ladder(rating)} (${"+" if rating >= 0 else ""}${rating})

  listed_skills:
    source: Skill List
    gives: list of skill
    value: skill where it != specialty

  skill_name:
    source: Minor NPCs
    params: {who: actor, used: skill}
    gives: text
    value: ${who.specialty_name if used == specialty else used}

  skills_at:
    source: Skills
    params: {who: actor, rating: int}
    value: (skill_name(who, each) for each in skill if who[each] == rating)

  best_first:
    text: Those skills from highest to lowest, without the specialty if they have none.
    source: Skills
    params: {who: actor, among: list of skill}
    gives: list of skill
    value: sorted(among where it != specialty or who.specialty != 0 by -who[it])

examples:
  - name: ratings read by the ladder
    steps:
      - expect (rated(n) for n in [9, 3, 0, -1]) == ["Beyond Legendary (+9)", "Good (+3)", "Mediocre (+0)", "Poor (-1)"]
      - let dog = new npc(notice=1, will=1, specialty=4, specialty_name="biting")
      - expect dog.skills == ["Great (+4)" to "biting", "Average (+1)" to "notice, will"]
