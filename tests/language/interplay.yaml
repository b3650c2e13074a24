format: 1
id: interplay

# Rules that disturb one another while they run.
clock:
  units: {round: 1}
  periods: [turn]
events:
  ping:
    fields:
      target: {type: creature or none, default: none}
      count: {type: int, default: 0}
sheets:
  world:
    fields:
      log: {type: list of int, default: []}
    triggers:
      - {when: started turn, steps: "log += [0]"}
  creature:
    fields:
      might: {type: int, default: 10, min: 0}
      bite: {type: dice, default: 1d4}
      skills: {type: list of text, default: [walk]}
      kept: {type: holding or none, default: none}
      plan: {type: action or none, default: none}
    derived:
      burden: len(self.effects)
catalogs:
  effects:
    held_by: creature
    defaults: {stack: separate}
    entries:
      plain: {}
      fatal:
        triggers:
          - {when: ping, if: event.target == holder, steps: remove holder}
      counter:
        triggers:
          - {when: ping, if: event.target == holder, steps: event.count += 1}
      chancy:
        triggers:
          - {when: ping, steps: event.count = event.count * 10 + 1d6}
      fleeting:
        triggers:
          - {when: gained, steps: revoke self}
      linked:
        state: {other: holding}
        triggers:
          - {when: lost, steps: revoke self.other}
      phoenix:
        state: {lives: int}
        triggers:
          - when: lost
            if: self.lives > 0
            steps:
              - world.log += [self.lives]
              - grant effects.phoenix(lives=self.lives - 1) to holder for 1 turn
      sleeper:
        triggers:
          - every: 2 rounds
            steps:
              - revoke self
              - wait 5 rounds
      strong:
        modifies:
          - {field: might, add: 5}
      gifted:
        modifies:
          - {field: skills, add: [fly]}
          - {field: bite, set: 2d6}
      potion:
        uses: 2
        actions:
          drink:
            tags: [item]
            steps:
              - holder.might += 1
              - if: uses_left(self) == 0
                then: revoke self
procedures:
  weaken:
    params: {who: creature}
    steps:
      - who.might -= 4
      - return 1
  next_of:
    params: {who: list of creature}
    steps:
      - world.log += [1]
      - return who[len(world.log) - 1]
examples:
  - name: a holder removed by one trigger is not heard by the next
    steps:
      - let rat = new creature()
      - grant effects.counter to rat
      - grant effects.fatal to rat
      - grant effects.counter to rat
      - let heard = emit ping(target=rat)
      - expect heard.count == 1 and every(creature) == []
  - name: an event with no target, and throws inside triggers
    dice: [3, 5]
    steps:
      - let rat = new creature()
      - grant effects.counter to rat
      - grant effects.chancy to rat
      - grant effects.chancy to rat
      - let heard = emit ping()
      - expect heard.count == 35
  - name: a holding that ends as it is gained
    steps:
      - let rat = new creature()
      - grant effects.fleeting to rat for 2 rounds
      - wait 3 rounds
      - expect rat.burden == 0
  - name: two holdings that end together, one ending the other
    steps:
      - let rat = new creature()
      - let a = grant effects.plain to rat
      - let b = grant effects.linked(other=a) to rat for 1 round
      - let c = grant effects.linked(other=b) to rat for 1 round
      - b.other = c
      - wait 1 round
      - expect rat.effects == [a]
  - name: what is granted as a period ends lasts through the next
    steps:
      - let rat = new creature()
      - grant effects.phoenix(lives=2) to rat for 1 turn
      - end turn
      - expect world.log == [2] and rat.burden == 1
      - end turn
      - end turn
      - expect world.log == [2, 1] and rat.burden == 0
  - name: a wait inside a wait never turns time back
    steps:
      - grant effects.sleeper to new creature()
      - wait 3 rounds
      - expect now >= 7 rounds
  - name: the world has triggers
    steps:
      - start turn
      - expect world.log == [0]
  - name: lists and dice are modified
    dice: [6, 5]
    steps:
      - let rat = new creature()
      - grant effects.gifted to rat
      - rat.skills += ["swim"]
      - expect rat.skills == ["walk", "swim", "fly"] and roll(rat.bite) == 11
  - name: a copy keeps stored values and spent uses
    steps:
      - let rat = new creature()
      - grant effects.strong to rat
      - let potion = grant effects.potion to rat
      - potion.drink()
      - let twin = copy(rat)
      - expect twin.might == 16 and uses_left(twin.effects.potion) == 1
      - twin.effects.potion.drink()
      - expect twin.burden == 1 and uses_left(potion) == 1
  - name: a kept action or holding outlives its grant
    steps:
      - let rat = new creature()
      - let potion = grant effects.potion to rat
      - let drink = actions(rat, item)[0]
      - rat.kept = potion
      - rat.plan = drink
      - revoke potion
      - expect not can_use(drink) and rat.kept == potion and rat.plan == drink
      - refused: use(drink)
      - refused: potion.drink()
  - name: the second of two holdings is used by itself
    steps:
      - let rat = new creature()
      - let older = grant effects.potion to rat
      - let newer = grant effects.potion to rat
      - use(actions(rat, item)[1])
      - expect [uses_left(older), uses_left(newer)] == [2, 1]
  - name: the target of a change is worked out once
    steps:
      - let rats = [new creature(), new creature()]
      - next_of(rats).might += 1
      - expect (r.might for r in rats) == [11, 10] and world.log == [1]
  - name: a change made by the right side is not lost
    steps:
      - let rat = new creature()
      - rat.might -= weaken(rat)
      - expect rat.might == 5
  - name: a list of fields is read item by item
    steps:
      - let rat = new creature()
      - expect (rat.might + weaken(rat) for n in 1..3) == [11, 7, 3]
  - name: a refusal gives back time, timers and uses
    steps:
      - let rat = new creature()
      - let potion = grant effects.potion to rat for 2 rounds
      - refused:
          - potion.drink()
          - grant effects.strong to rat
          - wait 5 rounds
          - remove rat
          - {require: false, else: No.}
      - expect now == 0 rounds and rat.might == 10 and uses_left(potion) == 2
      - expect rat.effects == [potion] and every(creature) == [rat]
      - wait 2 rounds
      - expect rat.burden == 0
  - name: a removed sheet keeps its totals
    steps:
      - let rat = new creature()
      - grant effects.strong to rat
      - remove rat
      - expect rat.might == 15
