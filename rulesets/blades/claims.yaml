catalogs:
  claims:
    source: Make a Claim Map for the Crew; Prison claims
    held_by: crew
    fields:
      income: {type: bool, default: false, text: It earns coin in downtime.}
      prison: {type: bool, default: false, text: "It is won in prison, and not by a score."}
    entries:
      turf: {name: Turf, stack: separate, changes: {turf: 1}}
      cover_operation: {name: Cover Operation, changes: {heat_per_score: -2}}
      victim_trophies: {name: Victim Trophies, changes: {rep_per_score: 1}}
      training_rooms:
        name: Training Rooms
        text: The gangs of one type have 1 more scale.
        triggers:
          - when: gained
            steps:
              - for: them
                in: of_one_type(holder)
                do: them.drilled = true
          - when: lost
            steps:
              - for: them
                in: every(cohort)
                do: them.drilled = false

      protection_racket: {name: Protection Racket, income: true}
      vice_den: {name: Vice Den, income: true}
      fighting_pits: {name: Fighting Pits, income: true}
      side_business: {name: Side Business, income: true}

      city_records: {name: City Records, dice_on: [stealth]}
      secret_pathways: {name: Secret Pathways, dice_on: [stealth]}
      cover_identities: {name: Cover Identities, dice_on: [deception, social]}
      ancient_altar: {name: Ancient Altar, dice_on: [occult]}
      infirmary: {name: Infirmary, dice_on: [recovery]}
      warehouses: {name: Warehouses, dice_on: [acquiring]}
      informants: {name: Informants, dice_on: [gathering], circumstance: it is for a score}
      ancient_tower: {name: Ancient Tower, dice_on: [consort], circumstance: meeting arcane beings there}
      lookouts: {name: Lookouts, dice_on: [hunt, survey], circumstance: on the crew's turf}
      luxury_venue: {name: Luxury Venue, dice_on: [consort, sway], circumstance: on the premises}
      tavern: {name: Tavern, dice_on: [consort, sway], circumstance: on the premises}
      interrogation_chamber: {name: Interrogation Chamber, dice_on: [command, sway], circumstance: on the premises}

      envoy: {name: Envoy, extra_coin: 2, circumstance: the client was high-class}
      fixer: {name: Fixer, extra_coin: 2, circumstance: the client was lower-class}
      street_fence: {name: Street Fence, extra_coin: 2, circumstance: the target was lower-class}
      terrorized_citizens: {name: Terrorized Citizens, extra_coin: 2, circumstance: it was battle or extortion}
      offertory: {name: Offertory, extra_coin: 2, circumstance: it was occult work}
      local_graft: {name: Local Graft, extra_coin: 2, circumstance: it was a show of force or socializing}
      surplus_cache: {name: Surplus Cache, extra_coin: 2, circumstance: it was sale or supply}
      covert_drop: {name: Covert Drop, extra_coin: 2, circumstance: it was espionage or sabotage}
      loyal_fence: {name: Loyal Fence, extra_coin: 2, circumstance: it was burglary or robbery}

      guard_payoff:
        name: Guard Payoff
        prison: true
        stack: separate
        dice_on: [serving_time]
        requires: must_be_on_the_prison_map(holder, claims.guard_payoff, 2)
      smuggling:
        name: Smuggling
        prison: true
        stack: separate
        changes: {prison_load: 2}
        requires: must_be_on_the_prison_map(holder, claims.smuggling, 2)
      allied_claim:
        name: Allied Claim
        text: A friend inside gets the crew any claim but turf.
        prison: true
        stack: separate
        requires: must_be_on_the_prison_map(holder, claims.allied_claim, 4)
        triggers:
          - when: gained
            steps: choose_claim(holder, catalogs.claims where not it.prison and it != claims.turf)
      cell_block_control: {name: Cell Block Control, text: Prison brings no trauma., prison: true}
      hardcase: {name: Hardcase, prison: true, changes: {tier_cost: -2}}
      parole_influence: {name: Parole Influence, prison: true, changes: {sentence_level: -1}}

procedures:
  must_be_on_the_prison_map:
    source: Prison claims
    params: {ours: crew, claim: claims, most: int}
    steps:
      - require: len(ours.claims where it.entry == claim) < most
        else: The prison has only ${most} of those.

examples:
  - name: a vice den earns its highest die less the heat, once in a downtime
    dice: [2, 5]
    steps:
      - let ours = new crew(tier=2, heat=2, coin=0)
      - let den = grant claims.vice_den to ours
      - begin_downtime()
      - den.collect()
      - expect ours.coin == 3
      - refused: den.collect()
        because: no uses left
