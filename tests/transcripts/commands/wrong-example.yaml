format: 1
id: wrong-example
extends: tavern.yaml
examples:
  - name: a punch of 4 leaves 3
    dice: [1, 4]
    steps:
      - expect brawl() == 3
  - name: cider can be had
    answers: [cider]
    steps:
      - expect order() == "1 cider"
