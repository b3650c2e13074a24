types:
  blow:
    text: Who ends up facing a consequence, and how much of it is left.
    fields: {who: character, level: int}

sheets:
  character:
    fields:
      armor_marked: {type: int, default: 0, min: 0, shown: false}
      special_armor_used: {type: bool, default: false}
    derived:
      armor_left: max(0, sum(item.armor for item in self.items) - armor_marked)
    actions:
      make_resistance_roll:
        name: Resistance roll
        group: Rolls
        text: Costs 6 stress, less the highest die. You are offered this whenever the rules deal a consequence.
        source: Resistance Roll
        requires: must_be_present(self)
        params:
          trait:
            name: Attribute
            type: attribute
            text: Which attribute is it? If you leave it, you roll the first.
            from: attribute
            detail: ${self[it]}d
        steps: resistance_roll(self, trait)

procedures:
  resistance_roll:
    name: Resistance roll
    text: Gives the stress that it cost, which is -1 on a critical.
    source: Resistance Roll
    params:
      who: character
      trait: attribute
      modifier: {type: int, default: 0}
      also: {type: list of occasion, default: []}
    gives: int
    steps:
      - let bonus = boons_for(who, also + [trait, resistance])
      - let pool = throw_pool(who[trait] + modifier + bonus.dice)
      - say: ${who.name} resists with ${trait}.
      - if: result_of(pool) == critical
        then:
          - clear_stress(who, 1)
          - return -1
      - take_stress(who, 6 - pool.highest)
      - return 6 - pool.highest

  soften:
    shown: false
    text: Offers each defence in turn, until the player takes what is left. A consequence can be resisted only once.
    source: Resistance and Armor; Protect
    params:
      who: character
      threat: text
      level: int
      usual: attribute
      daring: {type: bool, default: false}
    gives: blow
    steps:
      - let bearer = who
      - let left = level
      - let tried = [] as list of response
      - while: left > 0
        do:
          - let wards = bearer.abilities where it.armor_against != "" and not bearer.special_armor_used
          - let barred = tried
          - barred += [use_armor] if bearer.armor_left == 0 else []
          - barred += [use_special_armor] if len(wards) == 0 else []
          - barred += [call_for_protection] if len(teammates(bearer)) == 0 else []
          - ask: reply
            text: ${bearer.name} faces ${threat}${"" if left == level else ", now down to level ${left}"}. What do they do?
            from: response - barred
            by: bearer
            default: take_it
          - match: reply
            cases:
              take_it: break
              resist:
                - tried += [resist]
                - {ask: trait, text: "Which attribute does ${bearer.name} resist with?", from: attribute, default: usual}
                - if: left > 1
                  then:
                    - {ask: avoids, text: "Does resisting avoid it altogether, rather than reduce it?", default: false}
                    - left = 1 if avoids else left
                - resistance_roll(bearer, trait, modifier=-1 if daring and bearer == who else 0,
                    also=[] if bearer == who else [protecting])
                - left -= 1
              use_armor:
                - bearer.armor_marked += 1
                - say: ${bearer.name}'s armor takes some of it.
                - left -= 1
              use_special_armor:
                - {ask: ward, text: "By which ability?", from: wards, detail: "against ${it.armor_against}", by: bearer, default: "wards[0]"}
                - bearer.special_armor_used = true
                - say: ${bearer.name} spends special armor, by ${ward.name}.
                - left = 0 if ward.armor_avoids else left - 1
              call_for_protection:
                - tried += [call_for_protection]
                - let protector = volunteer(bearer, teammates(bearer), "protect")
                - if: protector != none
                  then:
                    - say: ${protector.name} steps in for ${bearer.name}.
                    - bearer = protector
      - if: left == 0
        then:
          - say: Nothing comes of it.
      - return blow(who=bearer, level=left)

examples:
  - name: Silas resists severe harm on a 5, and his armor makes it lesser
    answers: [resist, prowess, no, use armor, take it, Bruised]
    dice: [5, 2, 1]
    steps:
      - let silas = new character(finesse=1, prowl=1, skirmish=1)
      - grant items.armor to silas
      - inflict(silas, harm, 3)
      - expect silas.stress == 1 and silas.harms.injury.level == lesser and silas.armor_left == 0
  - name: a 2 costs Cross 4 stress, and a critical clears 1
    dice: [2, 1,  6, 6]
    steps:
      - let cross = new character(prowl=1, skirmish=1)
      - cross.make_resistance_roll(prowess)
      - expect cross.stress == 4
      - expect resistance_roll(cross, prowess) == -1 and cross.stress == 3
  - name: a Bodyguard steps in with an extra die, and Battleborn takes off another level
    answers: [call for protection, Bo, yes, resist, prowess, no, Bodyguard, use special armor, Battleborn]
    dice: [1, 4]
    steps:
      - let ann = new character(name="Ann")
      - let bo = new character(name="Bo", skirmish=1)
      - grant abilities.bodyguard to bo
      - grant abilities.battleborn to bo
      - expect not suffer(ann, harm, 2)
      - expect ann.stress == 0 and bo.stress == 2 and bo.special_armor_used
