format: 1
id: trait_die
title: A trait's die that steps and explodes

sheets:
  hero:
    fields:
      agility: {type: dice, default: 1d6!}
    derived:
      dodge: 2 + floor(agility.sides / 2)

procedures:
  train:
    text: The die grows by a step. Past a d12, it gains 1 instead.
    params: {who: hero}
    steps:
      - if: who.agility.sides < 12
        then: who.agility = stepped(who.agility, 1)
        else: who.agility = altered(who.agility, bonus=who.agility.bonus + 1)
  leap:
    params: {who: hero, target: int}
    value: roll(who.agility) >= target

examples:
  - name: training steps the die, which still explodes
    dice: [8, 2]
    steps:
      - let ann = new hero()
      - train(ann)
      - expect ann.agility == 1d8! and ann.dodge == 6
      - expect leap(ann, 10)
  - name: a d12 gains a bonus
    steps:
      - let ann = new hero(agility=1d12!)
      - train(ann)
      - expect "${ann.agility}" == "1d12!+1"
