wording:
  lists:
    creature:
      notes: [size, habitat, appearance, tactics, alignment, number appearing, treasure]
      columns:
        level: {headings: [lvl]}
        gold:
          patterns: {<gold> gold | <gold> gp: }
        weight:
          patterns: {<weight> lb | <weight> lbs | <weight> pounds: }
        kinds:
          headings: [type]
          patterns: {'...': }
        attack_form: {headings: [form, damage type, element]}
        means_to_kill: {headings: [deadly, lethal]}
        equipment: {headings: [gear, items]}
        attacks:
          headings: [damage, attack damage]
          patterns:
            <attack_dice> | <attack_dice> <attack_form> | <attack_dice> damage | <attack_dice> <attack_form> damage:
            <limb> <attacks> | <limb> (<attacks>) | <limb> for <attacks> | <attacks> <limb> | <attacks> (<limb>):
          unplayed: A fighter strikes once in a turn, with a d6 unless you give dice, as in "2d6" or "Bite 1d8 poison". Make any other attack a power of your own, under Powers.
        limb:
          patterns:
            bite | claw | claws | slam | sting | tail | fist | fists | punch | kick | gore | horns | tentacle | tentacles | talons | beak | fangs | pincers:
            ram | stomp | touch | spit | breath | beam | ray | blaster | sword | spear | club | axe | blade | smash | crush | strike:
        armor:
          headings: [armour, armor class, defense, defence]
          unplayed: The game has no armor. Give it a higher score, a form under "immune to", or a passive power with "armor".
    monster:
      called: [monster, beast, foe, enemy, bestiary]
      columns:
        score: {headings: [ability score, fighting ability, points, rating]}
        hp:
          headings: [hit points]
          patterns:
            <score>: {fills: {listed_hp: <score>}}
            <thrown_score>: {fills: {score: <thrown_score>}}
        thrown_score: {type: dice}
        listed_hp: {type: int}
        hp_and_strength:  # For a row that gives both.
          patterns:
            <listed_hp> beside ST <listed_hp>:
          unplayed: A monster's hit points are its Strength, so this one falls after as many wounds as its ST. To have its HP count, empty ST.
        ability_dice:
          headings: [dice]
          patterns: {<ability_dice>d20: }
        immune_to:
          headings: [immune, immunity]
          patterns: {physical: [body, weapon, heavy_weapon]}
          unplayed: Name forms of attack, such as ring, fire, weapon or mind.
      otherwise:
        hp_and_strength: <listed_hp>, beside ST <ST>
    character:
      called: [character, hero, pc, party]
      columns:
        credits: {headings: [xp, experience]}
        sex:
          headings: [gender]
          patterns: {m | man: male, f | woman: female}
