# The SRD says how to write playbooks and crew types, and has none. These are samples, made from its suggestions.
catalogs:
  playbooks:
    source: Character playbook
    held_by: character
    fields:
      primary: {type: action_rating, text: The action that starts at 2.}
      secondary: {type: action_rating, text: The action that starts at 1.}
      xp_trigger: {type: text, text: What earns xp at the end of a session.}
      contacts: {type: list of text, default: [], text: Those who may be a friend or a rival.}
    summary: Starts with ${self.primary} 2 and ${self.secondary} 1. Earns xp for ${self.xp_trigger}.
    checks:
      - {if: self.primary != self.secondary, at: secondary, else: "${self.name} needs two different actions."}
    defaults: {origin: ruling}
    entries:
      soldier:
        name: Soldier
        text: Wins fights.
        primary: skirmish
        secondary: command
        xp_trigger: meeting a challenge with violence or coercion
        contacts: [a pugilist, a sentinel, a cold killer, an extortionist, an officer]
      tracker:
        name: Tracker
        text: Finds people, and shoots straight.
        primary: hunt
        secondary: survey
        xp_trigger: meeting a challenge with tracking or violence
        contacts: [a bounty hunter, an assassin, a spy, a beggar, a tavern owner]
      mechanic:
        name: Mechanic
        text: Makes things, mends people, and breaks the rest.
        primary: tinker
        secondary: wreck
        xp_trigger: meeting a challenge with technical skill or mayhem
        contacts: [an apothecary, a physicker, a locksmith, a drug dealer, a servant]
      burglar:
        name: Burglar
        text: Gets in and out unseen.
        primary: prowl
        secondary: finesse
        xp_trigger: meeting a challenge with stealth or evasion
        contacts: [a locksmith, a beggar, a city clerk, a noble, a jail-bird]
      swindler:
        name: Swindler
        text: Talks people out of things.
        primary: sway
        secondary: consort
        xp_trigger: meeting a challenge with deception or charm
        contacts: [a noble, a tavern owner, a gang leader, a servant, an inspector]
      schemer:
        name: Schemer
        text: Has planned for this.
        primary: consort
        secondary: study
        xp_trigger: meeting a challenge with calculation or influence
        contacts: [an information broker, an archivist, a city clerk, an officer, a spy]
      occultist:
        name: Occultist
        text: Deals with the dead, and worse.
        primary: attune
        secondary: study
        xp_trigger: meeting a challenge with knowledge or occult powers
        contacts: [a priestess, an archivist, a supernatural entity, an apothecary, a noble]

  crew_types:
    source: Crew playbook
    held_by: crew
    fields:
      xp_trigger: {type: text, text: What earns the crew xp at the end of a session.}
      starts_with: {type: list of upgrades, default: [], text: Its two starting upgrades.}
      operations: {type: list of text, default: []}
      contacts: {type: list of text, default: []}
    summary: Starts with ${self.starts_with}. Earns xp for ${self.xp_trigger}.
    defaults: {origin: ruling}
    entries:
      thieves:
        name: Thieves
        text: Take what is locked away.
        xp_trigger: a successful theft or piece of espionage
        starts_with: [hidden_lair, quality_gear]
        operations: [burglary, espionage, robbery, sabotage]
        contacts: [a collector, a deal broker, a dilettante, a blacksmith, a dock worker]
      enforcers:
        name: Enforcers
        text: Hurt people for money.
        xp_trigger: a successful battle, murder or extortion
        starts_with: [new_cohort, quality_weapons]
        operations: [extortion, murder, ransom, show of force]
        contacts: [a gang boss, an arms dealer, a physicker, a bounty hunter, a ward boss]
      runners:
        name: Runners
        text: Move and sell what is forbidden.
        xp_trigger: a successful run or sale, or a new source
        starts_with: [boat_house, resolve_training]
        operations: [sale, supply, smuggling contraband, smuggling passengers]
        contacts: [a merchant, a magistrate, a tavern owner, an explorer, an anarchist]
