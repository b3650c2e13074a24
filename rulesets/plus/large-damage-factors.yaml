catalogs:
  impacts:
    text: Crashes, blasts and other bludgeons. Where dice or multiplier is a range, the referee chooses.
    source: Large Damage Factors, Impact
    fields:
      dice: range
      bonus: {type: int, default: 0}
      multiplier: range
      per_20_mph: {type: bool, default: false}
    entries:
      compact_car: {name: Compact car, dice: 3, bonus: 1, multiplier: 2, per_20_mph: true}
      minivan: {name: Minivan, dice: 4, multiplier: 3, per_20_mph: true}
      pickup: {name: Pickup, dice: 4, bonus: 2, multiplier: 3, per_20_mph: true}
      sedan: {name: Sedan, dice: 3, multiplier: 2, per_20_mph: true}
      station_wagon: {name: Station wagon, dice: 3, bonus: 2, multiplier: 3, per_20_mph: true}
      bomb: {name: Bomb, dice: 3-6, multiplier: 2-5}
      bus: {name: Cross-country bus, dice: 4, bonus: 2, multiplier: 4, per_20_mph: true}
      dynamite: {name: Stick of dynamite, dice: 3, bonus: 1, multiplier: 4}
      electric_iron: {name: Electric iron, dice: 3, multiplier: 2}
      grenade: {name: Grenade, dice: 3, multiplier: 3}
      laser: {name: Laser, dice: 3-5, multiplier: 2-5}
      eighteen_wheeler: {name: 18-wheeler, dice: 2, bonus: 2, multiplier: 5, per_20_mph: true}
      delivery_truck: {name: Delivery truck, dice: 3, bonus: 1, multiplier: 4, per_20_mph: true}
      welding_torch: {name: Welding torch, dice: 3, bonus: 2, multiplier: 4}

  burns:
    text: Sources of heat.
    source: Large Damage Factors, Burn
    fields:
      dice: int
      bonus: {type: int, default: 0}
      multiplier: int
    entries:
      barbeque: {name: Barbeque, dice: 3, multiplier: 2}
      blowtorch: {name: Blowtorch, dice: 3, bonus: 2, multiplier: 3}
      candle: {name: Candle, dice: 2, bonus: 2, multiplier: 1}
      fireplace: {name: Fireplace, dice: 3, bonus: 2, multiplier: 4}
      kiln: {name: Kiln, dice: 4, multiplier: 6}
      match: {name: Match, dice: 2, multiplier: 1}

procedures:
  impact:
    text: Rolls the damage of an impact. Speed counts only for vehicles.
    source: Large Damage Factors, Impact
    params:
      cause: impacts
      mph: {type: int, default: 20}
    steps:
      - require: cause.per_20_mph or mph == 20
        else: ${cause.name} does the same damage at any speed, so leave that out.
      - let dice = choose_figure(cause.dice, "How many dice for the ${cause.name}?")
      - let multiplier = choose_figure(cause.multiplier, "What multiplier for the ${cause.name}?")
      - return large_damage(dice, cause.bonus, multiplier * speed_steps(mph))

  burn:
    text: Rolls the damage of a burn.
    source: Large Damage Factors, Burn
    params:
      cause: burns
    value: large_damage(cause.dice, cause.bonus, cause.multiplier)

  large_damage:
    text: The best dice are added and multiplied. Trash, Fate and Toxic belong to attempts, and not to damage.
    source: Large Damage Factors
    origin: ruling
    params:
      dice: int
      bonus: int
      multiplier: int
    steps:
      - require: dice >= 0
        else: Damage takes 0 or more dice.
      - let total = (dice + bonus)d6kh(dice) if bonus > 0 else (dice)d6
      - say: The dice come to ${total}, times ${multiplier}.
      - return total * multiplier

  speed_steps:
    text: A vehicle's multiplier counts once for each 20 MPH, or part of it.
    source: Large Damage Factors, Impact
    origin: ruling
    params:
      mph: int
    steps:
      - require: mph >= 0
        else: Speed is 0 or more.
      - return ceil(mph / 20)

  choose_figure:
    text: Asks the referee, where the book gives a range.
    source: Large Damage Factors, Impact
    params:
      figures: range
      question: text
    steps:
      - require: len(figures) > 0
        else: There is no figure to choose. Put the lower one first.
      - if: len(figures) == 1
        then: return min(figures)
      - ask: figure
        text: ${question} (${min(figures)} to ${max(figures)})
        type: int
        default: min(figures)
      - require: figure in figures
        else: Choose from ${min(figures)} to ${max(figures)}.
      - return figure

examples:
  - name: a sedan at 40 MPH deals 3d6 times 4, and at 41 times 6
    dice: [2, 3, 5, 2, 3, 5]
    steps:
      - expect impact(sedan, mph=40) == 40
      - expect impact(sedan, mph=41) == 60
  - name: dynamite keeps the best three of four dice
    dice: [1, 4, 4, 6]
    steps:
      - expect impact(dynamite) == 56
  - name: the referee sizes a bomb
    answers: [4, 5, 6]
    dice: [1, 2, 3, 4]
    steps:
      - expect impact(bomb) == 50
      - refused: impact(laser)
        because: from 3 to 5
  - name: only a vehicle has a speed
    steps:
      - refused: impact(grenade, mph=60)
        because: any speed
      - refused: impact(bus, mph=-20)
        because: 0 or more
  - name: a candle keeps the best two of four dice, and a kiln multiplies by 6
    dice: [1, 2, 5, 6, 1, 2, 3, 4]
    steps:
      - expect burn(candle) == 11
      - expect burn(kiln) == 60
  - name: an empty range has no figure to choose
    steps:
      - refused: choose_figure(3..1, "How many?")
        because: no figure
