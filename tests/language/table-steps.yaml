format: 1
id: table-steps

types:
  loot: {fields: {gold: int}}
sheets:
  being:
    fields:
      name: {type: text, default: Ann}
      might: {type: int, default: 10}
    derived:
      scars_known: len(scar)
tables:
  scar:
    params:
      who: {type: being, requires: {if: who.might > 0, else: Too late.}}
      depth: {type: int, default: 1d2}
    roll: 1d4 + depth
    rows:
      2-3: Scratch
      4: {text: Limp, steps: who.might -= depth}
      5+:
        text: Worse
        steps:
          - {if: depth > 5, then: return}
          - scar(4, who=who, depth=3)
  boast:
    params: {who: being}
    rows: ["${who.name} wins", {text: "${who.might} left", steps: who.might = 0}]
  toll:
    params: {who: being}
    gives: int
    overlap: true
    rows:
      1-2: {value: 5, steps: who.might -= 1}
      2-3: {value: 7, steps: who.might -= 2}
  wound:
    params: {who: being}
    columns: {name: text, days: {type: int, default: 1}}
    rows:
      1: [Bruise, 2]
      2: {name: Cut, steps: who.might -= 4}
  chest:
    params: {who: being}
    gives: loot
    rows:
      1: {gold: 1, steps: who.might += 1}
      2: {value: {gold: 2}, steps: who.might += 2}
  stairs:
    columns: {steps: int}
    rows: [{steps: 39}]
  attack:
    gives: int
    across: [1, 2, 3-4, 5+]
    outside: clamp
    roll: 1d2
    rows:
      1: [18, 17, 15, 13]
      2-9: [14, 13, 11, 9]
  meeting:
    params: {who: being}
    across: [forest, "hills, moor", else]
    rows:
      day: ["${1d4} deer", "${1d6} goats", nothing]
      night: {value: [wolves, "${who.name}'s double", bats], steps: who.might -= 1}
  tallies:
    gives: mapping of text to int
    rows: [{steps: 39}, {value: {text: 2}, steps: {say: Counted.}}]
  lists:
    gives: list of int
    rows: [[4, 5], [6, 7]]

examples:
  - name: a row's steps run when it is rolled, and a default is worked out once
    dice: [2, 2]
    steps:
      - let hero = new being()
      - expect scar(who=hero) == "Limp" and hero.might == 8
  - name: steps may consult the table again, or leave early
    steps:
      - let hero = new being()
      - expect scar(5, who=hero, depth=6) == "Worse" and hero.might == 10
      - expect scar(5, who=hero, depth=1) == "Worse" and hero.might == 7
  - name: a parameter's requirements hold
    steps:
      - {refused: "scar(2, who=new being(might=0))", because: Too late}
  - name: going through the rows runs no steps
    steps: expect (row for row in scar) == ["Scratch", "Limp", "Worse"] and (new being()).scars_known == 3
  - name: a cell may use a parameter, and is worked out before the steps
    steps:
      - let hero = new being()
      - expect boast(1, who=hero) == "Ann wins" and boast(2, who=hero) == "10 left" and hero.might == 0
  - name: each row that fits runs its steps
    steps:
      - let hero = new being()
      - expect toll(2, who=hero) == [5, 7] and hero.might == 7
  - name: steps go beside columns or a record, and a search runs them too
    steps:
      - let hero = new being()
      - expect wound(name="Cut", who=hero).days == 1 and wound(1, who=hero).days == 2 and hero.might == 6
      - expect chest(1, who=hero).gold + chest(2, who=hero).gold == 3 and hero.might == 9
  - name: a column called steps is a column
    steps: expect stairs(1).steps == 39 and tallies(1)["steps"] == 39 and tallies(2)["text"] == 2
  - name: two keys give a cell, and one key or the roll gives a row
    dice: [1]
    steps:
      - expect [attack(5, 3), attack(1, 2), attack(1, 99), attack(99, 0)] == [11, 17, 13, 14]
      - expect attack(2) == [14, 13, 11, 9] and attack()[0] == 18 and (row[3] for row in attack) == [13, 9]
  - name: columns may be words, and only the one cell is worked out
    dice: [5]
    steps:
      - let hero = new being()
      - expect meeting(day, moor, who=hero) == "5 goats" and meeting(day, "sea", who=hero) == "nothing"
      - expect meeting(night, hills, who=hero) == "Ann's double" and hero.might == 9
  - name: rows that are lists take a second key from 1
    steps: expect lists(2, 1) == 6 and lists(1, 2) == 5
