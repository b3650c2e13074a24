types:
  exposure: unharmed | injury | mutation | defect | death

catalogs:
  conditions:
    held_by: character
    fields:
      passing: {type: bool, default: false, shown: false, text: Whether it ends with a fight.}
    state:
      granted_by: {type: holding of mutations or none, default: none, shown: false, text: It ends if this is lost.}
    defaults:
      stack: refresh
    entries:
      surprised:
        name: Surprised
        source: Heightened Hearing
        origin: ruling
        modifies:
          - field: ready
            set: false
      overcome:
        name: Overcome by gas
        source: Gas Generation - Musk
        origin: ruling
        based_on: surprised
      dying:
        name: Dying of poison
        text: The victim dies in two turns without an antidote.
        source: Hazards
        origin: restored
        stack: separate
        state:
          intensity: int
        modifies:
          - field: able
            if: options.poison_disables
            set: false
        triggers:
          - every: 2 turns
            steps:
              - if: holder.alive
                then: die(holder)
              - revoke self
      mutating:
        name: Mutating
        text: Radiation has done its work, which shows after a week.
        source: Radiation Matrix
        origin: restored
        stack: separate
        state:
          defect: bool
        triggers:
          - every: 1 week
            steps:
              - if: holder.alive
                then: mutate_by_radiation(holder, self.defect)
              - revoke self

procedures:
  random_intensity:
    name: Intensity
    source: Other Suggestions
    origin: ruling
    value: 3d6
  poison:
    group: Hazards
    text: Deadly if it equals the victim's resistance. One, two or three points short, it does 3, 2 or 1 dice.
    source: Poison Matrix
    origin: restored
    params:
      victim: character
      intensity: {type: int, from: 3..18, default: random_intensity()}
    gives: exposure
    steps:
      - let gap = intensity - victim.poison_resistance
      - say: ${victim.name} meets poison of intensity ${intensity}, with resistance ${victim.poison_resistance}.
      - if: poison in victim.immunities
        then:
          - say: No poison harms ${victim.name}.
          - return unharmed
      - if: gap >= 0
        then:
          - say: ${victim.name} is dying of poison.
          - grant conditions.dying(intensity=intensity) to victim
          - return death
      - if: gap >= -3
        then:
          - afflict(victim, 4 + gap, poison)
          - return injury
      - say: ${victim.name} shrugs off the poison.
      - return unharmed
  antidote:
    group: Hazards
    text: >-
      The poison's own antidote turns death into 2 dice of damage. Another works half the time, with 10% more for
      each level above the poison and 10% less for each below.
    source: Poison Matrix
    origin: restored
    params:
      victim: character
      level: {type: int, from: 3..18}
    steps:
      - require: victim.alive and victim.has(conditions.dying)
        else: ${victim.name} is not dying of poison.
      - let dose = victim.conditions.dying
      - if: level != dose.intensity
        then:
          - say: The antidote works on ${50 + 10 * (level - dose.intensity)} or less.
      - if: level != dose.intensity and d100 > 50 + 10 * (level - dose.intensity)
        then:
          - say: The antidote fails.
          - return false
      - say: The antidote works.
      - revoke dose
      - afflict(victim, 2)
      - return true
  radiation:
    group: Hazards
    text: >-
      At the victim's resistance or above, it kills 80% of the time and otherwise leaves a defect. One or two
      points short, it mutates. Three short it does 8 dice, and a die less for each further point.
    source: Radiation Matrix
    origin: restored
    params:
      victim: character
      intensity: {type: int, from: 3..18, default: random_intensity()}
    gives: exposure
    steps:
      - let gap = intensity - victim.radiation_resistance
      - say: ${victim.name} meets radiation of intensity ${intensity}, with resistance ${victim.radiation_resistance}.
      - if: radiation in victim.immunities
        then:
          - say: It glances off ${victim.name}'s skin.
          - return unharmed
      - if: gap >= 0
        then:
          - say: That much kills on 80 or less.
      - if: gap >= 0 and d100 <= 80
        then:
          - die(victim)
          - return death
      - if: gap >= -2
        then:
          - say: ${victim.name} will change within a week.
          - grant conditions.mutating(defect=gap >= 0) to victim
          - return defect if gap >= 0 else mutation
      - if: gap <= -11
        then:
          - say: ${victim.name} is unharmed.
          - return unharmed
      - inflict(victim, (11 + gap)d6, harm(dealer=victim.incoming.dealer, form=radiation, dice_count=11 + gap))
      - return injury
  enter_radiation:
    text: Those who can see radiation may keep out of it.
    source: Ultravision
    origin: ruling
    params:
      who: character
      intensity: {type: int, from: 3..18}
    steps:
      - if: who.sees_radiation
        then:
          - ask: keeps_out
            text: ${who.name} is aware of radiation ahead. Keep out of it?
            type: bool
            by: who
            default: true
          - if: keeps_out
            then: return
      - radiation(who, intensity)
  poisoned_food:
    text: Someone is about to eat or drink a poison.
    source: Poison Matrix; Heightened Taste
    origin: restored
    params:
      victim: character
      intensity: {type: int, from: 3..18, default: random_intensity()}
    gives: exposure
    steps:
      - if: victim.tastes_poison
        then:
          - say: ${victim.name} tastes the poison, and swallows none.
          - return unharmed
      - return poison(victim, intensity)
  mutate_by_radiation:
    name: New mutation
    text: Either chart is as likely, and so is any of its defects. A Pure Strain Human becomes a humanoid.
    source: Radiation Matrix
    origin: ruling
    params:
      victim: character
      defect: bool
    steps:
      - if: victim.kind == pure_strain_human
        then: victim.kind = humanoid
      - let kind = physical if 1d2 == 1 else mental as mutation_kind
      - let possible = lacking(victim, kind, defects=defect)
      - if: len(possible) > 0
        then: mutate(victim, pick(possible) if defect else roll_mutation(victim, kind))
  cross_desert:
    group: Hazards
    text: Each day in a radioactive desert, each traveler has a 5% chance of exposure.
    source: Other Suggestions
    params:
      party: list of character
      count: {type: int, default: 1, text: How many days.}
    steps:
      - for: each
        in: 1..count
        do:
          - for: traveler
            in: party
            do:
              - if: traveler.alive and d100 <= 5
                then: enter_radiation(traveler, random_intensity())
          - wait 1 day

examples:
  - name: poison just short of constitution does dice of damage
    dice: [1, 2, 3, 4]
    steps:
      - expect poison(villager, 6) == unharmed
      - expect poison(villager, 9) == injury and villager.wounds == 6
      - expect poison(villager, 7) == injury and villager.wounds == 10
  - name: deadly poison kills in two turns
    steps:
      - expect poison(villager, 10) == death
      - wait 1 turn
      - expect villager.alive and not villager.able
      - wait 1 turn
      - expect not villager.alive
      - refused: antidote(villager, 10)
        because: not dying
  - name: a table may let the poisoned fight on
    options: {poison_disables: false}
    steps:
      - poison(villager, 10)
      - expect villager.able
  - name: the right antidote is certain, and one two levels short works 30% of the time
    dice: [3, 4, 31, 30, 1, 1]
    steps:
      - poison(villager, 16)
      - expect antidote(villager, 16)
      - poison(villager, 16)
      - expect not antidote(villager, 14)
      - expect antidote(villager, 14)
      - wait 1 minute
      - expect villager.able and villager.wounds == 9
  - name: weak radiation burns
    dice: [1, 1, 1, 1, 1, 1, 1, 1]
    steps:
      - expect radiation(villager, 7) == injury and villager.wounds == 8
      - expect radiation(new character(constitution=14, hit_points=40), 3) == unharmed
  - name: radiation just short of constitution mutates after a week
    dice: [1, 90]
    steps:
      - expect radiation(villager, 8) == mutation
      - wait 6 days
      - expect len(villager.mutations) == 0
      - wait 1 day
      - expect villager.has(mutations.wings) and villager.kind == humanoid
  - name: strong radiation kills, or leaves a defect
    dice: [80, 81, 2, 1]
    steps:
      - expect radiation(villager, 10) == death and not villager.alive
      - expect radiation(uruk, 18) == defect
      - wait 1 week
      - expect uruk.has(mutations.anti_reflection)
  - name: the desert strikes on 5 or less
    dice: [6, 5, 1, 1, 1, 2, 2, 2, 2]
    steps:
      - cross_desert([villager], 2)
      - expect villager.wounds == 8 and now == 2 days
  - name: radiation that is off the scale is refused before anyone is asked to keep out
    steps:
      - grant mutations.ultravision to uruk
      - refused: enter_radiation(uruk, 2)
        because: cannot be 2
