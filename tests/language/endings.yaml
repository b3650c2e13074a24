format: 1
id: endings

sheets:
  creature:
    fields:
      most: {type: int, default: 44}
      health: {type: int, default: 44, min: 0, max: most}
      luck: {type: int, default: 1, min: 0}
catalogs:
  statuses:
    held_by: creature
    defaults: {stack: separate}
    entries:
      unseen: {}
      hiding:
        state:
          veil: {type: holding or none, default: none}
        triggers:
          - {when: lost, steps: revoke self.veil}
      drained:
        modifies: [{field: most, add: -7}]
      blessed:
        modifies: [{field: luck, add: 2}]
examples:
  - name: revoking none does nothing
    steps:
      - let hero = new creature()
      - let first_try = grant statuses.hiding to hero
      - let second_try = grant statuses.hiding to hero
      - second_try.veil = grant statuses.unseen to hero
      - revoke first_try
      - expect len(hero.statuses) == 2
      - revoke second_try
      - expect hero.statuses == []
  - name: a list is revoked or removed item by item
    steps:
      - let crowd = (new creature(luck=n) for n in 1..3)
      - grant statuses.unseen to crowd[0]
      - grant statuses.drained to crowd[0]
      - revoke crowd[0].statuses
      - remove (each for each in crowd if each.luck > 1)
      - remove first(each for each in crowd if each.luck > 5)
      - expect every(creature) == [crowd[0]] and crowd[0].statuses == []
  - name: and so is a list of entries
    steps:
      - let hero = new creature()
      - for: status
        in: statuses
        do: grant status to hero
      - revoke [statuses.unseen, statuses.drained, statuses.hiding] from hero
      - expect (held.id for held in hero.statuses) == ["blessed"]
  - name: a loss counts in full after the maximum has fallen
    steps:
      - let hero = new creature()
      - grant statuses.drained to hero
      - expect hero.health == 37
      - hero.health -= 5
      - expect hero.health == 32
  - name: also through a choice of fields
    steps:
      - let hero = new creature(most=9)
      - hero.most = 6
      - let which = health as health | luck
      - hero[which] -= 1
      - expect hero.health == 5
  - name: a gain counts in full after a used-up bonus has ended
    steps:
      - let hero = new creature()
      - grant statuses.blessed to hero
      - hero.luck -= 9
      - expect [base(hero.luck), hero.luck] == [-2, 0]
      - revoke statuses.blessed from hero
      - hero.luck += 1
      - expect hero.luck == 1
