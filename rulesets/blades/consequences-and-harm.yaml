types:
  consequence: harm | complication | reduced_effect | worse_position | lost_opportunity
  harm_level: lesser < moderate < severe < fatal
  response: take_it | resist | use_armor | use_special_armor | call_for_protection
  trouble: only_the_story | a_clock | the_heat | a_faction

tables:
  harm_track:
    source: Harm
    columns: {level: harm_level, spaces: int}
    rows:
      1: [lesser, 2]
      2: [moderate, 2]
      3: [severe, 1]

catalogs:
  harms:
    name: Harm
    source: Harm
    held_by: character
    named_by: name
    state: {name: text, level: harm_level}
    entries:
      injury: {stack: separate}

  losses:
    name: Permanent losses
    source: Harm
    held_by: character
    named_by: name
    state: {name: text}
    entries:
      loss: {stack: separate}

procedures:
  inflict:
    name: Inflict a consequence
    group: The score
    text: For a bargain's price, or a threat that comes before any roll. The player may resist it.
    source: Consequences and Harm
    params:
      who: character
      cost: {name: Consequence, type: consequence, default: harm}
      level: {type: int, from: 1..4, default: 2, text: "1 is lesser, 2 moderate, 3 severe, and 4 fatal."}
    steps:
      - must_be_present(who)
      - suffer(who, cost, level)

  suffer:
    shown: false
    text: Lets the player soften a consequence, and deals what is left. Gives whether any was.
    source: Consequences and Harm; Protect
    params:
      who: character
      cost: consequence
      level: int
      daring: {type: bool, default: false}
    gives: bool
    steps:
      - let has_levels = cost in [harm, complication]
      - let faced = soften(who, threat=consequence_in_words(cost, level), level=level if has_levels else 1,
          usual=prowess if cost == harm else insight, daring=daring)
      - if: faced.level == 0
        then: return false
      - match: cost
        cases:
          harm:
            - {ask: words, text: "What is ${faced.who.name}'s level ${faced.level} harm?", type: text, default: Wounded}
            - take_harm(faced.who, faced.level, words)
          complication: complicate(min(faced.level, 3))
          else:
            - say: ${faced.who.name} suffers ${consequence_in_words(cost, level)}.
      - return true

  consequence_in_words:
    source: Consequences and Harm
    params: {cost: consequence, level: int}
    value: >-
      [harm to "level ${level} harm", complication to "a level ${level} complication", reduced_effect to "reduced effect",
      worse_position to "a worse position", lost_opportunity to "a lost opportunity"][cost]

  complicate:
    text: Ticks a clock by its level, or adds 1 less than that in heat, or costs 1 status.
    source: Complication
    params: {level: int}
    steps:
      - let has_crew = crew_in_play() != none
      - let places = [only_the_story] as list of trouble
      - places += [a_clock] if len(open_clocks()) > 0 else []
      - places += [the_heat] if has_crew and level > 1 else []
      - places += [a_faction] if has_crew else []
      - {ask: place, text: "What does the complication touch?", from: places, default: only_the_story}
      - match: place
        cases:
          only_the_story:
            - say: Things get complicated.
          a_clock:
            - {ask: danger, text: "Which clock?", from: open_clocks(), default: "open_clocks()[0]"}
            - tick(danger, level)
          the_heat: add_heat(level - 1)
          a_faction: change_status(name_a_faction("Which faction is offended?", "The Watch"), -1)

  take_harm:
    text: Harm goes in the first row with room, from its own level up.
    source: Harm; Death
    params: {who: character, level: int, words: text}
    steps:
      - who.healing = 0
      - for: height
        in: (each for each in 1..3 if each >= level)
        do:
          - let row = harm_track(height)
          - if: len(who.harms where it.level == row.level) < row.spaces
            then:
              - grant harms.injury(name=words, level=row.level) to who
              - return
      - if: level <= 3
        then:
          - {ask: survives, text: "There is no room for more harm. Does ${who.name} live through it?", default: true}
          - if: survives
            then:
              - {ask: words_for_loss, text: "What is lost for good?", type: text, default: Maimed}
              - grant losses.loss(name=words_for_loss) to who
              - return
      - who.career = dead
      - say: ${who.name} dies.

  hampering:
    text: The levels of harm whose penalties count against a roll.
    source: Harm; Tough as nails
    params: {who: character}
    gives: list of harm_level
    steps:
      - let is_tough = who.has(abilities.tough_as_nails)
      - let felt = who.harms where it.level > lesser or not is_tough
      - if: len(felt) == 0
        then: return []
      - ask: hindrances
        text: Which harm gets in ${who.name}'s way?
        from: felt
        count: 0..len(felt)
        detail: ${it.level}
        default: felt
      - return (each.level - (1 if is_tough else 0) for each in hindrances)

examples:
  - name: harm moves up from a full row, and past the top is a catastrophe
    answers: [yes, One eye, no]
    steps:
      - let ann = new character(healing=2)
      - for: each
        in: 1..6
        do: take_harm(ann, 1, "Battered")
      - expect (each.level for each in ann.harms) == [lesser, lesser, moderate, moderate, severe]
      - expect ann.healing == 0 and ann.losses.loss.name == "One eye"
      - take_harm(ann, 3, "Impaled")
      - expect ann.career == dead
  - name: fatal harm that is not resisted kills
    steps:
      - let ann = new character()
      - inflict(ann, harm, 4)
      - expect ann.career == dead
  - name: Tough as Nails makes each penalty a level lighter
    steps:
      - let ann = new character()
      - grant abilities.tough_as_nails to ann
      - take_harm(ann, 1, "Drained")
      - take_harm(ann, 3, "Broken leg")
      - expect hampering(ann) == [moderate]
  - name: a serious complication is three ticks or 2 heat
    answers: [a clock, Alert, the heat, a faction, The Watch, 3]
    steps:
      - let ours = new crew()
      - let alert = start_clock("Alert", 6)
      - for: each
        in: 1..3
        do: complicate(3)
      - expect alert.filled == 3 and ours.heat == 2 and ours.status.values == [-1]
