format: 1
id: soundness

# Each of these would fail at run time, or mean something else, if it were let through.
clock:
  units: {round: 1}
  periods: [fight]
types:
  stat: might | name
  outcome: won | lost
events:
  ping:
    fields: {who: creature or none}
sheets:
  world:
    fields:
      leader: {type: creature or none, default: none}
  creature:
    fields:
      name: {type: text, default: Nobody}
      might: {type: int, default: 1}
      foe: {type: creature or none, default: none}
      debt: {type: int or none, default: none}
  monster:
    extends: creature
    fields:
      heads: {type: int, default: 1}
  door:
    fields: {}
catalogs:
  powers:
    held_by: monster
    entries:
      claws:
        triggers:
          - when: ping
            if: event.who != none
            steps:
              - event.who = none
              - holder.might = event.who.might  # error[maybe-none] at 32
procedures:
  constants:
    steps:
      - let a = round([1, 2])  # error[wrong-type] at 23
      - let b = "a" in 1..3  # error[wrong-type] at 17
      - let c = floor(oops) + 1  # error[unknown-name] at 23
  holders:
    params: {who: creature}
    steps:
      - grant powers.claws to who  # error[wrong-type] at 31
      - grant powers.claws to new door()  # error[wrong-type] at 31
  choices:
    params: {who: creature, which: stat, wide: won | lost | fled}
    gives: outcome
    steps:
      - let value = who[which]  # error[wrong-type] at 21
      - return wide  # error[wrong-type] at 16
  lists:
    params: {monsters: list of monster}
    steps:
      - monsters += [new creature()]  # error[wrong-type] at 9
      - let order = sorted(monsters)  # error[wrong-type] at 21
      - let total = sum(["a"])  # error[wrong-type] at 25
  after_a_wait:
    steps:
      - require: world.leader != none
        else: No.
      - wait 1 round
      - world.leader.might = 2  # error[maybe-none] at 9
  through_another_name:
    params: {a: creature, b: creature}
    steps:
      - require: a.foe != none
        else: No.
      - b.foe = none
      - a.foe.might = 2  # error[maybe-none] at 9
  owner_changed:
    params: {a: creature, b: creature}
    steps:
      - require: a.foe != none
        else: No.
      - a = b
      - a.foe.might = 2  # error[maybe-none] at 9
  after_a_break:
    params: {n: int or none}
    steps:
      - while: n == none
        do: break
      - return n + 1  # error[maybe-none] at 16
  after_a_loop_that_may_not_run:
    params: {n: int or none, xs: list of int}
    steps:
      - for: x
        in: xs
        do: n = x
      - return n + 1  # error[maybe-none] at 16
  after_a_match:
    params: {n: int or none}
    steps:
      - match: 1d6
        cases: {1: n = 1}
      - return n + 1  # error[maybe-none] at 16
  in_a_waiting_throw:
    params: {a: creature}
    gives: dice
    steps:
      - require: a.foe != none
        else: No.
      - return 1d6 + a.foe.might  # error[maybe-none] at 22
  in_a_list:
    params: {a: creature}
    steps:
      - require: a.foe != none
        else: No.
      - return (a.foe.might + forget(a) for n in 1..2)  # error[maybe-none] at 17
  hidden_by_a_loop_name:
    params: {xs: list of (int or none)}
    steps: return (y + 1 for x in xs if x != none for y in xs)  # error[maybe-none] at 20
  in_an_inner_loop_of_a_list:
    params: {a: creature}
    steps: return (a.foe.might + forget(a) for i in 1..1 if a.foe != none for j in 1..2)  # error[maybe-none] at 20
  compared_with_a_call:
    params: {a: creature}
    steps: return a.foe.might if a.foe != nobody(a) else 0  # error[maybe-none] at 19
  emptied_by_what_is_added:
    params: {a: creature}
    steps:
      - require: a.debt != none
        else: No.
      - a.debt += forget(a)  # error[maybe-none] at 9
  after_meeting_somebody:
    params: {a: creature}
    steps:
      - require: a.foe != none
        else: No.
      - let met = peacemaker
      - return a.foe.might  # error[maybe-none] at 16
  nobody:
    params: {a: creature}
    steps: [forget(a), return none]
  forget:
    params: {a: creature}
    steps:
      - a.foe = none
      - a.debt = none
      - return 0
roster:
  peacemaker:
    sheet: creature
    might: sum(forget(x) for x in every(creature))
