format: 1
id: party
title: Our party
extends: ringwielder

roster:
  mara:
    sheet: character
    name: Mara
    WP: 12
    RI: 9
    PI: 14
    ST: 16
    SP: 11
    AC: 10
    IV: 13
    IN: 15
    powers: [ape]

examples:
  - name: Mara is as her paper sheet says
    steps:
      - expect mara.ST == 16 and mara.has(powers.ape)
