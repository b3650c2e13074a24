format: 1
id: steps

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
procedures:
  hurt:
    params: {target: creature, amount: int}
    steps: target.might -= amount
  calls:
    params: {hero: creature}
    steps:
      - hurt(hero)  # error[missing-argument] at 9
      - hurt(hero, 1, 2)  # error[bad-arguments] at 23
      - hurt(hero, 1, amount=2)  # error[bad-arguments] at 30
      - let a = floor(1, 2)  # error[bad-arguments] at 17
      - let b = hero.might(1)  # error[unknown-action] at 22
      - hero.standing = true  # error[cannot-change] at 9
      - max(1, 2) = 1  # error[cannot-change] at 9
      - hero.might + 1  # error[unused-value] at 9
      - hero.might == 1  # error[unused-value] at 9
      - expect true  # error[not-allowed] at 9
      - rewind 1 minute  # error[not-allowed] at 9
      - refused: hurt(hero, 1)  # error[not-allowed] at 9
      - ask: anything  # error[missing-key] at 9
      - ask: count
        type: int
        default: true  # error[wrong-type] at 18
      - match: hero.might
        cases:
          1-3: return
          3: return  # error[table-overlap] at 11
  stray:
    steps: break  # error[not-allowed] at 12
  early:
    steps:
      - return 1
      - return 2  # warning[unreachable] at 9
  sometimes:  # error[missing-return] at 3
    gives: int
    steps:
      - if: 1d6 > 3
        then: return 1
  bare:
    gives: int
    steps: return  # error[missing-return] at 12
  forever:
    steps: return forever() + 1  # error[cycle] at 19
