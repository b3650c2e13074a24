format: 1
id: faults

clock:
  units: {round: 1, minute: 10 rounds}
  periods: [fight]
sheets:
  creature:
    fields:
      might: {type: int, default: 1}
      foe: {type: creature or none, default: none}
    derived:
      standing: might > 0
  monster:
    extends: creature
    fields:
      heads: {type: int, default: 1}
grid: {shape: square}
maps:
  room: {gives: bool, legend: {".": true}, rows: ..}
tables:
  chart:
    columns: {cost: int}
    rows: {1-6: [1]}
catalogs:
  powers:
    held_by: creature
    entries:
      claws:
        actions:
          slash: {uses: 1, steps: return}
      brittle:
        triggers:
          - every: 1 round
            steps: holder.might = floor(1 / (holder.might - 1))  # fault[division-by-zero] at 41
procedures:
  zero:
    steps: return 1d2 * 0
  share:
    params: {n: int}
    steps: return 10 % n  # fault[division-by-zero] at 19
  partial:  # fault[no-result] at 3
    params: {n: int}
    steps:
      - match: n
        cases: {1: return 1}
  demand:
    steps:
      - require: zero() > 0  # fault[refused] at 9
        else: Never.
examples:
  - name: in a procedure
    steps: share(0)
  - name: in a trigger
    steps:
      - grant powers.brittle to new creature()
      - wait 1 minute
  - name: a refusal
    steps: demand()
  - name: past the end of a list
    steps: let x = 1 + [1][zero() + 1]  # fault[bad-index] at 24
  - name: drawing too many
    steps: let x = draw([1], 2 + zero())  # fault[bad-index] at 20
  - name: the least of nothing
    steps: let x = min(1..zero())  # fault[empty-list] at 20
  - name: picking from nothing
    steps: let x = pick(1..zero())  # fault[empty-list] at 20
  - name: fewer than no dice
    steps: let x = 1 + (zero() - 1)d6  # fault[bad-dice] at 24
  - name: a face that the die lacks
    dice: [7]
    steps: let x = 1 + 1d6  # fault[bad-dice] at 24
  - name: too few dice
    dice: [1]
    steps: let x = 1d6 + 1d6  # fault[bad-dice] at 26
  - name: off a table
    steps: let x = chart(zero())  # fault[no-row] at 20
  - name: not in a column
    steps: let x = chart(cost=zero())  # fault[no-row] at 20
  - name: a removed sheet
    steps:
      - let rat = new creature()
      - remove rat
      - rat.might = 2  # fault[removed] at 9
  - name: a grant to a removed sheet
    steps:
      - let rat = new creature()
      - remove rat
      - grant powers.claws to rat  # fault[removed] at 9
  - name: no uses left
    steps:
      - let claws = grant powers.claws to new creature()
      - claws.slash()
      - claws.slash()  # fault[refused] at 9
  - name: waiting backwards
    steps: wait (zero() - 1) rounds  # fault[bad-value] at 12
  - name: off the map
    steps: let x = maps.room[cell(2 + zero(), 0)]  # fault[off-the-map] at 20
  - name: a step that pays
    steps: let x = path(maps.room, cell(0, 0), cell(1, 0), cost=-1)  # fault[bad-cost] at 20
  - name: a cone with no aim
    steps: let x = cone(cell(0, 0), cell(0, 0), 2)  # fault[bad-cell] at 20
  - name: no answer and no default
    steps:
      - ask: n  # fault[unanswered] at 9
        type: int
  - name: an answer that does not fit
    answers: [many]
    steps:
      - ask: n  # fault[bad-answer] at 9
        type: int
  - name: a false expectation
    steps: expect zero() == 1  # fault[expect-failed] at 19
  - name: a step that should have been refused
    steps:
      - refused: zero()  # fault[expect-failed] at 9
  - name: refused for another reason
    steps:
      - refused: demand()  # fault[expect-failed] at 9
        because: Always
  - name: no case fits
    steps: let x = partial(0)
  - name: a position that the list lacks is changed
    steps:
      - let xs = [1, 2]
      - xs[2] = 3  # fault[bad-index] at 9
  - name: a missing key whose type has no empty value
    steps: let x = [1 to cell(0, 0)][2]  # fault[bad-index] at 20
