format: 1
id: reactions

clock:
  periods: [fight]
events:
  damage:
    fields: {target: creature, amount: int}
sheets:
  creature:
    fields:
      might: {type: int, default: 10}
catalogs:
  powers:
    held_by: creature
    entries:
      parry:
        actions:
          parry:
            when: damage
            if: event.target == holder
            uses: 1 per fight
            requires: holder.might > 0
            steps: event.amount = 0
      brace:
        actions:
          brace:
            when: damage
            priority: 1
            worth: event.amount - 5
            params:
              by: {type: int, from: 1..3, default: 2}
            steps: event.amount -= by
procedures:
  blow:
    params: {target: creature, amount: int}
    steps:
      - let hit = emit damage(target=target, amount=amount)
      - return hit.amount
examples:
  - name: a reaction is taken by default while it has a use
    steps:
      - let hero = new creature()
      - grant powers.parry to hero
      - expect [blow(new creature(), 4), blow(hero, 4), blow(hero, 4)] == [4, 0, 4]
      - end fight
      - hero.might = 0
      - expect blow(hero, 4) == 4
  - name: a declined reaction keeps its use
    answers: [no, yes]
    steps:
      - let hero = new creature()
      - grant powers.parry to hero
      - expect [blow(hero, 4), blow(hero, 4), blow(hero, 4)] == [4, 0, 4]
  - name: worth decides the default
    steps:
      - let hero = new creature()
      - grant powers.brace to hero
      - expect [blow(hero, 5), blow(hero, 6)] == [5, 4]
  - name: its parameters are asked for
    answers: [yes, 3, no]
    steps:
      - let hero = new creature()
      - grant powers.parry to hero
      - grant powers.brace to hero
      - expect blow(hero, 5) == 2
