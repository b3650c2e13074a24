maps:
  open_field:
    text: Flat and empty. It is in use until another map is laid out.
    origin: ruling
    gives: terrain
    rows: |
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
    legend: &legend
      ".": open
      "#": wall
      "%": rubble
      "^": lava
      "~": water
      "w": underwater
      "=": rock_face
      "l": light_cover
      "h": heavy_cover
      "c": constructed_cover

  quarry:
    text: A ledge three spaces high, above a pool, rubble and a vent of lava.
    origin: ruling
    gives: terrain
    rows: |
      ....%%....
      ...l%.....
      ......h...
      .~~..^^...
      .~~..^.c..
      ..#.......
    heights: |
      0000000123
      0000000033
      0000000033
      0000000000
      0000000000
      0000000000
    legend: *legend

  training_ground:
    text: A lane for each kind of terrain, and two with cliffs, for trying out the rules.
    origin: ruling
    gives: terrain
    rows: |
      ..^^^.....
      ##########
      ....%%....
      ##########
      .~~~~~....
      ##########
      .wwwww....
      ##########
      .=====....
      ##########
      ..........
      ##########
      ..........
    heights: |
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      0000000000
      5500550000
      0000000000
      0330010066
    legend: *legend
