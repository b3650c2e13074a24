catalogs:
  solo_bonuses:
    text: Ways for a lone enemy to match a whole party. Each goes by the number of players' characters in play.
    source: Solo Bonus
    held_by: npc
    entries:
      one_against_many:
        name: One Against Many
        text: Adds 1 to its rolls for each hero after the first, up to double its skill.
        triggers:
          - when: holder is rolling
            steps: event.bonus += max(0, min(heroes_faced() - 1, holder[event.skill]))
      shrugs_it_off:
        name: Shrugs It Off
        text: Takes 1 off each hit for every two heroes, rounded up, but a hit still does 1.
        triggers:
          - when: holder is target of attack_lands
            steps: event.shifts = min(event.shifts, max(1, event.shifts - ceil(heroes_faced() / 2)))
      amplified_invokes:
        name: Amplified Invokes
        text: An invoke that it pays for adds as much as there are heroes, and at least the usual 2.
        triggers:
          - when: holder is invoking
            if: event.paid
            steps: event.bonus = max(2, heroes_faced())
      suppress_invokes:
        name: Suppress Invokes
        text: While it faces two or more heroes, invokes against it add only 1.
        triggers:
          - when: invoking
            if: holder in event.rivals and heroes_faced() >= 2
            steps: event.bonus = 1

procedures:
  heroes_faced:
    source: Solo Bonus
    value: len(every(character) where it.standing)

examples:
  - name: against three heroes, a big bad adds 2 to rolls and 3 to invokes, suffers 2 less, and dulls theirs
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    answers: [athletics, Smoke, add to the roll, Smoke, add to the roll, false]
    steps:
      - let party = (new character(fight=10) for each in 1..3)
      - let boss = new npc(athletics=3, stress_boxes=3)
      - for: each
        in: solo_bonuses
        do: grant each to boss
      - world.pool = 1
      - add_aspect("Smoke")
      - party[0].attack(boss, fight)
      - expect [party[0].effort, boss.effort, boss.physical_stress] == [11, 8, 1]
