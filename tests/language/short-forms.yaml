format: 1
id: short-forms

clock:
  units: {round: 1, where: 2}
  periods: [turn]
sheets:
  creature:
    fields:
      might: int
      speed: {type: int, default: 1}
      where: {type: int, default: 0}
      notes: {type: list of text, default: []}
    derived:
      standing: might > 0
      is_placed: where > 0
  monster:
    extends: creature
    fields:
      fangs: {type: int, default: 2}
events:
  damage:
    fields: {amount: int, target: creature, source: creature or none}
catalogs:
  marks:
    held_by: creature
    entries:
      watchful:
        triggers:
          - when: holder is target of damage
            if: event.amount > 1
            steps: holder.notes += ["hurt"]
          - when: holder is source of damage
            steps: holder.notes += ["struck"]
          - when: holder's damage
            steps: holder.notes += ["first"]
          - when: holder started turn
            steps: holder.notes += ["turn"]
      spiteful:
        actions:
          bite_back:
            when: holder is target of damage
            steps: event.amount = 0
procedures:
  doubled:
    params: {amount: int}
    value: amount * 2
  greeting:
    params: {who: text}
    gives: text
    value: Hail, ${who}!
  odd_numbers:
    value: [1, 3, 5]
  countdown:
    params: {n: int}
    gives: int
    value: 0 if n == 0 else 1 + countdown(n - 1)
  band:
    value: "[new creature(might=3, speed=2), new creature(might=0, speed=9), new monster(might=5, speed=2)]"

examples:
  - name: where keeps the items that pass
    steps:
      - let foes = band()
      - expect (foes where it.standing) == [foes[0], foes[2]]
      - expect (1..6 where it % 2 == 0 and it > 2) == [4, 6]
      - expect len(foes where not it.standing) == 1 and first(foes where it.might > 9) == none
      - expect any(foes where it.might == 5) and not any(foes where it.might == 4)
      - expect sum(foe.speed for foe in foes where foe.standing) == 4
  - name: a test narrows the items
    steps:
      - let beasts = band() where it is monster
      - expect beasts[0].fangs == 2
  - name: an inner it hides the outer one only inside its test
    steps: expect (1..4 where len(1..it where it > 2) == 1 and it < 9) == [3]
  - name: by sorts and chooses
    steps:
      - let foes = band()
      - expect max(foes by it.speed) == foes[1] and min(foes where it.standing by it.speed) == foes[0]
      - expect sorted(foes where it.standing by [it.speed, -it.might]) == [foes[2], foes[0]]
      - expect sorted([3, 1, 2] by -it) == [3, 2, 1]
  - name: where and it stay free as names
    steps:
      - let where = new creature(might=1, where=4)
      - let it = where.where
      - expect where.is_placed and (1..9 where it > where.where + 4) == [9] and it == 4
      - expect 1 where + 1 where == 4 rounds and (1 where if it > 0 else 2 where) == 2 rounds
  - name: a procedure may be one value
    steps:
      - expect doubled(4) == 8 and greeting("Ada") == "Hail, Ada!"
      - expect odd_numbers() == [1, 3, 5] and countdown(3) == 3
  - name: when says which of an event's sheets is the holder
    steps:
      - let one = new creature(might=1)
      - let other = new creature(might=1)
      - grant marks.watchful to one
      - emit damage(amount=1, target=one, source=none)
      - emit damage(amount=2, target=one, source=other)
      - emit damage(amount=2, target=other, source=one)
      - start turn for other
      - start turn for one
      - expect one.notes == ["first", "hurt", "first", "struck", "turn"]
  - name: so does a reaction's
    steps:
      - let foes = band()
      - grant marks.spiteful to foes[0]
      - let theirs = emit damage(amount=2, target=foes[1], source=foes[0])
      - let own = emit damage(amount=2, target=foes[0], source=foes[1])
      - expect theirs.amount == 2 and own.amount == 0
