format: 1
id: clock

clock:
  units: {round: 1, minute: 10 rounds, hour: 60 minutes, century: 876000 hours}
  periods: [turn, session]
sheets:
  world:
    fields:
      ticks: {type: list of duration, default: []}
  creature:
    fields:
      might: {type: int, default: 10}
catalogs:
  statuses:
    held_by: creature
    entries:
      warded: {}
      poisoned:
        triggers:
          - {every: 1 minute, steps: holder.might -= 1}
      burning:
        triggers:
          - {when: ended turn, steps: holder.might -= 1}
      ticking:
        stack: separate
        state: {pace: duration}
        triggers:
          - every: self.pace
            steps: world.ticks += [now]
      fuse:
        triggers:
          - {when: lost, steps: grant statuses.poisoned to holder for 25 rounds}
examples:
  - name: durations are arithmetic
    dice: [4]
    steps:
      - let n = 2
      - expect 1/2 hour == 30 minutes and (n) hours == 120 minutes
      - expect 1d6 minutes == 40 rounds
      - expect 90 minutes / 1 hour == 1.5
      - expect 2 * 5 minutes - 1 minute == 9 minutes
      - expect 1 hour / 4 == 15 minutes and 1.5 minutes == 15 rounds
      - expect 70 minutes % 1 hour == 10 minutes
      - expect max(1 hour, 61 minutes) > 1 hour and sum([1 minute, 5 rounds]) == 15 rounds
      - expect "${2 hours}, ${1 round}" == "2 hours, 1 round"
      - wait 2 centuries
      - expect now == 1752000 hours
  - name: at one instant expiry comes first
    steps:
      - let hero = new creature()
      - wait 5 rounds
      - grant statuses.poisoned to hero for 3 minutes
      - wait 9 rounds
      - expect hero.might == 10
      - wait 1 hour
      - expect hero.might == 8
  - name: timed triggers fire in the order of time
    steps:
      - let hero = new creature()
      - grant statuses.ticking(pace=3 rounds) to hero
      - grant statuses.ticking(pace=2 rounds) to hero
      - wait 7 rounds
      - expect (t / 1 round for t in world.ticks) == [2, 3, 4, 6, 6]
  - name: what begins during a wait runs in it
    steps:
      - let hero = new creature()
      - grant statuses.fuse to hero for 1 minute
      - wait 1 hour
      - expect hero.might == 8 and hero.statuses == []
  - name: a counted period includes the current one
    steps:
      - let hero = new creature()
      - let fire = grant statuses.burning to hero for 3 turns
      - expect fire.time_left == none
      - end turn for hero
      - end turn for new creature()
      - end session
      - end turn
      - expect hero.has(statuses.burning)
      - end turn for hero
      - expect hero.might == 8 and not hero.has(statuses.burning)
  - name: another sheet's periods
    steps:
      - let hero = new creature()
      - let caster = new creature()
      - grant statuses.warded to hero for 1 turn of caster
      - grant statuses.poisoned to hero until turn of caster starts
      - start turn for hero
      - end turn for hero
      - expect len(hero.statuses) == 2
      - end turn for caster
      - expect (h.id for h in hero.statuses) == ["poisoned"]
      - start turn for caster
      - expect hero.statuses == []
  - name: a computed count of periods
    dice: [2]
    steps:
      - let hero = new creature()
      - grant statuses.warded to hero for 1d4 sessions
      - end session
      - expect hero.has(statuses.warded)
      - end session
      - expect not hero.has(statuses.warded)
