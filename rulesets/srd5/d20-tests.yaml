types:
  test_kind: check | save | attack_roll
  edge: advantage | straight | disadvantage
  throw:
    fields:
      natural: int
      total: int
      edge: edge

events:
  testing:
    text: A d20 is about to be thrown. Whatever helps or hinders says so here.
    fields:
      roller: creature
      kind: test_kind
      ability: {type: ability or none, default: none}
      target: {type: creature or none, default: none}
      bonus: {type: int, default: 0}
      helped: {type: bool, default: false}
      hindered: {type: bool, default: false}

tables:
  skill_ability:
    source: Playing the Game, Skill Proficiencies
    gives: ability
    rows:
      athletics: strength
      acrobatics, sleight_of_hand, stealth: dexterity
      arcana, history, investigation, nature, religion: intelligence
      animal_handling, insight, medicine, perception, survival: wisdom
      deception, intimidation, performance, persuasion: charisma

procedures:
  d20_test:
    name: D20 Test
    source: Playing the Game, D20 Tests
    text: Any advantage and any disadvantage cancel, however many there are of each.
    params:
      who: creature
      kind: test_kind
      score: ability or none
      bonus: int
      helped: {type: bool, default: false}
      hindered: {type: bool, default: false}
      target: {type: creature or none, default: none}
    gives: throw
    steps:
      - let shift = who.attack_rolls if kind == attack_roll else who.saving_throws if kind == save
        else who.ability_checks
      - let test = emit testing(roller=who, kind=kind, ability=score, target=target, bonus=bonus + shift, helped=helped,
        hindered=hindered)
      - let luck = straight if test.helped == test.hindered else advantage if test.helped else disadvantage
      - let natural = 2d20kh1 if luck == advantage else 2d20kl1 if luck == disadvantage else 1d20
      - let working = "" if test.bonus == 0 else "${natural} ${signed(test.bonus)} = "
      - let manner = "" if luck == straight else ", with ${luck}"
      - let words = "${who.name} rolls ${working}${natural + test.bonus}${manner}."
      - if: who is character
        then:
          - say: ${words}
            secret: false
        else:
          - say: ${words}
            secret: true
      - return throw(natural=natural, total=natural + test.bonus, edge=luck)

  signed:
    source: Playing the Game, D20 Tests
    params: {amount: int}
    steps:
      - return "${'+' if amount >= 0 else '-'} ${abs(amount)}"

  ability_check:
    name: Ability check
    source: Playing the Game, Ability Checks
    group: D20 tests
    by: players
    params:
      who: creature
      score: ability
      dc: {type: int, default: 15}
      luck: {type: edge, default: straight}
    steps:
      - say: ${who.name} makes a check with ${score}.
      - return d20_test(who, check, score, modifier(who, score), luck == advantage, luck == disadvantage).total >= dc

  skill_bonus:
    source: Playing the Game, Skill Proficiencies
    params: {who: creature, using: skill}
    steps:
      - let times = 2 if using in who.expertise else 1 if using in who.skills else 0
      - return modifier(who, skill_ability(using)) + times * who.proficiency

  skill_check:
    name: Skill check
    source: Playing the Game, Ability Checks
    text: Gives the total, to set against a DC.
    group: D20 tests
    by: players
    params:
      who: creature
      using: skill
      luck: {type: edge, default: straight}
    steps:
      - let bonus = skill_bonus(who, using)
      - say: ${who.name} makes a check with ${using}.
      - return d20_test(who, check, skill_ability(using), bonus, luck == advantage, luck == disadvantage).total

  passive_perception:
    source: Rules Glossary, Passive Perception
    group: D20 tests
    params:
      who: creature
      luck: {type: edge, default: straight}
    value: 10 + skill_bonus(who, perception) + (5 if luck == advantage else -5 if luck == disadvantage else 0)

  save_bonus:
    source: Playing the Game, Saving Throws
    params: {who: creature, score: ability}
    steps:
      - let printed = none if who is not monster else who.strength_save if score == strength
        else who.dexterity_save if score == dexterity else who.constitution_save if score == constitution
        else who.intelligence_save if score == intelligence else who.wisdom_save if score == wisdom
        else who.charisma_save
      - return printed or modifier(who, score) + (who.proficiency if score in who.saves else 0)

  saving_throw:
    name: Saving throw
    source: Playing the Game, Saving Throws
    group: D20 tests
    by: players
    params:
      who: creature
      score: ability
      dc: {type: int, default: 15}
      luck: {type: edge, default: straight}
      cover: {type: int, default: 0, text: The bonus from cover.}
    gives: bool
    steps:
      - if: score in [strength, dexterity] and any(who.conditions where it.helpless)
        then:
          - say: ${who.name} cannot make the ${score} save.
          - return false
      - let bonus = save_bonus(who, score) + (cover if score == dexterity else 0)
      - say: ${who.name} rolls to save with ${score}.
      - let saved = d20_test(who, save, score, bonus, luck == advantage, luck == disadvantage).total >= dc
      - say: The DC is ${dc}.
        secret: true
      - say: ${who.name} ${"makes" if saved else "fails"} the ${score} save.
        secret: false
      - return saved

examples:
  - name: advantage keeps the 18, disadvantage the 3, and both together throw one die
    dice: [18, 3, 18, 3, 7]
    steps:
      - let hero = new character()
      - expect ability_check(hero, strength, 18, advantage)
      - expect not ability_check(hero, strength, 4, disadvantage)
      - expect d20_test(hero, check, strength, 0, helped=true, hindered=true).total == 7
  - name: proficiency counts once, and expertise twice
    dice: [10, 10, 10]
    steps:
      - let hero = new character(dexterity=14, saves=[dexterity], skills=[acrobatics], expertise=[stealth])
      - expect skill_check(hero, acrobatics) == 14
      - expect skill_check(hero, stealth) == 16
      - expect saving_throw(hero, dexterity, 14)
      - expect (skill_ability(s) for s in [athletics, arcana, insight, deception]) ==
        [strength, intelligence, wisdom, charisma]
  - name: Wisdom 15 and the skill give a passive Perception of 14, or 19 with advantage
    steps:
      - let hero = new character(wisdom=15, skills=[perception])
      - expect (passive_perception(hero, luck) for luck in edge) == [19, 14, 9]
