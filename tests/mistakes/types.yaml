format: 1
id: types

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
  silent:
    steps: return
  clashes:
    params: {hero: creature, n: int or none}
    steps:
      - hero.might = 7 / 2  # error[wrong-type] at 22
      - hero.might = "seven"  # error[wrong-type] at 22
      - hero.might += 1 minute  # error[wrong-type] at 9
      - let a = 1 + true  # error[wrong-type] at 17
      - let b = 1 == "one"  # error[wrong-type] at 17
      - let c = (1.5)d6  # error[wrong-type] at 17
      - let e = [1, "two"]  # error[wrong-type] at 21
      - let f = silent()  # error[no-value] at 17
      - let g = n + 1  # error[maybe-none] at 17
      - let h = hero.foe.might  # error[maybe-none] at 17
      - let i = hero.heads  # error[unknown-field] at 22
      - let j = hero.might[0]  # error[wrong-type] at 17
      - wait 5  # error[wrong-type] at 14
      - if: hero.might  # error[wrong-type] at 13
        then: return
      - for: x
        in: hero  # error[wrong-type] at 13
        do: hero.might = x
  stale_test_of_a_field:
    params: {hero: creature}
    steps:
      - if: hero.foe != none
        then:
          - hero.foe = none
          - hero.might = hero.foe.might  # error[maybe-none] at 26
  stale_test_in_a_loop:
    params: {n: int or none}
    steps:
      - require: n != none
        else: No.
      - for: x
        in: 1..2
        do:
          - let sum = n + x  # error[maybe-none] at 23
          - n = none
  test_under_or:
    params: {who: creature}
    steps:
      - if: who is monster or who.standing
        then: who.heads = 1  # error[unknown-field] at 19
  test_in_one_branch:
    params: {who: creature, other: creature}
    steps:
      - require: who is monster
        else: No.
      - if: 1d6 > 3
        then: who = other
      - who.heads = 1  # error[unknown-field] at 13
  stale_test_in_one_expression:
    params: {hero: creature}
    steps: return hero.foe != none and forget(hero) and hero.foe.standing  # error[maybe-none] at 57
  forget:
    params: {hero: creature}
    steps:
      - hero.foe = none
      - return true
