format: 1
id: keep-trials
extends: keep.yaml

catalogs:
  gifts:
    entries:
      brawn: {modifies: [{field: might, add: 4}]}

procedures:
  leap:
    steps:
      - {require: 1d4 > 1, else: Too far.}
      - return 1
  duel:
    params: {gift: gifts}
    gives: won | lost
    steps:
      - let hero = new being(might=10)
      - grant gift to hero
      - hurt(hero, 1d4)
      # A blow of 1d4 + 1 under "grim" leaves 5 to 8; a ward adds 2, and brawn 4.
      - return won if hero.might >= 9 else lost

examples:
  - name: a wrong sum
    dice: [2]
    steps:
      - expect 1d4 == 3
