format: 1
id: satchel
types:
  loot:
    fields: {name: text, gold: int, cursed: bool}
  haul:
    fields:
      best: loot
      blow: dice
      cup: throw
      reach: range
      spare: loot or none
      grid: list of list of int
      finder: hero or none
      next: haul or none
options:
  start:
    type: loot
    default: {name: Ring, gold: 1, cursed: false}
sheets:
  hero:
    fields:
      name: {type: text, default: Ann}
      bag:
        type: list of loot
        default:
          - {name: "Ring, bent", gold: 5, cursed: false}
      haul: {type: haul or none, default: none}
procedures:
  find:
    params: {who: hero}
    steps:
      - let last = haul(best=who.bag[0], blow=4d6kh3, cup=throw(2d6), reach=3..5, spare=none, grid=[[1, 2], [3]], finder=who, next=none)
      - for: turn
        in: 1..3
        do:
          - who.haul = last
          - last.next = who.haul
  boast:
    by: players
    params: {who: hero, find: haul}
    steps: who.haul = find
