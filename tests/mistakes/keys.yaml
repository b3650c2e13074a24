format: 1
id: keys
types:
  skill: move | melee
sheets:
  hero:
    fields:
      skills: {type: mapping of skill to int, default: {}}
      scars: {type: list of int, default: []}
catalogs:
  marks:
    held_by: hero
    entries:
      limp:
        modifies:
          - {field: "skills[mvoe]", add: 1}  # error[unknown-member] at 29
          - {field: "skils[move]", add: 1}  # error[unknown-field] at 22
          - {field: "skills[3]", add: 1}  # error[wrong-type] at 29
          - {field: "scars[0]", add: 1}  # error[wrong-type] at 22
          - {field: skills, add: 1}  # error[wrong-type] at 34
          - {field: "skills[move]", times: 1/2}  # error[needs-rounding] at 44
procedures:
  greet:
    steps:
      - let usual = "Hello"
      - {ask: first, type: text, default: usual}  # warning[not-filled-in] at 43
      - {ask: second, type: text, default: "${usual}"}
      - {ask: third, default: usual}
      - {ask: fourth, type: text, default: '${"usual"}'}
