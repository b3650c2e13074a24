# Entries made of the columns that none of the game's own use. The right values are worked out by hand.
format: 1
id: blades-columns
extends: blades

catalogs:
  abilities:
    entries:
      cold_read: {dice_on: [sway, study], extra_dice: 2, stress_cost: 1, uses: once per score}
      good_name: {extra_coin: 1, changes: {rep_per_score: 1, activities: 1}}
  crew_abilities:
    entries:
      night_work: {effect_on: [prowl], result_on: [stealth]}
  items:
    entries:
      lucky_charm: {load: 0, dice_on: [resistance], changes: {stress_boxes: 1}}

examples:
  - name: a bonus that costs stress is taken by choice, and only as often as its uses allow
    answers: [none, cold read]
    steps:
      - let ann = new character()
      - grant abilities.cold_read to ann
      - expect (boons_for(ann, [sway]).dice for each in 1..3) == [0, 2, 0] and ann.stress == 1
      - end score
      - expect uses_left(ann.abilities.cold_read) == 1
  - name: a scoundrel's ability can change the crew's payoff
    steps:
      - let ours = new crew(coin=0)
      - let ann = new character()
      - grant abilities.good_name to ann
      - payoff(4, 0)
      - begin_downtime()
      - expect [ours.coin, ours.rep, ann.activities_left] == [5, 3, 3]
  - name: a crew's ability makes a bad engagement roll a mixed one
    dice: [2]
    steps:
      - grant crew_abilities.night_work to new crew()
      - let ann = new character()
      - expect start_score(stealth) == risky and boons_for(ann, [prowl, any_action]).effect == 1
  - name: an item counts while it is carried
    steps:
      - let ann = new character()
      - ann.produce(items.lucky_charm)
      - expect ann.stress_limit == 10 and boons_for(ann, [resistance]).dice == 1
      - choose_load(ann)
      - expect ann.stress_limit == 9
