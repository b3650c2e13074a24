catalogs:
  upgrades:
    name: Crew upgrades
    source: Crew upgrade Examples; Crew upgrades
    held_by: crew
    fields:
      boxes: {type: int, default: 1, text: "How many upgrade boxes it costs. With 0, it cannot be bought."}
      trains: {type: xp_track or none, default: none, text: The track on which training marks 2 xp.}
      improves: {type: item_kind or none, default: none, text: The kind of item that has 1 more quality.}
    entries:
      hunting_grounds:
        name: Hunting Grounds
        text: For the crew's preferred operation there, an extra die to gather information, and a free activity.
        source: Establish your hunting grounds
        boxes: 0
        dice_on: [gathering]
        circumstance: preparing the preferred operation on the hunting grounds
        actions:
          prepare:
            text: A free activity towards such an operation.
            uses: 1 per score
            params:
              who: {type: character, from: scoundrels()}
            steps: grant_activity(who)
      quarters: {name: Quarters, text: Everyone can sleep in the safety of the lair.}
      workshop: {name: Workshop, text: "Tools and books for projects, and 1 more quality for what is crafted."}
      hidden_lair: {name: Hidden Lair, text: Nobody knows where the lair is.}
      secure_lair: {name: Secure Lair, text: "Locks, alarms and traps."}
      warded_lair:
        name: Warded Lair
        text: Its defences stop spirits too.
        requires: must_have_upgrade(holder, upgrades.secure_lair)
      vault: {name: Vault, text: "Holds 8 coin, or a prisoner.", changes: {coin_storage: 4}}
      larger_vault:
        name: Larger Vault
        text: Holds 16 coin.
        changes: {coin_storage: 8}
        requires: must_have_upgrade(holder, upgrades.vault)
      boat_house: {name: Boat House, text: "A boat, with a dock and a shed."}
      armored_boat:
        name: Armored Boat
        text: It carries more, too.
        requires: must_have_upgrade(holder, upgrades.boat_house)
      carriage_house: {name: Carriage House, text: "A carriage, with its team and stable."}
      armored_carriage:
        name: Armored Carriage
        text: Its team is faster, too.
        requires: must_have_upgrade(holder, upgrades.carriage_house)
      insight_training: {name: Insight Training, trains: insight}
      prowess_training: {name: Prowess Training, trains: prowess}
      resolve_training: {name: Resolve Training, trains: resolve}
      playbook_training: {name: Playbook Training, trains: playbook}
      mastery: {name: Mastery, text: Actions can be raised to 4., boxes: 4}
      quality_documents: {name: Quality Documents, improves: documents}
      quality_gear: {name: Quality Gear, improves: gear}
      quality_implements: {name: Quality Implements, improves: implements}
      quality_supplies: {name: Quality Supplies, improves: supplies}
      quality_tools: {name: Quality Tools, improves: tools}
      quality_weapons: {name: Quality Weapons, improves: weapons}
      new_cohort:
        name: Cohort
        text: A gang or an expert.
        boxes: 2
        stack: separate
        triggers:
          - when: gained
            steps: recruit_cohort(holder)
      second_type:
        name: Second Cohort Type
        text: A cohort learns another line of work.
        boxes: 2
        stack: separate
        requires:
          - if: any(every(cohort) where len(it.trades) < 2)
            else: No cohort has room for another type.
        triggers:
          - when: gained
            steps:
              - let open = every(cohort) where len(it.trades) < 2
              - {ask: them, text: "Which cohort?", from: open, by: holder, default: "open[0]"}
              - them.trades += [choose_trade(holder, them.expert)]
      elite_cohorts:
        name: Elite Cohorts
        text: The cohorts of one type roll an extra die at their own work.
        stack: separate
        requires:
          - if: any(every(cohort) where not it.elite)
            else: There is no cohort to improve.
        triggers:
          - when: gained
            steps:
              - for: them
                in: of_one_type(holder)
                do: them.elite = true
      rigging:
        name: Rigging
        text: Each scoundrel carries 2 load of two kinds of item for free.
        state:
          kinds: {type: list of item_kind, default: []}
        triggers:
          - when: gained
            steps:
              - {ask: chosen, text: "For which two kinds of item?", from: item_kind, count: 2, by: holder, default: [gear, weapons]}
              - self.kinds = chosen
      prison_contacts: {name: Prison Contacts, text: The crew counts as a Tier higher in prison., dice_on: [serving_time]}
      hardened: {name: Hardened, text: Everyone has another trauma box., boxes: 3, changes: {trauma_boxes: 1}}
      composed: {name: Composed, text: Everyone has another stress box., boxes: 3, changes: {stress_boxes: 1}}
      underground_maps: {name: Underground Maps and Passkeys, text: The tunnels and canals below the city are open to you.}
      camouflage: {name: Camouflage, text: Your vehicles go unnoticed while they stand still.}

procedures:
  must_have_upgrade:
    source: Crew upgrade Examples
    params: {ours: crew, needed: upgrades}
    steps:
      - require: ours.has(needed)
        else: That needs ${needed.name} first.

examples:
  - name: a second upgrade needs the first, and hunting grounds give an activity
    steps:
      - let ours = new crew()
      - refused: grant upgrades.armored_boat to ours
        because: needs Boat House first
      - let ann = new character()
      - grant upgrades.hunting_grounds to ours
      - ours.upgrades.hunting_grounds.prepare(ann)
      - expect ann.activities_left == 1
