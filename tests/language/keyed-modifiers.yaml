format: 1
id: keyed-modifiers
types:
  skill: move | melee | lore
sheets:
  hero:
    fields:
      skills: {type: mapping of skill to int, default: {move: 3, melee: 2}}
      titles: {type: mapping of text to text, default: {}}
catalogs:
  marks:
    held_by: hero
    defaults: {stack: separate}
    entries:
      limp:
        modifies:
          - field: skills[move]
            add: -2
      halved:
        modifies:
          - {field: "skills[move]", times: 1/2, round: up}
          - {field: "skills[melee]", max: 1}
          - {field: "skills[lore]", min: 4}
      knighted:
        modifies:
          - {field: 'titles["court"]', set: Sir}
          - {field: "skills[melee]", set: 5}
      talent:
        state:
          skill: {type: skill or none, default: none}
          rank: {type: int, default: 1}
        modifies:
          - field: skills[${self.skill}]
            add: self.rank
            group: talents
examples:
  - name: one key changes, and what is stored does not
    steps:
      - let ann = new hero()
      - grant marks.limp to ann
      - expect ann.skills == [move to 1, melee to 2] and base(ann.skills) == [move to 3, melee to 2]
      - ann.skills[move] += 2
      - ann.skills[melee] = 4
      - expect ann.skills == [move to 3, melee to 4] and base(ann.skills)[move] == 5
  - name: each operation works on a key, in the usual order
    steps:
      - let ann = new hero(skills=[move to 7])
      - grant marks.halved to ann
      - grant marks.limp to ann
      - grant marks.knighted to ann
      - expect ann.skills == [move to 3, melee to 1, lore to 4] and ann.titles["court"] == "Sir"
  - name: a key can be filled in, and a group counts once for each key
    steps:
      - let ann = new hero()
      - grant marks.talent to ann
      - expect ann.skills == base(ann.skills)
      - grant marks.talent(skill=lore, rank=3) to ann
      - grant marks.talent(skill=lore, rank=2) to ann
      - grant marks.talent(skill=move) to ann
      - expect ann.skills == [move to 4, melee to 2, lore to 3]
