format: 1
id: every_patch
extends: game
sheets:
  z_being:
    patch: true
    fields:
      z_age: {default: 2}
catalogs:
  z_powers:
    entries:
      z_claw: {patch: true, z_temper: z_sad}
      z_talon: {patch: true, state: {z_wear: {default: 2}}}
      z_horn: {replace: true, z_cost: 3}
      z_hoof: {based_on: z_fang}
