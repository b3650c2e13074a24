catalogs:
  spells:
    balance: {call: spell_trial, count: won, like: [level]}

procedures:
  spell_trial:
    origin: ruling
    text: A fighter, and a cleric who knows only this spell, meet a band that most often beats them.
    params: {spell: spells}
    gives: outcome
    steps:
      - let caster = copy(odile)
      - revoke caster.spells
      - revoke caster.features
      - caster.level = clamp(2 * spell.level - 1, 5, 20)
      - grant spell to caster
      - let band = spawn(ogre, 2) + spawn(goblin_warrior, 4)
      - band[0].kind = humanoid  # for the spells that work on no other kind
      - return fight([copy(brannoc), caster], band, maps.ruined_hall)

examples:
  - name: the caster in a spell's trial knows no other
    steps:
      - spell_trial(spells.fireball)
      - expect (known.entry for who in every(character) for known in who.spells) == [spells.fireball]
