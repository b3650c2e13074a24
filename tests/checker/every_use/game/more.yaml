sheets:
  z_being:
    fields:
      z_age: {type: int, default: 1}
catalogs:
  z_powers:
    entries:
      z_horn: {z_cost: 2}
