# The SRD has no ready-made sheets. These are for trying out the rules.
roster:
  wren:
    sheet: character
    origin: ruling
    name: Wren
    heritage: Canal folk
    background: Chimney sweep
    vice: gambling
    friend: a locksmith
    rival: a city clerk
    prowl: 2
    finesse: 2
    survey: 1
    tinker: 1
    sway: 1
    playbooks: [burglar]
    abilities: [shadow]
  marrow:
    sheet: character
    origin: ruling
    name: Marrow
    heritage: Hill farmers
    background: Deserter
    vice: stupor
    friend: a pugilist
    rival: an officer
    skirmish: 2
    command: 2
    wreck: 1
    prowl: 1
    hunt: 1
    playbooks: [soldier]
    abilities: [battleborn]
  isolde:
    sheet: character
    origin: ruling
    name: Isolde
    heritage: Ruined gentry
    background: Archivist
    vice: weird
    friend: a priestess
    rival: a noble
    attune: 2
    study: 2
    consort: 1
    sway: 1
    finesse: 1
    playbooks: [occultist]
    abilities: [iron_will]
  the_moths:
    sheet: crew
    origin: ruling
    name: The Moths
    reputation: subtle
    lair: A dead lighthouse
    grounds: The counting houses
    operation: burglary
    contact: a collector
    crew_types: [thieves]
    crew_abilities: [pack_rats]
    upgrades: [hunting_grounds, hidden_lair, quality_gear, quarters, prowess_training]
  the_wharf_kings: {sheet: faction, origin: ruling, name: The Wharf Kings, tier: 2, goal: To own every crane on the river}
  the_lamplighters: {sheet: faction, origin: ruling, name: The Lamplighters, tier: 1, hold: weak, goal: To sell what they see}
  the_watch: {sheet: faction, origin: ruling, name: The Watch, tier: 3, goal: To be paid twice for everything}
