types:
  part_played: idle | active | most_valuable
  tally:
    fields:
      previous: int
      won: int
      extra: int
      total: int
  tracking_sheet:
    fields:
      hero: character
      hours: number
      gold: tally
      credits: tally

catalogs:
  statuses:
    entries:
      playing:
        shown: false
        text: Is taking part in a sequence.
        source: Section 69
        state:
          previous_gold: {type: int, default: 0}
          previous_credits: {type: int, default: 0}
        triggers:
          - when: started sequence
            source: Sections 60 and 68
            steps:
              - eat_or_go_hungry(holder)
              - feel_the_weight(holder)

procedures:
  start_sequence:
    group: Adventures
    text: Begins an adventure. Do this before its first fight.
    source: Sections 53 and 69
    params:
      party: list of character
      name: {type: text, default: A sequence}
    steps:
      - must_be_able_to_begin(party)
      - universe.began = now
      - universe.sequence_name = name
      - universe.points_won = 0
      - universe.occurrences = []
      - for: hero
        in: party
        do:
          - hero.credits_won = 0
          - grant statuses.playing(previous_gold=hero.gold, previous_credits=hero.credits) to hero for 1 sequence
      - start sequence
      - begin_moment()

  end_sequence:
    group: Adventures
    text: Does the sums, lets everybody recover, and grants levels and powers. Gives each player's tracking sheet.
    source: Section 53
    params:
      party: list of character
      hours: {type: number, default: (now - (universe.began or now)) / 1 hour}
    gives: list of tracking_sheet
    steps:
      - require: universe.began != none and all(hero.has(statuses.playing) for hero in party)
        else: Start a sequence for these characters first.
      - must_have_no_open_fight()
      - require: hours >= 0
        else: The hours played cannot be fewer than 0.
      - let players = party where not it.has(statuses.retired)
      - grant_boons(players)
      - let tracked = (total_up(hero, hours) for hero in players)
      - gain_universe_points(round(1d20 * 30 * hours))
      - universe.hours_played += hours
      - universe.began = none
      - end sequence
      - for: hero
        in: players
        do: advance(hero)
      - return tracked

  must_be_able_to_begin:
    source: Sections 43 and 53
    params:
      party: list of character
    steps:
      - require: universe.began == none
        else: A sequence is being played. End it first.
      - for: hero
        in: party
        do:
          - require: not hero.has(statuses.retired)
            else: ${hero.name} is retired, and cannot play.

  must_have_no_open_fight:
    source: Section 53
    steps:
      - require: len(every(conflict)) == 0
        else: A fight is still open. Finish it first, or call it off.

  must_be_able_to_play_through:
    text: A rule that plays a whole sequence asks this first, so that it is not refused after all its questions.
    source: Section 53
    params:
      party: {type: list of character, default: []}
    steps:
      - must_be_able_to_begin(party)
      - must_have_no_open_fight()
      - for: hero
        in: party
        do:
          - must_be_able_to_shop(hero)
          - require: not hero.has(statuses.double) and not hero.has(statuses.summoned)
            else: ${hero.name} will blink out, and cannot play a whole sequence.

  grant_boons:
    source: Sections 41 and 54
    params:
      party: list of character
    steps:
      - for: hero
        in: party
        do:
          - ask: part
            text: What part did ${hero.name} play?
            type: part_played
            default: active if hero.alive else idle
          - if: part != idle
            then: award_credits(hero, taking_an_active_part)
          - if: part == most_valuable
            then: award_credits(hero, being_most_valuable)

  total_up:
    name: Extra gold and credits
    text: Adds the extra gold and credits for the hours played. The dead get the gold, but no bonus.
    source: Sections 40, 40a, 41 and 47
    params:
      hero: character
      hours: number
    gives: tracking_sheet
    steps:
      - let before = hero.statuses.playing
      - let found = round(hours * 1d20)
      - let bonus = bonus_credits(hero.credits_won, hours) if hero.alive else 0
      - let gold = add_up(before.previous_gold, hero.gold, found)
      - let credits = add_up(before.previous_credits, hero.credits, bonus)
      - hero.gold = gold.total
      - hero.credits = credits.total
      - hero.hours_played += hours
      - say: ${hero.name} picks up ${found} gold along the way, and earns a bonus of ${bonus} credits.
      - say: ${hero.name} began with ${gold.previous} gold and ${credits.previous} credits,
          and now has ${gold.total} gold and ${credits.total} credits.
      - return tracking_sheet(hero=hero, hours=hours, gold=gold, credits=credits)

  add_up:
    source: Section 69
    params:
      previous: int
      present: int
      extra: int
    value: tally(previous=previous, won=present - previous, extra=extra, total=present + extra)

  gain_gold:
    group: Characters
    source: Section 48
    params:
      hero: creature
      amount: int
    steps:
      - hero.gold += amount
      - say: ${hero.name} gains ${amount} gold pieces.

examples:
  - name: 500 credits in three hours come to 875
    dice: [8, 10]
    answers: [idle]
    steps:
      - let hero = new character(credits=1000)
      - start_sequence([hero])
      - gain_credits(hero, 500)
      - gain_gold(hero, 30)
      - note_occurrence("A troll is put to flight.")
      - wait 3 hours
      - let tracked = end_sequence([hero])[0]
      - expect tracked.credits == tally(previous=1000, won=500, extra=375, total=1875)
      - expect tracked.gold == tally(previous=0, won=30, extra=24, total=54)
      - expect hero.hours_played == 3 and universe.hours_played == 3
      - expect universe.points == 900 and len(universe.occurrences) == 1
  - name: 1000 credits in 11.33 hours come to 3833, and bring a level and a power
    answers: [idle]
    steps:
      - let hero = new character(credits=7000)
      - start_sequence([hero])
      - gain_credits(hero, 1000)
      - end_sequence([hero], hours=11.33)
      - expect [hero.credits, hero.level, len(hero.powers)] == [10833, 2, 1]
  - name: the most valuable player earns both boons, which count towards the bonus
    dice: [10, 10, 1, 1]
    answers: [most_valuable]
    steps:
      - let hero = new character()
      - start_sequence([hero])
      - end_sequence([hero], hours=2)
      - expect hero.credits == 300
  - name: a rule that plays a whole sequence is refused before it throws or asks anything
    dice: []
    steps:
      - let hero = new character(SP=15)
      - let battle = start_fight([hero], [new monster(score=5)])
      - refused: demo()
        because: still open
      - call_off_fight(battle)
      - start_sequence([hero])
      - refused: campaign(1)
        because: being played
      - refused: play_sequence([hero])
        because: being played
  - name: sequences begin and end in turn
    steps:
      - let hero = new character()
      - refused: end_sequence([hero])
        because: Start a sequence
      - start_sequence([hero])
      - refused: start_sequence([hero])
        because: End it first
  - name: a whole sequence is not for a double, nor for one who is playing already
    steps:
      - let hero = new character()
      - let twin = new character()
      - grant statuses.double(original=hero) to twin for 5 minutes
      - refused: play_sequence([hero, twin])
        because: blink out
      - grant statuses.playing to hero
      - refused: must_be_able_to_play_through([hero])
        because: before or after a sequence
