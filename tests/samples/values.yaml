# One of each sort of value, in each place where the engine shows one.
format: 1
id: values
clock:
  units: {round: 1, minute: 10 rounds, hour: 60 minutes}
types:
  mood: very_calm | angry
  loot: {fields: {gold_coins: number, cursed: bool}}
tables:
  gear:
    roll: 1d1
    columns: {label: text, kg: number, magic: bool, lasts: duration, feel: mood, lore: text}
    rows:
      1: [rope, 1/2, false, 90 minutes, very_calm, ""]
sheets:
  creature:
    fields:
      name: text
      load: {type: number, default: 7/4}
      nap: {type: duration, default: 90 minutes}
      feel: {type: mood, default: very_calm}
      trick: {type: powers, default: powers.big_bite}
      purse: {type: loot, default: "loot(gold_coins=7/4, cursed=true)"}
    actions:
      lift:
        params: {by: number, how_long: duration, cry: text, gently: bool, marks: list of int}
        steps: self.load += by
catalogs:
  powers:
    held_by: creature
    entries:
      big_bite:
        name: The Chomp
        modifies:
          - {field: load, add: 1/2}
      claws:
        actions:
          claws: {steps: {say: Swipe.}}
roster:
  ogre: {sheet: creature, name: Ogre}
procedures:
  load: {steps: return ogre.load * 1d1}
  nap: {steps: return ogre.nap * 1d1}
  feel: {gives: mood, steps: return ogre.feel if 1d1 == 1 else angry}
  trick: {steps: return ogre.trick if 1d1 == 1 else ogre.trick}
  purse: {steps: "return loot(gold_coins=1d1 * 7/4, cursed=true)"}
  story:
    steps:
      - let ann = new creature(name="Ann", feel=angry, nap=1 hour)
      - ann.lift(1/4, 90 minutes, "Ha", false, faces(3d6))
      - grant powers.big_bite to ann for 90 minutes
      - let found = gear()
      - ask: feeling
        type: mood
        text: How?
        default: very_calm
      - ask: rest
        from: "[90 minutes, 2 hours]"
        text: How long?
        default: 90 minutes
      - ann.feel = feeling
      - ann.nap = rest
      - ann.purse = loot(gold_coins=ann.load, cursed=false)
      - say: "${ann.feel} ${ann.nap} ${ann.purse}"
      - return ann
