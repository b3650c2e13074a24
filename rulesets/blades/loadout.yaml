types:
  loadout_size: light | normal | heavy | overloaded
  item_kind: documents | gear | implements | supplies | tools | weapons

tables:
  load_limits:
    source: Loadout
    gives: int
    rows: {light: 3, normal: 5, heavy: 6, overloaded: 9}

sheets:
  character:
    fields:
      loadout: {type: loadout_size, default: normal}
    derived:
      load_limit:
        value: change_for(self, prison_load) if self.has(absences.in_prison) else load_limits(loadout) + change_for(self, load)
        shown: false
      load_carried: {value: weigh(self), shown: false}
      encumbered: {value: "load_carried > load_limits(heavy) + change_for(self, load)", shown: false}
    actions:
      produce:
        name: Produce an item
        group: Gear and coin
        text: Says that you have had it all along, if your load has room.
        source: Loadout
        requires:
          - if: career == active
            else: ${name} is ${career}.
        params:
          item: {type: items, from: "catalogs.items where can_grant(it, self) and has_room(self, it)", detail: "${it.load} load"}
        steps:
          - grant item to self
          - let quality = quality_of(item)
          - say: It is of quality ${quality}, and ${name} carries ${load_carried} of ${load_limit}.
          - if: item.conspicuous
            then: add_heat(1)
          - if: item.unreliable
            then:
              - let outcome = action_result(quality)
              - say: Its fortune roll is ${result_in_words(outcome)}.

      drop:
        name: Drop an item
        group: Gear and coin
        source: Loadout
        origin: ruling
        requires:
          - if: encumbered
            else: Load stays marked until the next score, unless it is too much to carry.
        params:
          item: {type: holding of items, from: self.items}
        steps: revoke item

catalogs:
  items:
    text: The SRD names these in passing, and has no list. Their loads are rulings.
    source: Loadout
    origin: ruling
    held_by: character
    fields:
      load: {type: int, default: 1, text: How much load it takes.}
      kind: {type: item_kind or none, default: none, text: For the crew's Quality and Rigging upgrades.}
      armor: {type: int, default: 0, text: How many armor boxes it gives.}
      fine: {type: bool, default: false, text: It has 1 more quality.}
      conspicuous: {type: bool, default: false, text: It adds 1 heat when it is produced.}
      unreliable: {type: bool, default: false, text: A fortune roll of its quality says how well it works.}
    entries:
      blade: {name: Blade, kind: weapons}
      pistol: {name: Pistol, kind: weapons}
      heavy_weapon: {name: Heavy weapon, kind: weapons, load: 2}
      armor: {name: Armor, load: 2, armor: 1}
      heavy_armor:
        name: Heavy armor
        load: 3
        armor: 1
        requires:
          - if: holder.has(items.armor)
            else: Heavy armor goes over ordinary armor.
      burglary_gear: {name: Burglary gear, kind: gear}
      climbing_gear: {name: Climbing gear, kind: gear, load: 2}
      fine_lock_picks: {name: Fine lock picks, kind: gear, load: 0, fine: true}
      papers: {name: Documents, kind: documents}
      arcane_implements: {name: Arcane implements, kind: implements}
      subterfuge_supplies: {name: Subterfuge supplies, kind: supplies}
      demolition_tools: {name: Demolition tools, kind: tools, load: 2}
      tinkering_tools: {name: Tinkering tools, kind: tools}
      grenade: {name: Grenade, kind: weapons, conspicuous: true, effect_on: [wreck, skirmish], uses: 1}
      home_brewed_draught: {name: Home-brewed draught, kind: supplies, unreliable: true}
      purse: {name: A coin in silver, stack: separate, source: Coin}

procedures:
  load_of:
    text: With Rigging, 2 load of its two kinds is free.
    source: Loadout; Crew upgrades
    params: {things: list of items}
    steps:
      - let rigged = (kind for held in crew_upgrades() if held is upgrades.rigging for kind in held.kinds)
      - return sum(item.load for item in things) - min(2, sum(item.load for item in things if item.kind in rigged))

  weigh:
    source: Loadout
    params: {who: character}
    value: load_of(held.entry for held in who.items)

  has_room:
    source: Loadout
    params: {who: character, item: items}
    value: load_of((held.entry for held in who.items) + [item]) <= who.load_limit

  quality_of:
    source: Quality/Tier; Crew upgrade Examples
    params: {item: items}
    value: crew_tier() + (1 if item.fine else 0) + len(crew_upgrades() where item.kind != none and it.improves == item.kind)

  choose_load:
    text: Empties the pockets, and restores armor.
    source: Item Loadouts; Armor
    params: {who: character}
    steps:
      - revoke who.items
      - who.armor_marked = 0
      - ask: size
        text: What load does ${who.name} carry?
        from: loadout_size
        detail: up to ${load_limits(it) + change_for(who, load)}
        by: who
        default: who.loadout
      - who.loadout = size

examples:
  - name: a light load is 3, or 5 for a Mule
    steps:
      - let ann = new character(loadout=light)
      - ann.produce(items.armor)
      - expect has_room(ann, items.blade) and not has_room(ann, items.heavy_armor)
      - grant abilities.mule to ann
      - ann.produce(items.heavy_armor)
      - expect ann.armor_left == 2 and ann.load_carried == 5 and ann.load_limit == 5
      - choose_load(ann)
      - expect ann.load_carried == 0
  - name: 7 load is too much to act with
    steps:
      - let ann = new character(loadout=overloaded)
      - for: each
        in: 1..7
        do: ann.produce(items.purse)
      - refused: ann.act(prowl)
        because: carries too much
      - ann.drop(ann.items.purse)
      - expect not ann.encumbered
  - name: fine lock picks and quality gear match a Tier II lock, and Rigging frees 2 load
    answers: ["weapons, supplies"]
    dice: [4, 4]
    steps:
      - let ours = new crew()
      - grant upgrades.quality_gear to ours
      - grant upgrades.rigging to ours
      - expect quality_of(items.fine_lock_picks) == 2
      - let ann = new character()
      - for: item
        in: '[items.grenade, items.home_brewed_draught, items.blade]'
        do: ann.produce(item)
      - expect ann.load_carried == 1 and ours.heat == 1
