format: 1
id: table-steps

sheets:
  being:
    fields: {might: int}
    derived:
      hurt: scar(1, who=self)  # error[read-only] at 13
tables:
  scar:
    params: {who: being}
    rows:
      1: {text: Limp, steps: who.might -= 1}
      2: {steps: who.might -= 1}  # error[missing-key] at 10
      3: {text: Ache, stesp: who.might -= 1}  # error[unknown-key] at 23
      4: {text: Cut, steps: who.mihgt -= 1}  # error[unknown-field] at 33
      5: ${who.might} left
      6: {text: Both, value: Two}  # error[not-allowed] at 30
  clash:
    params: {name: text}  # error[name-taken] at 14
    columns: {name: text}
    rows: [[Ann]]
  attack:
    gives: int
    across: [1, 3-4, 4+]  # error[table-gap] at 13  # error[table-overlap] at 22
    rows:
      1: [1, 2]  # error[bad-row] at 10
      2: [1, 2, 3, 4]  # error[bad-row] at 10
      3: 7  # error[bad-row] at 10
  mixed:
    across: [1, 2]  # error[not-allowed] at 13
    overlap: true
    rows: [[a, b]]
  bare:
    across: []  # error[missing-key] at 13
    rows: [[a]]
  plain: {rows: [a]}
procedures:
  slips:
    params: {hero: being}
    steps:
      - scar(hero)  # error[missing-argument] at 9
      - scar(1, whom=hero)  # error[unknown-parameter] at 17
      - let all = scar  # error[missing-argument] at 19
      - attack(1, 2, 3)  # error[bad-arguments] at 9
      - plain(1, 2)  # error[bad-arguments] at 9
