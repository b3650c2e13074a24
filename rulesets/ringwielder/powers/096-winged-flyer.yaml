types:
  wing_kind: feathered | leathery

catalogs:
  powers:
    entries:
      winged_flyer:
        based_on: flight
        name: Winged Flyer
        number: 96
        uses: 5 minutes per sequence
        text: Wings 16 feet across, which lift the flyer's own weight and cost a point of SP.
        source: Section 52, P96
        state:
          wings: {type: wing_kind, default: feathered if 1d6 <= 3 else leathery}
          pounds: {type: int, default: 1d6 * 5}
          bears: {type: number, default: 1}
        modifies:
          - field: lift
            min: holder.weight
          - field: weight
            add: self.pounds
          - field: SP
            add: -1
            max: 19
        actions:
          fly:
            text: Gives the top speed in miles an hour, which is thrown as for Flight.
            origin: ruling
          suit_the_character:
            text: For a background that demands certain wings, or a body too small for the weight thrown.
            uses: 1
            params:
              wings: {type: wing_kind, text: "Which kind of wings?", default: self.wings}
              pounds: {type: int, text: "How heavy?", from: 0..30, default: self.pounds}
            steps:
              - self.wings = wings
              - self.pounds = pounds
              - say: ${holder.name}'s wings are ${wings}, and weigh ${pounds} pounds.

examples:
  - name: wings add weight, cost a point of SP, and lift their owner's weight for 5 minutes
    dice: [4, 2, 3]
    steps:
      - let hero = new character(SP=15, weight=160)
      - let flyer = grant powers.winged_flyer to hero
      - expect flyer.wings == leathery and hero.weight == 170 and hero.SP == 14
      - refused: flyer.fly(6 minutes)
      - expect flyer.fly(1 minute, 171) == 0
      - flyer.fly(5 minutes, 170)
      - flyer.suit_the_character(feathered, 5)
      - expect flyer.wings == feathered and hero.weight == 165
      - grant powers.speed to hero
      - expect hero.SP == 19
