tables:
  section_methods:
    source: Section 50
    roll: 1d4
    columns:
      name: text
      dwellers: text
    rows:
      1: [forest, 'natural monsters, such as griffins, boars and unicorns']
      2: [maze, 'warped monsters, such as trolls and balrogs, for higher levels only']
      3: [city, 'robots and security devices, good for beginners']
      4: [mountain, 'the worst monsters, such as dragons, and the largest treasures']

procedures:
  radiation_squares:
    text: How many squares of a map may hold radiation.
    source: Section 33
    params:
      width: int
      length: int
    value: floor(width * length / 200)

  radiation_patches:
    text: How many small patches a section without a map may hold.
    source: Section 33
    params:
      rooms: int
    value: floor(rooms / 12)

  special_items:
    text: How many special items so many rooms may hold, at one for every 25 to 50.
    source: Section 48
    params:
      rooms: int
    value: floor(rooms / 50)..floor(rooms / 25)

  usual_credits:
    text: What a character should gain in so many hours.
    source: Section 48
    params:
      hours: number
    value: round(1000 * hours / 4)..round(3000 * hours / 4)

  review_section:
    text: Gives the ways in which a design strays from the book's advice, which is never enforced.
    source: Sections 15, 33 and 48
    params:
      width: int
      length: int
      occurrences: int
      radiation: {type: int, default: 0, text: Squares of radiation.}
      gold: {type: int, default: 100}
      items: {type: int, default: 0, text: Special items.}
      rooms: {type: int, default: occurrences, text: 'Rooms and occurrences since the last special item, these included.'}
    gives: list of text
    steps:
      - let advice = [] as list of text
      - if: width not in 15..50 or length not in 25..70
        then: advice += ["A map is 15 to 50 squares wide, and 25 to 70 long."]
      - if: occurrences not in 7..20
        then: advice += ["A section has 7 to 20 occurrences."]
      - if: radiation > radiation_squares(width, length)
        then: advice += ["This map has room for ${radiation_squares(width, length)} squares of radiation."]
      - if: gold > 100
        then: advice += ["Allow the party some 100 gold for each sequence."]
      - if: items > max(special_items(max(0, rooms)))
        then: advice += ["A special item needs 25 to 50 rooms to itself."]
      - return advice

  fair_warning:
    text: Gives whether a nasty surprise may go ahead. The party must have had some sign of it, however slight.
    source: Section 17
    params:
      danger: text
    steps:
      - ask: warned
        text: Has the party had any warning of ${danger}?
        type: bool
        default: true
      - return warned

  choose_leader:
    text: Ties go to the one listed first.
    source: Sections 31 and 40a
    params:
      party: list of character
      method: {type: performance | game_time | vote, default: performance}
    gives: character
    steps:
      - require: len(party) > 0
        else: There is nobody to lead.
      - let best = max(party by it.hours_played if method == game_time else overall_performance(it))
      - let votes = [] as list of character
      - for: voter
        in: party if method == vote else []
        do:
          - ask: choice
            text: Whom does ${voter.name} want as leader?
            from: party
            by: voter
            default: best if voter.cooperates else voter
          - votes += [choice]
      - let leader = max(party by len(each for each in votes if each == it)) if method == vote else best
      - say: ${leader.name} leads.
      - return leader

examples:
  - name: room for radiation, special items and credits
    steps:
      - expect radiation_squares(30, 50) == 7 and radiation_patches(25) == 2
      - expect special_items(100) == 2..4
      - expect usual_credits(4) == 1000..3000
      - expect section_methods(3).name == "city"
  - name: a section within the advice, and one beyond all of it
    steps:
      - expect len(review_section(15, 70, 20, radiation=5, items=1, rooms=25)) == 0
      - expect len(review_section(14, 70, 21, radiation=5, gold=101, items=1)) == 5
  - name: a trap with no warning may not go ahead
    answers: [false]
    steps:
      - expect not fair_warning("the bomb")
  - name: three ways to find a leader
    answers: [Cy, Ann, Cy]
    steps:
      - let party = [new character(name="Ann", ST=18), new character(name="Bo", hours_played=9), new character(name="Cy")]
      - expect choose_leader(party).name == "Ann"
      - expect choose_leader(party, game_time).name == "Bo"
      - expect choose_leader(party, vote).name == "Cy"
  - name: fewer than no rooms hold no special item
    steps:
      - expect review_section(20, 30, 10, items=1, rooms=-30) == ["A special item needs 25 to 50 rooms to itself."]
