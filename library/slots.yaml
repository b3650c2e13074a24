format: 1
title: Inventory slots
text: Gear that takes up slots, of which each carrier has only so many.

catalogs:
  gear:
    held_by: sheet
    fields:
      slots: {type: int, default: 1, text: How many slots it takes up.}
    summary: "Slots: ${self.slots}."
    defaults:
      stack: separate
      requires: must_have_room(holder, self)
      actions:
        drop:
          text: Leaves it behind, and frees its slots.
          steps: revoke self

procedures:
  slot_limit:
    text: How many slots someone has.
    params: {who: sheet}
    gives: int
    value: 10

  slots_used:
    params: {who: sheet}
    value: sum(item.slots for item in who.gear)

  slots_free:
    params: {who: sheet}
    value: max(0, slot_limit(who) - slots_used(who))

  must_have_room:
    params: {who: sheet, item: gear}
    steps:
      - require: item.slots <= slots_free(who)
        else: There is no room, with ${slots_free(who)} of ${slot_limit(who)} slots free.

  take_gear:
    group: Gear
    by: players
    text: Carries one more thing, if there is room for it.
    params: {who: sheet, item: gear}
    steps: grant item to who
