sheets:
  hiding_place:
    text: Somewhere that a hidden door might be.
    source: Section 51
    fields:
      name: {type: text, default: the room}
      has_door: {type: bool, default: false, secret: true}
      found: {type: bool, default: false}
      searchers: {type: list of creature, default: []}

tables:
  hidden_door_chart:
    text: The row printed as 16-19 is read as 18-19, and scores off the chart take the nearest row.
    source: Section 55-2
    gives: int
    outside: clamp
    rows:
      5: 18
      6: 17
      7: 16
      8: 15
      9: 14
      10: 13
      11: 12
      12: 11
      13: 10
      14: 9
      15-17: 8
      18-19: 7
      20: 6

procedures:
  hidden_door_target:
    text: The least that a d20 must show to find a hidden door.
    source: Section 55-2
    params:
      intelligence: int
    value: hidden_door_chart(intelligence)

  search_for_door:
    group: Adventures
    text: Two characters may try once each. Gives whether a door is found.
    source: Section 51
    params:
      hero: creature
      place: hiding_place
    gives: bool
    steps:
      - require: hero not in place.searchers and len(place.searchers) < 2
        else: Two characters may search ${place.name}, once each.
      - place.searchers += [hero]
      - if: throw_for_door(hero, place)
        then: place.found = true
      - say: ${hero.name} finds ${"a" if place.found else "no"} hidden door.
      - return place.found

  throw_for_door:
    name: Hidden door
    text: The die is thrown even where there is no door, so that the players cannot tell.
    source: Section 51
    secret: true
    params:
      hero: creature
      place: hiding_place
    steps:
      - let lowest = hidden_door_target(hero.IN)
      - say: ${hero.name} would find a door on ${lowest} or more.
      - return 1d20 >= lowest and place.has_door

examples:
  - name: the hidden door chart
    steps:
      - expect (hidden_door_target(score) for score in 4..20) == [18, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 8, 8, 7, 7, 6]
  - name: the first searcher misses the door, the second finds it, and a third may not try
    dice: [12, 13]
    steps:
      - let room = new hiding_place(has_door=true)
      - let hero = new character(IN=10)
      - expect not search_for_door(hero, room)
      - refused: search_for_door(hero, room)
        because: once each
      - expect search_for_door(new character(IN=10), room)
      - refused: search_for_door(new character(), room)
  - name: where there is no door the die is still thrown
    dice: [20]
    steps:
      - expect not search_for_door(new character(), new hiding_place())
