format: 1
id: steps

sheets:
  world:
    fields:
      count: {type: int, default: 0}
procedures:
  grade:
    params: {n: int}
    steps:
      - let grade = "nothing"
      - match: n
        cases:
          1-2: grade = "low"
          4, 6:
            - grade = "even"
          9+: return "high"
      - return grade
  feel:
    params: {mood: calm | angry | sad}
    steps:
      - match: mood
        cases:
          calm: return 1
          else: return 2
  bump:
    steps:
      - world.count += 1
      - return world.count
examples:
  - name: match
    steps:
      - expect (grade(n) for n in [2, 3, 6, 99]) == ["low", "nothing", "even", "high"]
      - expect [feel(calm), feel(sad)] == [1, 2]
  - name: a match throws once, and a while each time round
    dice: [5, 1, 2, 6]
    steps:
      - match: 1d6
        cases:
          1-2: world.count = 100
          3-4: world.count = 200
          else: world.count = 10
      - while: 1d6 < 6
        do: bump()
      - expect world.count == 12
  - name: break leaves the inner loop, from inside a match too
    steps:
      - for: a
        in: 1..3
        do:
          - for: b
            in: 1..9
            do:
              - match: b
                cases: {3: break}
              - world.count += a
      - expect world.count == 12
  - name: a loop goes through the list as it was
    steps:
      - let xs = [1, 2]
      - for: x
        in: xs
        do: xs += [x * 10]
      - expect xs == [1, 2, 10, 20]
  - name: a name lasts until its list of steps ends
    steps:
      - if: true
        then:
          - let n = 1
          - world.count += n
      - let n = "again"
      - expect n == "again" and world.count == 1
  - name: values are read left to right, around calls that change them
    steps:
      - expect [world.count, bump(), world.count, bump() * 10 + world.count] == [0, 1, 1, 22]
      - expect world.count + bump() == 5
  - name: refused undoes its steps
    steps:
      - refused:
          - bump()
          - require: world.count == 0
            else: The count is ${world.count}.
        because: count is 1
      - expect world.count == 0
