format: 1
id: names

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
types:
  outcome: won | lost
  two words: a | b  # error[bad-name] at 3
tables:
  chart:
    rows: {1: one}
procedures:
  chart:  # error[name-taken] at 3
    steps: return
  judge:
    params:
      result: outcome
      who: creture  # error[unknown-type] at 12
    steps: return who.anything
  slips:
    params: {hero: creature}
    steps:
      - hero.mihgt -= 1  # error[unknown-field] at 14
      - let a = heor.might + 1  # error[unknown-name] at 17
      - hero.might = a.b.c + a[0] + a(1)
      - nothing(1)  # error[unknown-name] at 9
      - let b = new dragon()  # error[unknown-name] at 21
      - let c = new creature(wings=2)  # error[unknown-field] at 30
      - judge(drawn, hero)  # error[unknown-member] at 15
      - judge("drawn", hero)  # error[unknown-member] at 15
      - let e = options.brutal  # error[unknown-name] at 25
      - emit thunder()  # error[unknown-event] at 14
      - end fihgt  # error[unknown-period] at 13
      - wait 5 weeks  # error[unknown-unit] at 16
      - wait 5 fights  # error[unknown-unit] at 16
      - let a = 2  # error[name-taken] at 13
      - if: true
        then: let inner = 1
      - hero.might = inner  # error[unknown-name] at 22
      - undeclared = 1  # error[unknown-name] at 9
examples:
  - name: an option that is not there
    options: {brutal: true}  # error[unknown-option] at 15
    steps: expect true
