format: 1
id: keep-homebrew
extends: keep.yaml

catalogs:
  gifts:
    entries:
      great_mending: {based_on: mending, price: 9}
      ward: {patch: true, price: 4}
tables:
  hoard: {remove: true}
  mood: {replace: true, roll: 1d2, rows: {1: sour, 2: glad}}

examples:
  - name: the pack's entries work
    steps:
      - grant gifts.great_mending to ogre
      - wait 2 hours
      - expect ogre.might == 17 and gifts.ward.price == 4 and mood(2) == "glad"
