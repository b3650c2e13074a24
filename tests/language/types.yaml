format: 1
id: types

types:
  outcome: won | lost
  ending: won | lost | fled
  mood: [very angry, calm]
  loot:
    fields:
      gold: int
      cursed: {type: bool, default: false}
      worth: {type: int, default: gold * 2}
  chest:
    fields:
      contents: list of loot
      lid: {type: loot or none, default: none}
sheets:
  creature:
    fields:
      foe: {type: creature or none, default: none}
      might: {type: int, default: 3}
      mood: {type: mood, default: very angry}
      chest:
        type: chest
        default:
          contents:
            - gold: 1
            - loot(gold=2, cursed=true)
  monster:
    extends: creature
    fields:
      heads: {type: int, default: 2}
procedures:
  widen:
    params: {result: outcome}
    gives: ending
    steps: return result
  shout:
    params: {words: text}
    steps: return words + "!"
  after_if:
    params: {n: int or none}
    steps:
      - if: n == none
        then: return 0
      - return n + 1
  after_require:
    params: {who: sheet}
    steps:
      - require: who is monster
        else: Monsters only.
      - return who.heads
  in_else:
    params: {who: creature}
    steps:
      - if: who is not monster
        then: return 1
        else: return who.heads
  foe_might:
    params: {who: creature}
    steps: return who.foe.might if who.foe != none else 0
  chain_length:
    params: {who: creature}
    steps:
      - let next = who.foe
      - let length = 0
      - while: next != none
        do:
          - length += next.might
          - next = next.foe
      - return length
examples:
  - name: choices
    steps:
      - expect widen(won) == won and widen(lost) in [lost, fled] and shout(widen(lost)) == "lost!"
      - expect new creature().mood == "very angry" and new creature(mood=calm).mood != "very angry"
  - name: records are equal by their fields
    steps:
      - expect loot(gold=5) == loot(gold=5, cursed=false, worth=10) and loot(gold=5) != loot(gold=6)
      - let box = new creature().chest
      - expect (x.worth for x in box.contents if x.cursed) == [4] and box.lid == none
  - name: a test narrows a type
    steps:
      - expect [after_if(none), after_if(4), after_require(new monster())] == [0, 5, 2]
      - refused: after_require(new creature())
      - expect [in_else(new creature()), in_else(new monster())] == [1, 2]
      - let hero = new creature(foe=new monster(foe=new creature()))
      - expect foe_might(hero) == 3 and chain_length(hero) == 6
      - let foe = hero.foe
      - expect foe != none and foe is monster and foe.heads == 2
      - expect foe == none or foe.might == 3
      - expect (x + 1 for x in [1, none] if x != none) == [2]
      - expect (foe or hero).might == 3
  - name: as widens
    steps:
      - let share = 1 as number
      - share = share / 2
      - let foes = [] as list of creature
      - foes += [new monster()]
      - expect share == 0.5 and len(foes) == 1
