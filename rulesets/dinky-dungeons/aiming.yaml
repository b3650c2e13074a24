# Whom a spell's columns let it be cast on, and whom it then catches.
procedures:
  is_timed:
    origin: ruling
    params: &entry {spell: spells}
    value: spell.lasts != none or spell.lasts_through != none

  has_lasting_part:
    origin: ruling
    params: *entry
    value: spell.status != none or spell.ongoing != none or spell.regenerates != none or spell.summons != none or
      spell.raises != [] or spell.lowers != [] or spell.immune_to != [] or spell.resists != []

  is_paid_by_the_round:
    origin: ruling
    params: *entry
    value: spell.damage == none and has_lasting_part(spell) and not is_timed(spell) and not softens_a_blow(spell)

  shoves_or_slays:
    origin: ruling
    params: *entry
    value: spell.pushes > 0 or spell.slays > 0

  is_for_all:
    origin: ruling
    params: *entry
    value: spell.aimed_at in [friends, foes, everyone]

  has_status_for_foes:
    text: With no duration, a status is for foes only if the spell says so, as Shield and Song of Power do not.
    origin: ruling
    params: *entry
    steps:
      - let status = spell.status
      - return status != none and (spell.hostile or (not status.helps and
          (spell.aimed_at in [foe, foes] or
          (is_timed(spell) and not spell.scripted and (status.counts_as != none or spell.damage != none)))))

  is_against_foes:
    text: A casting that is paid for by the round does none of the spell's damage.
    origin: ruling
    params:
      spell: spells
      by_the_round: &paying {type: bool, default: false}
    steps:
      - let is_personal = spell.max_range == 0 and spell.area == 0 and spell.aimed_at == none and
          spell.reacts_to == none
      - return not is_personal and spell.aimed_at not in [friend, friends] and ((spell.damage != none and
          not by_the_round) or spell.ongoing != none or spell.lowers != [] or spell.saps != none or
          shoves_or_slays(spell) or has_status_for_foes(spell))

  is_within_range:
    text: A spell that starts from its caster reaches as far as its area, if it has one.
    origin: ruling
    params:
      spell: holding of spells
      who: creature
    steps:
      - let hexes = spell.area if spell.max_range == 0 else spell.max_range or 0
      - return hexes == 0 or hexes_between(spell.holder, who) <= hexes

  foes_open_to:
    origin: ruling
    params: &held {spell: holding of spells}
    steps:
      - let near = foes_in_range(spell.holder)
      - return near if spell.max_range == none else (near where is_within_range(spell, it))

  friends_open_to:
    text: A helpful spell may be cast on anyone in range, on either side.
    origin: ruling
    params: *held
    steps:
      - let is_personal = spell.max_range == 0 or (spell.area == 0 and is_for_all(spell.entry))
      - return [spell.holder] if is_personal else (in_range(spell.holder) where is_within_range(spell, it))

  open_to:
    origin: ruling
    params: &casting {spell: holding of spells, by_the_round: *paying}
    gives: list of creature
    value: foes_open_to(spell) if is_against_foes(spell.entry, by_the_round) else friends_open_to(spell)

  likeliest_target:
    text: The weakest foe; or else the friend who most needs a healer; or else the caster.
    origin: ruling
    params: *casting
    gives: creature
    steps:
      - let caster = spell.holder
      - if: is_against_foes(spell.entry, by_the_round)
        then:
          - let targets = foes_open_to(spell)
          - return weakest(targets) if len(targets) > 0 else caster
      - if: spell.heals == none and spell.regenerates == none and spell.cures == []
        then: return caster
      - let patients = friends_open_to(spell)
          where it.allegiance == caster.allegiance and need_of(spell, it) > 0
      - return first(sorted(patients by -need_of(spell, it))) or caster

  need_of:
    text: How many points and ailments a spell could mend for someone.
    origin: ruling
    params:
      spell: holding of spells
      who: creature
    gives: int
    steps:
      - let points = 0 if spell.heals == none and spell.regenerates == none else shortfall(who, spell.restores)
      - return points + (0 if spell.cures == [] else len(curable(who, spell.cures)))

  caught_by:
    text: Whom an area or a spell for all takes in. Harm spares the caster, and walls stop an area.
    origin: ruling
    params:
      spell: holding of spells
      target: creature
      harms: bool
    gives: list of creature
    steps:
      - let caster = spell.holder
      - let centre = caster if spell.max_range == 0 else target
      - let near = (company_of(caster) where hexes_between(centre, it) <= spell.area and clear_line(centre, it))
          if spell.area > 0 else (in_range(caster) where is_within_range(spell, it))
      - let same_side = near where it.allegiance == caster.allegiance
      - if: harms
        then: return near - (same_side if spell.aimed_at == foes else [caster])
      - return near if spell.aimed_at == everyone else same_side

  picked_for:
    text: A spell's first target, and any others that its caster adds.
    origin: ruling
    params:
      spell: holding of spells
      target: creature
      harms: bool
    gives: list of creature
    steps:
      - let others = (foes_open_to(spell) if harms else friends_open_to(spell)) - [target]
      - if: len(others) == 0
        then: return [target]
      - ask: added
        text: Whom else does ${spell.name} take in?
        from: others
        count: 0..min(len(others), spell.target_count - 1)
        by: spell.holder
        default: (others where harms or it.allegiance == spell.holder.allegiance)[:spell.target_count - 1]
      - return [target] + added

  hexes_for_casting:
    origin: ruling
    params: *held
    steps:
      - let start = spell.holder.at
      - return hexes_for_spells(spell.holder)
          where start == none or (spell.max_range or 0) == 0 or distance(start, it) <= (spell.max_range or 0)

  worth_of_casting:
    text: A caster whom nobody plays spares friends, heals the badly hurt, and does not repeat what still lasts.
    origin: ruling
    params: *held
    gives: number
    steps:
      - let caster = spell.holder
      - let by_the_round = is_paid_by_the_round(spell.entry)
      - let harms = is_against_foes(spell.entry, by_the_round)
      - let target = likeliest_target(spell, by_the_round)
      - let caught = caught_by(spell, target, harms) if spell.area > 0 or is_for_all(spell.entry) else [target]
      - let fresh = caught where not any(y.entry == spell.status for y in it.statuses) and
          not any(y.cause == spell.entry for y in it.enchantments)
      - if: harms
        then:
          - let harm = 3 + (average(spell.damage) or 7) * len(caught) if spell.damage != none else
              12 if any(caught where it.physical <= spell.slays) else
              6 if any(fresh where has_lasting_part(spell.entry) or (spell.saps != none and it.spell_points > 0)) else 0
          - return 0 if any(caught where it.allegiance == caster.allegiance) else harm
      - if: spell.summons != none
        then: return 0 if any(y.cause == spell.entry for x in company_of(caster) for y in x.enchantments) else 8
      - if: any(caught where need_of(spell, it) >= it[spell.restores] or curable(it, spell.cures) != [])
        then: return 8 if fresh != [] else 0
      - return 3 if is_timed(spell.entry) and has_lasting_part(spell.entry) and fresh != [] else 0
