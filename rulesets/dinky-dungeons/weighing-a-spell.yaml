catalogs:
  spells:
    balance: {call: spell_trial, like: [cost]}

procedures:
  spell_trial:
    text: Gives whether a warrior, and a caster who knows only this spell, beat four brigands.
    origin: ruling
    params:
      spell: spells
    gives: bool
    steps:
      - let calling = classes.wizard if spell.wizard else classes.bard
      - let caster = new character(name="Caster", class=calling, physical=4, mental=5)
      - grant weapons.light_weapon to caster
      - grant spell to caster
      - let guard = new character(name="Warrior", physical=5, mental=2)
      - grant weapons.medium_weapon to guard
      - grant armor.light_armor to guard
      - let battle = start_fight([guard, caster], (copy(roster.brigand) for each in 1..4))
      # Left alone, a caster passes over a spell whose worth is the player's to judge.
      - let opening = first(actions(caster, attack) where it.holding is spells)
      - if: opening != none and opening.worth == 0
        then: use(opening)
      - while: not battle.over and battle.quiet_rounds <= 100
        do: take_turn(battle)
      - return end_fight(battle) == party

examples:
  - name: a spell's trial opens with a spell that nobody would cast unasked
    steps:
      - spell_trial(spells.light)
      - expect any(every(character) where it.name == "Caster" and it.spell_points == 5 - spells.light.cost)
  - name: a bard's spell is tried by a bard
    steps:
      - spell_trial(spells.song_of_power)
      - expect any(every(character) where it.name == "Caster" and it.class == classes.bard)
