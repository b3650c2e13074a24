format: 1
id: catalogs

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
events:
  damage:
    fields: {amount: int}
catalogs:
  powers:
    held_by: creature
    fields:
      number: {type: int, unique: true}
    entries:
      claws:
        number: 1
        state: {edge: int}
        actions:
          slash: {steps: return}
          parry: {when: damage, steps: return}
          often: {uses: 1 per fihgt, steps: return}  # error[unknown-period] at 31
      twin: {number: 1}  # error[not-unique] at 22
      bare: {}  # error[missing-key] at 7
      rolled: {number: 1d6}  # error[not-fixed] at 24
      extra: {number: 2, colour: red}  # error[unknown-key] at 26
      orphan: {number: 3, based_on: nobody}  # error[unknown-entry] at 37
      selfish: {number: 4, based_on: selfish}  # error[cycle] at 38
      chancy: {number: 5, requires: 1d6 > 3}  # error[read-only] at 37
      modifiers:
        number: 6
        modifies:
          - {field: mihgt, add: 1}  # error[unknown-field] at 21
          - {field: might, times: 1/2}  # error[needs-rounding] at 35
          - {field: might, add: 1d6}  # error[read-only] at 33
          - {field: might}  # error[missing-key] at 13
      triggers:
        number: 7
        triggers:
          - {when: damgae, steps: event.amount = 1}  # error[unknown-event] at 20
          - {when: damage, steps: event.amuont = 1}  # error[unknown-field] at 41
          - {every: 0 rounds, steps: return}  # error[bad-value] at 21
procedures:
  slips:
    params: {hero: creature}
    steps:
      - grant powers.claw to hero  # error[unknown-entry] at 22
      - grant powers.claws to hero  # error[missing-argument] at 15
      - grant powers.twin to 5  # error[wrong-type] at 30
      - grant powers.twin to hero for 1 minute of hero  # error[not-allowed] at 51
      - powers.claws.slahs(hero)  # error[unknown-action] at 22
      - powers.claws.slash()  # error[missing-argument] at 9
      - hero.powers.claws.parry()  # error[not-callable] at 27
      - hero.powers.claws.number = 2  # error[cannot-change] at 9
      - let edge = hero.powers[0].edge  # error[unknown-field] at 35
      - let hit = emit damage(amount=1)
      - hit.amount = 2
  meddle:
    params: {hit: damage}
    steps: hit.amount = 2  # error[cannot-change] at 12
