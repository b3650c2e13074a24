# Each way in which a name can be used, for test_references.py.
format: 1
id: every_use
options:
  z_brutal: {type: bool, default: true}
  z_tone: {type: z_mood, default: z_calm}
clock:
  units: {z_round: 1, z_minute: 10 z_rounds}
  periods: [z_fight, z_turn ends with z_fight]
types:
  z_mood: z_calm | z_angry | z_sad
  z_stat: z_hp | z_luck
  z_purse: {fields: {z_coins: int, z_spare: {type: int, default: z_coins}}}
events:
  z_struck: {fields: {z_target: z_being, z_harm: int}}
maps:
  z_cave: {gives: z_mood, legend: {".": z_calm}, rows: ".."}
tables:
  z_weather:
    roll: 1d2
    columns: {z_wind: int, z_feel: z_mood}
    rows:
      1: [1, z_calm]
      2: {z_wind: 2, z_feel: z_angry}
  z_prices:
    gives: int
    rows: {z_claw: 1, z_fang: 2, else: 3}
sheets:
  z_being:
    fields:
      z_hp: {type: int, default: 3}
      z_luck: {type: int, default: (z_hp)d2}
      z_feels: {type: z_mood, default: z_calm}
      z_moods: {type: list of z_mood, default: [z_calm, z_sad]}
    derived: {z_up: z_hp > 0}
    display:
      main: [z_hp]
      badges: [z_powers, z_powers.z_claw]
      sections: {Mind: [z_feels, z_powers]}
      down: not z_up
  z_giant:
    extends: z_being
    fields:
      z_hp: {type: int, default: 9}
catalogs:
  z_powers:
    held_by: z_being
    fields:
      z_cost: {type: int, default: 1}
      z_temper: {type: z_mood, default: z_calm}
      z_raises: {type: z_stat, default: z_hp}
    defaults:
      modifies: [{field: "${self.z_raises}", add: 1}]
      actions:
        z_slash:
          tags: [z_attack]
          params: {z_who: z_being}
          steps: z_who.z_hp -= self.z_cost
    entries:
      z_claw:
        z_temper: z_angry
        uses: 1 per z_fight
        state: {z_wear: {type: int, default: 0}}
        actions:
          z_slash: {params: {z_who: {type: z_being, text: "Whom?"}}}
        triggers:
          - when: z_struck
            steps: event.z_harm += self.z_wear
          - when: ended z_fight
            steps: holder.z_hp += 1
      z_fang:
        z_temper: z_angry
        uses: 1 per z_fight
      z_talon:
        based_on: z_powers.z_claw
        state: {z_wear: {type: int, default: 1}}
        actions:
          z_slash: {uses: 2 per z_minute}
      z_hide:
        actions:
          z_slash: {only_if: false}
roster:
  z_ogre: {sheet: z_giant, z_hp: 4, z_feels: z_angry, z_powers: [z_claw(z_wear=2), z_fang]}
procedures:
  z_price:
    params: {z_power: z_powers}
    steps:
      - match: z_power
        cases:
          z_fang: return 2
          z_claw, z_talon: return z_prices(z_power)
          else: return 0
  z_go:
    params: {z_times: {type: int, default: 1}, z_which: {type: z_stat, default: z_luck}}
    steps:
      - let z_foe = z_ogre
      - let z_picked = z_foe[z_which]
      - z_picked = z_foe[z_hp] + z_foe["z_luck"] + (z_times)d6 + z_weather(z_wind=1).z_wind
      - ask: z_plan
        from: [z_run, z_stay]
      - ask: z_pause
        type: duration
      - if: z_plan == z_run and options.z_brutal and maps.z_cave[cell(0, 0)] == "z_calm"
        then: wait z_pause + 2 z_minutes
      - if: ("z_sad" == z_foe.z_feels or z_foe.z_feels in ["z_calm", "z_angry"]) and z_foe is z_giant
        then: grant z_powers.z_hide to z_foe for 1 z_turn
      - for: z_each
        in: actions(z_foe, z_attack)
        do:
          - say: "${z_each} ${z_picked}"
      - match: z_foe.z_feels
        cases:
          z_calm: start z_fight
          z_angry, z_sad: end z_fight
      - emit z_struck(z_target=z_foe, z_harm=z_purse(z_coins=1).z_spare)
      - z_powers.z_claw.z_slash(z_foe, z_who=z_foe)
examples:
  - name: all of it
    options: {z_brutal: false, z_tone: z_sad}
    answers: [z_stay, 2 z_minutes]
    steps: z_go(z_times=2)
