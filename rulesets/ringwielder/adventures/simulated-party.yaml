# The book leaves the adventure to the Universe. This stand-in lets a party play unattended.
types:
  occurrence: monsters | hazard | hidden_door | good_deed | treasure | climb | quarrel

tables:
  occurrence_chart:
    source: Section 15
    origin: ruling
    roll: 1d20
    gives: occurrence
    rows:
      1-6: monsters
      7-8: hazard
      9-10: hidden_door
      11-16: good_deed
      17-18: treasure
      19: climb
      20: quarrel
  wandering_monsters:
    source: Section 50
    origin: ruling
    roll: 1d10
    columns:
      name: text
      kinds: list of creature_kind
      fight: attack_kind
    rows:
      1-2: [A troll, [mutant], physical]
      3: [A security robot, [robot], weapon]
      4: [A harpy, [mutant, bird], physical]
      5: [A wild dog, [dog], physical]
      6: [A giant wasp, [mutant, insect], physical]
      7: [A vampire, [vampire, sentient], mental]
      8: [A werewolf, [werewolf], physical]
      9: [A strangling vine, [plant], physical]
      10: [A ghost, [ethereal], mental]

procedures:
  campaign:
    text: A new party plays so many sequences. Gives the party.
    source: Section 53
    origin: ruling
    params:
      sequences: {type: int, default: 10}
      players: {type: int, default: 3, from: 1..6}
    gives: list of character
    steps:
      - must_be_able_to_play_through()
      - let names = ["Starchild", "Vega", "Merlin", "Lyra", "Rigel", "Nova"]
      - let party = (create_character(name) for name in names[0:players])
      - for: each
        in: 1..sequences
        do: play_sequence(party where not it.has(statuses.retired))
      - return party

  play_sequence:
    text: The party shops, meets 8 to 18 occurrences a quarter of an hour apart, and does its sums.
    source: Sections 15 and 53
    origin: ruling
    params:
      party: list of character
    gives: list of tracking_sheet
    steps:
      - must_be_able_to_play_through(party)
      - for: hero
        in: party
        do: stock_up(hero)
      - start_sequence(party)
      - let leader = choose_leader(party)
      - for: each
        in: 1..(2d6 + 6)
        do:
          - wait 7 minutes
          - let able = unique([leader] + party) where it.can_act
          - if: len(able) > 0
            then: meet_occurrence(able, occurrence_chart())
          - wait 8 minutes
          - for: hero
            in: party
            do: try_something(hero)
          - move_on()
      - return end_sequence(party)

  stock_up:
    text: Buys the plain kit, and one thing more if there is gold to spare.
    source: Section 60
    origin: ruling
    params:
      hero: character
    steps:
      - let merchant_due = not hero.has(statuses.stocked_up)
      - go_shopping(hero)
      - let extras = equipment where it.sold == always and it.cost <= hero.gold / 2 and not hero.has(it) and can_buy(hero, it)
      - if: merchant_due and len(extras) > 0
        then: buy(hero, pick(extras))

  meet_occurrence:
    source: Section 15
    origin: ruling
    params:
      party: list of character
      what: occurrence
    steps:
      - require: len(party) > 0
        else: There is nobody to meet it.
      - let hero = pick(party)
      - match: what
        cases:
          monsters: meet_wandering_monsters(party)
          hazard:
            - note_occurrence("${hero.name} ignores a warning sign.")
            - cross_hazard(hero, new hazard(against=RI if 1d2 == 1 else PI))
          hidden_door: search_dead_end(party)
          good_deed:
            - note_occurrence("${hero.name} finds a way to be useful.")
            - award_credits(hero, pick(deed - [defeating_a_foe, taking_an_active_part, being_most_valuable, harming_an_innocent]))
          treasure:
            - note_occurrence("${hero.name} finds a purse.")
            - gain_gold(hero, 1d20 * 5)
          climb:
            - note_occurrence("A mountain stands in the way.")
            - if: options.weight_factor
              then: inspect_load(hero)
            - for: climber
              in: party
              do: climb_mountain(climber)
          quarrel:
            - note_occurrence("Tempers fray.")
            - let rivals = party where it != hero and it.has_ring and not dreads(hero, [it])
            - if: hero.has_ring and len(rivals) > 0
              then: quarrel(hero, pick(rivals))

  meet_wandering_monsters:
    source: Sections 34 and 46
    origin: ruling
    params:
      party: list of character
    steps:
      # Checked before anything is asked, since no answer could mend these.
      - require: len(party) > 0
        else: There is nobody to meet them.
      - for: hero
        in: party
        do:
          - require: hero.standing and not is_enlisted(hero)
            else: ${hero.name} is down, or in a fight already.
      - require: len(unique(party)) == len(party)
        else: Somebody is in the party twice.
      - let sort = wandering_monsters()
      - note_occurrence("${sort.name} attacks.")
      - let enemies = [meet_monster(party, sort.name, ability_dice_for(party), sort.kinds)]
      - if: 1d6 == 6
        then: enemies += [meet_monster(party, "Its mate", 1, sort.kinds)]
      - if: options.monster_powers and 1d6 == 6
        then: empower_monster(enemies[0], pick(powers where can_grant(it, enemies[0])))
      - fight(party, enemies, sort.fight)

  search_dead_end:
    source: Section 51
    origin: ruling
    params:
      party: list of character
    steps:
      - note_occurrence("The corridor ends in a blank wall.")
      - let wall = new hiding_place(name="the wall", has_door=1d2 == 1)
      - for: searcher
        in: sorted(party by -it.IN)[0:2]
        do:
          - if: not wall.found and search_for_door(searcher, wall)
            then: award_credits(searcher, solving_a_puzzle)
      - remove wall

  try_something:
    text: Now and then a character uses a power, or a piece of equipment, outside a fight.
    source: Section 52
    origin: ruling
    params:
      hero: character
    steps:
      - if: hero.can_act and 1d4 == 1
        then:
          - let choices = actions(hero, explore)
          - if: len(choices) > 0
            then: use(pick(choices))

  move_on:
    text: The party leaves its foes and hazards behind.
    source: Section 16
    origin: ruling
    steps:
      - for: foe
        in: every(monster) where not it.friendly
        do: take_out_of_play(foe)
      - remove every(hazard)

examples:
  - name: a party that cannot fight is refused before anything is thrown or asked
    dice: []
    steps:
      - let hero = new character(SP=15)
      - refused: meet_wandering_monsters([hero, hero])
        because: twice
      - start_fight([hero], [new monster(score=5)])
      - refused: meet_wandering_monsters([hero])
        because: in a fight already
  - name: an empty party meets nothing and throws nothing
    options: {body_attack: true}
    dice: []
    steps:
      - refused: meet_occurrence([], treasure)
        because: nobody
      - refused: share_out([])
        because: needs somebody
      - expect after_dizziness([], 4) == 4
  - name: a fight whose foes are left behind can be finished
    steps:
      - let battle = start_fight([new character()], [new monster(score=5)])
      - move_on()
      - fight_turn(battle)
      - expect finish_fight(battle) == won
  - name: every kind of occurrence is noted on the Universe's sheet
    options: {weight_factor: true}
    steps:
      - let party = [new character(), new character()]
      - for: each
        in: reversed(occurrence)
        do: meet_occurrence(party, each)
      - expect len(universe.occurrences) == 7
  - name: ten sequences take 20 hours or more
    options: {monster_powers: true}
    steps:
      - let party = campaign(10)
      - expect universe.hours_played >= 20
      - expect all(hero.hours_played == universe.hours_played for hero in party)
      - expect all(hero.level == wisdom_level(hero.credits) for hero in party)
  - name: tempers come to nothing without two rings
    seed: 1
    steps:
      - meet_occurrence([new character(), new character(has_ring=false)], quarrel)
      - expect now == 0 seconds and len(universe.occurrences) == 1
