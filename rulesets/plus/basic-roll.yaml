# The Gamemaster's Guide never states the basic roll. It calls MINUS its reverse, so these rulings mirror MINUS.

types:
  outcome: toxic | failure | success
  rolled:
    fields:
      total: int
      toxic: {type: bool, default: false}

procedures:
  attempt:
    group: Rolls
    text: Rolls a rating, which must meet or beat the referee's target.
    source: MINUS reversed
    origin: ruling
    params:
      dice: number
      target: int
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
      luck: {type: int, default: 0}
    gives: outcome
    value: judge(roll_rating(dice, bonus, penalty, luck), target)

  judge:
    text: A Toxic roll fails, whatever the target.
    source: MINUS reversed
    origin: ruling
    params:
      result: rolled
      target: int
    gives: outcome
    steps:
      - if: result.toxic
        then: return toxic
      - say: The roll comes to ${result.total}, and needed ${target}.
      - return success if result.total >= target else failure

  roll_rating:
    name: Rating
    text: The roll that this table plays with, basic or X.
    source: Variations
    params: &rating
      dice: number
      bonus: {type: int, default: 0}
      penalty: {type: int, default: 0}
      luck: {type: int, default: 0}
    steps:
      - if: options.plus_x
        then: return x_roll(dice, bonus, penalty, luck)
      - return basic_roll(dice, bonus, penalty, luck)

  basic_roll:
    group: Rolls
    text: Adds up the dice, takes off Trash, then adds Fate and Luck.
    source: MINUS reversed
    origin: ruling
    params: *rating
    steps:
      - let kept = first_throw(dice, bonus, penalty)
      - if: is_toxic(kept, 1)
        then:
          - say: Nothing but 1s. The roll is Toxic.
          - return rolled(total=sum(kept), toxic=true)
      - let fate = fate_dice(kept, 1)
      - let trash = sum(kept) - after_trash(sum(kept), len(kept where it == 1))
      - let fated = throw_fate(fate)
      - let lucky = sum(luck_dice(luck))
      - let total = sum(kept) - trash + fated + lucky
      - tell_sum(sum(kept), -trash, fated, lucky)
      - return rolled(total=total)

  tell_sum:
    text: Says how a total came about, unless it is just the dice.
    source: Variations
    params: {dice: int, trash: int, fate: int, luck: int}
    steps:
      - if: trash != 0 or fate != 0 or luck != 0
        then:
          - say: That is ${dice}${term(trash, "Trash")}${term(fate, "Fate")}${term(luck, "Luck")}
              = ${dice + trash + fate + luck}.

  term:
    source: Variations
    params: {amount: int, reason: text}
    steps:
      - return "" if amount == 0 else " ${'+' if amount > 0 else '-'} ${abs(amount)} for ${reason}"

  dice_in_words:
    source: Creatures
    params: {dice: number}
    steps:
      - return "1d3" if dice == 1/2 else "1 die" if dice == 1 else "${dice} dice"

  must_be_a_rating:
    source: Variations
    params: {dice: number}
    steps:
      - require: dice == 1/2 or (dice == floor(dice) and dice >= 1 and dice <= 6)
        else: A rating is 1 to 6 whole dice, or 1/2 for 1d3, and ${dice} is neither.

  must_be_numbers_of_dice:
    source: Variations
    params: {bonus: int, penalty: int}
    steps:
      - require: bonus >= 0 and penalty >= 0
        else: Bonus and Penalty are numbers of dice, 0 or more.

  first_throw:
    name: Rating dice
    text: >-
      Throws a rating with its Bonus or Penalty dice, and keeps as many as the rating: the best for a Bonus,
      the worst for a Penalty. Half a die is 1d3.
    source: Variations
    params:
      dice: number
      bonus: int
      penalty: int
    steps:
      - must_be_a_rating(dice)
      - let count = ceil(dice)
      - let sides = 3 if dice == 1/2 else 6
      - let extra = net_bonus(bonus, penalty)
      - if: extra == 0
        then: return faces((count)d(sides))
      - if: extra > 0
        then: return faces((count + extra)d(sides)kh(count))
      - return faces((count - extra)d(sides)kl(count))

  net_bonus:
    text: Bonus and Penalty dice cancel one for one.
    source: Variations
    origin: ruling
    params:
      bonus: int
      penalty: int
    steps:
      - must_be_numbers_of_dice(bonus, penalty)
      - return bonus - penalty

  is_toxic:
    text: Two or more dice that all show the Trash face.
    source: Variations, MINUS
    params:
      kept: list of int
      trash: int
    value: len(kept) > 1 and all(face == trash for face in kept)

  after_trash:
    name: Trash (each 1 again)
    text: Each 1 is thrown again and taken off the total, and again for as long as it shows 1.
    source: MINUS reversed
    origin: ruling
    params:
      total: int
      ones: int
    steps:
      - while: ones > 0
        do:
          - let face = 1d6
          - total -= face
          - if: face != 1
            then: ones -= 1
      - return total

  fate_dice:
    text: Each set of matching dice earns Fate dice, unless they are Trash.
    source: Variations, Fate Variant
    origin: ruling
    params:
      kept: list of int
      trash: int
    steps:
      - let earned = 0
      - for: shown
        in: unique(kept)
        do:
          - let alike = len(kept where it == shown)
          - if: alike > 1 and shown != trash
            then: earned += fate_for_set(alike)
      - return earned

  throw_fate:
    name: Fate
    source: Variations, Fate Variant
    params: {count: int}
    steps:
      - require: count >= 0
        else: Fate is a number of dice, 0 or more.
      - return (count)d6

  fate_for_set:
    text: In the variant, a set earns one Fate die fewer than it has dice.
    source: Variations, Fate Variant
    params:
      alike: int
    value: alike - 1 if options.fate_variant else standard_fate(alike)

  standard_fate:
    text: The variant is the weaker rule, so the standard one gives a Fate die for every die of the set.
    source: Variations, Fate Variant
    origin: ruling
    params:
      alike: int
    value: alike

  luck_dice:
    name: Luck
    text: The book throws Luck dice apart from the rest. We take it that they are never Trash and never match.
    source: Variations, MINUS
    origin: ruling
    params:
      luck: int
    steps:
      - require: luck >= 0
        else: Luck is a number of dice, 0 or more.
      - return faces((luck)d6)

examples:
  - name: a roll must meet its target
    dice: [2, 3, 5, 2, 3, 5]
    steps:
      - expect attempt(3, 10) == success
      - expect attempt(3, 11) == failure
  - name: a Bonus keeps the best dice, a Penalty the worst, and they cancel
    dice: [2, 6, 4, 2, 6, 4, 2, 6]
    steps:
      - expect basic_roll(2, bonus=1).total == 10
      - expect basic_roll(2, penalty=1).total == 6
      - expect basic_roll(2, bonus=2, penalty=2).total == 8
  - name: Trash is thrown again and taken off, and 1s chain
    dice: [6, 5, 1, 1, 3]
    steps:
      - expect basic_roll(3).total == 12 - 1 - 3
  - name: matching 1s are Trash and not Fate
    dice: [6, 1, 1, 2, 3]
    steps:
      - expect basic_roll(3).total == 8 - 2 - 3
  - name: all 1s is Toxic, but not on one die
    dice: [1, 1, 1, 4]
    steps:
      - expect attempt(2, 1, luck=1) == toxic
      - expect basic_roll(1) == rolled(total=-3)
  - name: Fate dice are added once, after Trash and before Luck
    dice: [4, 4, 1, 2, 5, 5, 1]
    steps:
      - expect basic_roll(3, luck=1).total == 9 - 2 + 10 + 1
  - name: every matching die earns a Fate die
    steps:
      - expect fate_dice([5, 5, 3, 3, 3, 2], 1) == 5
  - name: in the Fate variant a pair earns one die, a triple two and four alike three
    options: {fate_variant: true}
    dice: [4, 4, 6]
    steps:
      - expect fate_dice([4, 4], 1) == 1
      - expect fate_dice([4, 4, 4], 1) == 2
      - expect fate_dice([4, 4, 4, 4], 1) == 3
      - expect basic_roll(2).total == 14
  - name: a roll that the game does not have is refused
    steps:
      - refused: basic_roll(7)
        because: 1 to 6
      - refused: basic_roll(3/2)
        because: 1 to 6
      - refused: basic_roll(2, penalty=-1)
        because: 0 or more
      - refused: luck_dice(-1)
        because: 0 or more
  - name: Fate is never fewer than 0 dice
    steps:
      - refused: throw_fate(-1)
        because: 0 or more
