format: 1
id: slots-example
include: [slots]

catalogs:
  gear:
    patch: true
    held_by: character
    entries:
      rope: {}
      armour: {slots: 2}
      ring: {slots: 0}

sheets:
  character:
    fields:
      name: text
      strength: {type: int, default: 3}
    display:
      bars:
        Load: {value: slots_used(self), max: slot_limit(self), fills: true}

procedures:
  slot_limit:
    patch: true
    value: who.strength if who is character else 0
  take_gear:
    patch: true
    params: {who: character}

roster:
  ada: {sheet: character, name: Ada, gear: [armour]}

examples:
  - name: gear is refused once the slots are full, unless it takes none
    steps:
      - take_gear(ada, rope)
      - expect slots_used(ada) == 3 and slots_free(ada) == 0
      - refused: take_gear(ada, rope)
        because: no room
      - take_gear(ada, ring)
  - name: dropping gear frees its slots
    steps:
      - ada.gear.armour.drop()
      - expect slots_free(ada) == 3
