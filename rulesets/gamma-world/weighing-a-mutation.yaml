catalogs:
  mutations:
    balance: {call: mutation_trial, count: won, like: [defect, uses]}

procedures:
  mutation_trial:
    text: A mutant with a long sword and this one mutation meets from one to four raiders, at 10 meters.
    origin: ruling
    params:
      mutation: mutations
      raiders: {type: int, from: 1..4, default: "pick([1, 1, 1, 2, 2, 4])"}
    gives: fight_result
    steps:
      - let hero = new character(name="Mutant", mental_strength=12, constitution=12, hit_points=42)
      - grant weapons.long_sword to hero
      - grant mutation to hero
      - let band = (new character(name="Raider ${n}", hit_points=30) for n in 1..raiders)
      - for: raider
        in: band
        do: grant weapons.long_sword to raider
      - return fight([hero], band, 10)

examples:
  - name: a mutation's trial has a mutant and its raiders
    steps:
      - mutation_trial(mutations.total_carapace, 2)
      - expect len(every(character)) == 3 and every(character)[0].has(mutations.total_carapace)
