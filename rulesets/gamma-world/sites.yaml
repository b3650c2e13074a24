types:
  settlement:
    fields:
      kind: band | tribe | village | town | city
      population: int
      males: {type: int or none, default: none}
      warriors: {type: int or none, default: none}
  site:
    fields:
      maintenance_robots: {type: int, default: 0}
      security_robots: {type: int, default: 0}
      borgs: {type: int, default: 0}
      security_works: {type: bool, default: false}
      commanded: {type: bool, default: false}

tables:
  population_of:
    text: The book gives ranges, or for a tribe nothing at all. The dice are ours.
    source: Settlements
    origin: ruling
    gives: int
    rows:
      city: 1d10 * 5000
      village: 1d10 * 50
      tribe: 200
      band: 9 + 1d90
  ruins:
    source: Tombs of the Ancients; Spaceports
    columns:
      radioactive: bool
      holds: text
    rows:
      village: [false, shelter and weeds]
      town: [false, shelter]
      city: [true, a good chance of Ancient devices]
      metropolis: [true, "slag, and almost surely devices wherever something still stands"]
      spaceport: [true, "machinery, aircraft and perhaps a starship"]

procedures:
  kilometers:
    text: The distance across some hexes of the world map.
    source: Designing Gamma World
    origin: restored
    params:
      hexes: number
    value: hexes * 43.7
  meters_indoors:
    text: The distance across some squares of a building's map.
    source: Designing Gamma World
    params:
      squares: int
    value: squares * 3
  city:
    group: Places
    text: From 5,000 to 50,000 inhabitants, on a coast or river near a robot farm.
    source: Cities
    origin: restored
    steps:
      - let population = population_of(city)
      - say: A city of ${population}.
      - return settlement(kind=city, population=population)
  village:
    group: Places
    text: From 50 to 500 inhabitants, half of them male. A larger one is a town.
    source: Villages
    origin: restored
    params:
      population: {type: int, default: population_of(village)}
    steps:
      - let males = floor(population / 2)
      - let place = settlement(kind=town if population > 500 else village, population=population, males=males)
      - say: A ${place.kind} of ${population}.
      - return place
  band:
    group: Places
    text: Fewer than 100 nomads, a third of them warriors.
    source: Bands
    origin: restored
    steps:
      - let population = population_of(band)
      - let warriors = round(population / 3)
      - say: A band of ${population}, with ${warriors} warriors.
      - return settlement(kind=band, population=population, warriors=warriors)
  tribe:
    group: Places
    text: Half-settled people, more than a band, with one chief for war and one for peace.
    source: Tribes
    steps:
      - ask: population
        text: How many are in the tribe?
        type: int
        default: population_of(tribe)
      - say: A tribe of ${population}.
      - return settlement(kind=tribe, population=population)
  robot_farm:
    source: Mech-Land
    origin: restored
    steps:
      - let farm = site(maintenance_robots=3d4, security_robots=1d10, security_works=true)
      - say: The farm has ${farm.maintenance_robots} robots for maintenance and ${farm.security_robots} for security.
      - return farm
  military_installation:
    text: The chances are printed, and the numbers of robots and borgs are restored.
    source: Tombs of the Ancients
    origin: restored
    steps:
      - let post = site(security_robots=1d10, borgs=1d4 if d100 <= 25 else 0, security_works=d100 <= 50)
      - say: >-
          The base's security system is ${"live" if post.security_works else "dead"}.
          Robots on guard: ${post.security_robots}. Borgs: ${post.borgs}.
      - return post
  research_building:
    source: Tombs of the Ancients
    steps:
      - let building = site(security_works=d100 <= 75)
      - say: The building's security system is ${"live" if building.security_works else "dead"}.
      - return building
  fortification:
    text: A depowered one has no security. An active one follows its programs, and a manned one has a commander.
    source: Fortifications
    steps:
      - ask: condition
        text: In what state is the fortification?
        from: [depowered, active, manned]
        default: active
      - if: condition == depowered
        then: return site()
      - ask: robots
        text: How many robots patrol it?
        type: int
        default: 1d10
      - return site(security_robots=robots, security_works=true, commanded=condition == manned)
  explore_ruin:
    group: Places
    text: Exposes a party to a ruin's radiation, if it has any.
    source: Tombs of the Ancients; Spaceports
    params:
      party: list of character
      kind: village | town | city | metropolis | spaceport
    steps:
      - let ruin = ruins(kind)
      - say: The ruined ${kind} holds ${ruin.holds}.
      - if: ruin.radioactive
        then:
          - ask: intensity
            text: How intense is the radiation?
            from: 3..18
            default: random_intensity()
          - for: explorer
            in: party where it.alive
            do: enter_radiation(explorer, intensity)

examples:
  - name: map scales
    steps:
      - expect kilometers(10) == 437 and meters_indoors(4) == 12
  - name: the largest city, village and band
    dice: [10, 10, 90]
    steps:
      - expect city().population == 50000
      - expect village() == settlement(kind=village, population=500, males=250)
      - expect band() == settlement(kind=band, population=99, warriors=33)
      - expect village(501).kind == town
  - name: the referee sizes a tribe
    answers: [350]
    steps:
      - expect tribe().population == 350
      - expect tribe().population == 200
  - name: a robot farm
    dice: [1, 1, 1, 10]
    steps:
      - expect robot_farm() == site(maintenance_robots=3, security_robots=10, security_works=true)
  - name: borgs on 25, a base's security on 50, and a laboratory's on 75
    dice: [7, 25, 4, 50,  7, 26, 51,  75, 76]
    steps:
      - expect military_installation() == site(security_robots=7, borgs=4, security_works=true)
      - expect military_installation() == site(security_robots=7)
      - expect research_building().security_works
      - expect not research_building().security_works
  - name: the states of a fortification
    answers: [depowered, active, 3, manned, 3]
    steps:
      - expect not fortification().security_works
      - expect fortification() == site(security_robots=3, security_works=true)
      - expect fortification().commanded
  - name: a ruined town is safe, and a spaceport is not
    answers: [18]
    dice: [1]
    steps:
      - explore_ruin([villager], town)
      - expect villager.alive
      - explore_ruin([villager], spaceport)
      - expect not villager.alive
