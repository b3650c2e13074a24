format: 1
id: triggers

clock:
  units: {round: 1}
  periods: [fight, turn]
events:
  damage:
    fields:
      target: creature
      amount: int
      kind: {type: fire | cold, default: cold}
sheets:
  world:
    fields:
      log: {type: list of text, default: []}
  creature:
    fields:
      name: {type: text, default: Nobody}
      might: {type: int, default: 10}
  troll:
    extends: creature
    triggers:
      - {every: 2 rounds, steps: might += 1}
      - when: gained
        steps: note("troll gained ${event.holding.id}")
      - when: damage
        if: event.target == self and event.kind == fire
        steps: event.amount += 100
  elder_troll: {extends: troll}
catalogs:
  traits:
    held_by: creature
    defaults: {stack: separate}
    entries:
      thin:
        triggers:
          - {when: damage, if: event.target == holder, steps: event.amount = event.amount * 2}
      tough:
        triggers:
          - {when: damage, if: event.target == holder, steps: event.amount -= 1}
      early:
        triggers:
          - {when: damage, priority: 1, steps: event.amount += 10}
      guardian:
        triggers:
          - {when: damage, priority: 5, steps: event.target = holder}
      purge:
        triggers:
          - when: damage
            steps:
              - revoke traits.thin from holder
              - grant traits.tough to holder
              - revoke self
      echo:
        triggers:
          - when: damage
            if: event.target == holder and event.amount > 1
            steps: hurt(holder, floor(event.amount / 2))
      noisy:
        triggers:
          - {when: gained, steps: note("gained")}
          - {when: lost, steps: note("lost")}
      watcher:
        triggers:
          - when: any lost
            steps: note("${event.sheet.name} lost ${event.holding.id}")
      timely:
        triggers:
          - when: started
            steps: note("started ${event.period} ${event.sheet == none}")
          - {when: ended fight, steps: note("fight over")}
      immune:
        triggers:
          - when: damage
            steps:
              - require: event.target != holder
                else: It is immune.
procedures:
  note:
    params: {line: text}
    steps: world.log += [line]
  hurt:
    params: {target: creature, amount: int}
    steps:
      - let hit = emit damage(target=target, amount=amount)
      - hit.target.might -= hit.amount
      - return hit.amount
examples:
  - name: priority first, then the order granted
    steps:
      - let a = new creature()
      - let b = new creature()
      - grant traits.thin to a
      - grant traits.tough to a
      - grant traits.tough to b
      - grant traits.thin to b
      - expect [hurt(a, 3), hurt(b, 3)] == [5, 4]
      - grant traits.early to b
      - expect [hurt(a, 3), hurt(b, 3)] == [25, 24]
  - name: a changed target is seen by later triggers
    steps:
      - let ward = new creature()
      - let guard = new creature()
      - grant traits.thin to ward
      - grant traits.tough to guard
      - grant traits.guardian to guard
      - hurt(ward, 4)
      - expect [ward.might, guard.might] == [10, 7]
  - name: holdings revoked or granted during an event do not hear it
    steps:
      - let hero = new creature()
      - grant traits.purge to hero
      - grant traits.thin to hero
      - expect [hurt(hero, 3), hurt(hero, 3)] == [3, 2]
  - name: a trigger may emit its own event
    steps:
      - let hero = new creature(might=20)
      - grant traits.echo to hero
      - hurt(hero, 8)
      - expect hero.might == 5
  - name: gained and lost are heard for the holding itself
    steps:
      - let hero = new creature(name="Ada")
      - grant traits.noisy to hero for 1 round
      - grant traits.thin to hero
      - revoke traits.thin from hero
      - grant traits.watcher to new creature()
      - remove copy(hero)
      - wait 1 round
      - expect world.log == ["gained", "lost", "Ada lost noisy"]
  - name: periods are heard for the holder and for everyone
    steps:
      - let hero = new creature()
      - grant traits.timely to hero
      - start fight
      - start turn for hero
      - start turn for new creature()
      - end turn
      - end fight
      - expect world.log == ["started fight true", "started turn false", "fight over"]
  - name: a sheet's triggers are inherited
    steps:
      - wait 1 round
      - let troll = new elder_troll()
      - grant traits.tough to troll
      - grant traits.tough to new creature()
      - wait 5 rounds
      - expect troll.might == 12 and world.log == ["troll gained tough"]
      - let burn = emit damage(target=troll, amount=1, kind=fire)
      - expect burn.amount == 100
  - name: a removed sheet's triggers fall silent
    steps:
      - let troll = new troll()
      - grant traits.early to troll
      - remove troll
      - wait 4 rounds
      - expect hurt(new creature(), 1) == 1 and troll.might == 10
  - name: a refusal in a trigger undoes everything
    steps:
      - let hero = new creature()
      - grant traits.immune to hero
      - refused:
          - hero.might = 1
          - hurt(hero, 1)
        because: immune
      - expect hero.might == 10
