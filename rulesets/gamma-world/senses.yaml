events:
  lit:
    text: A bright light or a flash falls on someone.
    fields:
      who: character

procedures:
  set_light:
    group: Hazards
    text: Says what light some characters are in. They begin in half light, where no mutation gains or suffers.
    source: Infravision; Photosynthetic Skin; Skin Structure Change
    origin: ruling
    params:
      party: list of character
      level: light_level
    steps:
      - for: one
        in: party where it.lighting != level
        do:
          - one.lighting = level
          - say: ${one.name} is in ${level}.
          - if: level == daylight and one.alive
            then: emit lit(who=one)
  darkens:
    text: Whether someone's patch of darkness covers a spot. It is 2 meters in radius.
    source: Light Wave Manipulation
    origin: restored
    params:
      maker: character
      spot: int
    steps:
      - let middle = maker.dark_spot
      - return middle != none and abs(middle - spot) <= 2
  can_see:
    text: Whether neither darkness nor invisibility hides one from another.
    source: Infravision; Light Wave Manipulation; Radar/Sonar; Ultravision
    origin: ruling
    params:
      who: character
      other: character
    value: in_range_of(who.sonar, who, other) or
      ((who.sees_invisible or not other.invisible) and (who.sees_in_dark or other.glows or not other.in_the_dark))
  in_range_of:
    text: Whether a special sense reaches someone. A range of 0 means that there is no such sense.
    source: Mutations
    params:
      meters: int
      who: character
      other: character
    value: meters > 0 and meters_between(who, other) <= meters
  has_mental_powers:
    source: Mental Defense Shield
    origin: restored
    params:
      who: character
    value: any(who.mutations where it.kind == mental and not it.defect)
  notices:
    text: Whether someone detects another. The referee judges, unless a mutation makes it certain.
    source: Physical Mutations; Mental Mutations
    params:
      who: character
      other: character
      sense: {type: sense, default: sight}
    steps:
      - if: other.guise == who.overlooks
        then: return false
      - let hidden = other.camouflaged or not can_see(who, other)
      - let sure = who.sure_hearing if sense == hearing else who.sure_smell if sense == smell
        else max(who.sonar, 0 if hidden else who.sure_sight) if sense == sight else 0
      - if: in_range_of(sure, who, other) or (has_mental_powers(other) and in_range_of(who.mind_sense, who, other))
        then: return true
      - let too_far = meters_between(who, other) > (who.sight_limit or meters_between(who, other))
      - ask: noticed
        text: Does ${who.name} notice ${other.name} by ${sense}?
        type: bool
        default: sense != who.weak_sense and not (sense == sight and (hidden or too_far))
      - return noticed
  keeps_footing:
    text: Whether someone avoids a fall. The referee judges, unless a mutation makes it certain.
    source: Heightened Balance
    params:
      who: character
      disturbed: {type: bool, default: false, text: Whether it is being disturbed on a wall or a wire.}
    steps:
      - if: who.sure_footed and not disturbed
        then: return true
      - ask: steady
        text: Does ${who.name} avoid a fall?
        type: bool
        default: rating(who.dexterity) == high
      - return steady
  finds_way:
    text: Whether someone can retrace a path. The referee judges, unless a mutation makes it certain.
    source: Directional Sense
    origin: restored
    params:
      who: character
    steps:
      - if: who.never_lost
        then: return true
      - ask: found
        text: Does ${who.name} find the way back?
        type: bool
        default: not who.in_the_dark
      - return found
  detects_lie:
    text: Whether someone knows a lie on hearing it. The referee judges, unless a mutation makes it certain.
    source: Heightened Brain Talent
    origin: restored
    params:
      who: character
    steps:
      - if: who.hears_lies
        then: return true
      - ask: found
        text: Does ${who.name} see through the lie?
        type: bool
        default: false
      - return found

examples:
  - name: a foe in the dark is 4 harder to hit, and the way is lost there
    dice: [12, 13]
    steps:
      - set_light([villager], darkness)
      - expect not weapon_attack(uruk, villager, 1) and weapon_attack(uruk, villager, 1)
      - expect not notices(uruk, villager) and not finds_way(villager) and not detects_lie(villager)
