# What a spell's row means where it does not say. Stored packs and lists must keep their meaning, so a plain row, which
# has only the columns of the first release under their own names, is taken at its word.
procedures:
  is_read_freely:
    origin: ruling
    text: Whether the rules infer what a row leaves unsaid.
    params: {spell: spells}
    value: spell.has_duration == true or spell.fills_gaps or has_later_columns(spell)

  has_later_columns:
    origin: ruling
    params: {spell: spells}
    value: spell.slotless or spell.passive or spell.foes_only or spell.in_melee or spell.full_damage
      or spell.saves_once or spell.save_ends or spell.plus_modifier or spell.all_conditions or spell.endless
      or spell.timed_by_target or spell.chance != 100 or spell.rider_chance != 100 or spell.reacts_to != none
      or spell.hit_point_cost != none or spell.more_dice != none or spell.ongoing != none or spell.drains != none
      or spell.heals != none or spell.regenerates != none or spell.bolsters != none or spell.summons != none
      or spell.lasts_rounds != none or spell.dealt != at_once or spell.lingers != none or spell.all_in_range
      or spell.good_for != none or spell.revives != none or spell.pull > 0 or spell.teleport > 0 or spell.dice_alone
      or spell.kills_at > 0
      or softens_blows(spell) or len(spell.lowers) + len(spell.disadvantage_on) + len(spell.cures)
      + len(spell.raises) + len(spell.advantage_on) + len(spell.wards_off) + len(spell.versus) + len(spell.leaves)
      + len(spell.vulnerable_to) > 0

  has_span:
    origin: ruling
    text: Whether a row says how long it lasts. Otherwise what it leaves lasts a minute.
    params: {spell: spells}
    value: spell.has_duration == true or spell.concentration or spell.lasts != 1 minute or spell.ends != on_time
      or spell.lasts_rounds != none or spell.endless or spell.passive

  lasts_one_round:
    origin: ruling
    text: Whether it lasts until the caster's next turn. A plain row's round is the clock's.
    params: {spell: spells}
    value: is_read_freely(spell) and spell.lasts == 1 round

  guards_one_blow:
    origin: ruling
    text: An instantaneous reaction protects from the blow that it answers, and no other.
    params: {spell: spells}
    value: spell.has_duration == false and spell.reacts_to != none and not spell.concentration

  area_lingers:
    origin: ruling
    params: {spell: spells}
    steps:
      - if: spell.area == none or spell.lingers != none
        then: return spell.area != none and spell.lingers == true
      - return average(spell.dice) == 0 and (spell.ongoing != none
        or (spell.regenerates != none and spell.heals == none and is_for_friends(spell)))

  works_when_cast:
    origin: ruling
    text: An area that lingers waits for turns to start in it, unless it has damage of both kinds.
    params: {spell: spells}
    value: not area_lingers(spell) or (spell.ongoing != none and deals_damage(spell))

  helps_friends_in_it:
    origin: ruling
    text: Whether an area harms foes and does good to friends.
    params: {spell: spells}
    value: spell.good_for == friends_in_the_area and spell.area != none and not is_for_friends(spell)

  heals_in_its_area:
    origin: ruling
    params: {spell: spells}
    value: area_lingers(spell) and (is_for_friends(spell) or helps_friends_in_it(spell))

  does_only_good:
    origin: ruling
    params: {spell: spells}
    value: not does_ill(spell) and does_good(spell)

  is_only_described:
    origin: ruling
    params: {spell: spells}
    value: not is_lasting(spell) and not does_good(spell) and spell.push == 0 and len(spell.conditions) == 0
      and spell.pull == 0 and spell.kills_at <= 0 and not deals_damage(spell)

  deals_damage:
    origin: ruling
    params: {spell: spells}
    value: harm_done_by(spell) != none and (average(spell.dice) != 0 or average(spell.per_level) != 0
      or spell.plus_modifier or spell.more_dice != none)

  heals_with_modifier:
    origin: ruling
    params: {spell: spells}
    value: (spell.gives == hit_points and not spell.dice_alone) or (spell.plus_modifier and harm_done_by(spell) == none)

  feeds_its_caster:
    origin: ruling
    params: {spell: spells}
    value: spell.drains != none and (deals_damage(spell) or (area_lingers(spell) and spell.ongoing != none))

  is_melee:
    source: Spells, Attack Rolls
    params: {spell: spells}
    value: spell.in_melee or (spell.area == none and spell_reach(spell) == 5 and is_read_freely(spell))

  may_share_a_target:
    origin: ruling
    text: Darts and rays may share a target, but nobody saves twice against one spell.
    params: {spell: spells}
    value: spell.type != none and spell.dealt == at_once and (spell.save == none or not is_read_freely(spell))

  merely_topples:
    origin: ruling
    text: With no duration, a creature that is knocked prone lies there until it stands, and repeats no save.
    params: {spell: spells}
    value: area_lingers(spell) or (spell.lasts == 1 minute and spell.ends == on_time and spell.lasts_rounds == none
      and not spell.concentration and is_read_freely(spell))

  lasting_conditions:
    origin: ruling
    params: {spell: spells}
    gives: int
    value: len(spell.conditions) - (1 if conditions.prone in spell.conditions and merely_topples(spell) else 0)

  ends_as_one:
    origin: ruling
    text: Whether one save a turn is repeated against several things, or against what would otherwise allow none.
    params: {spell: spells}
    steps:
      - if: spell.save == none or spell.saves_once or area_lingers(spell)
        then: return false
      - let with_saves = (lasting_conditions(spell) if spell.all_conditions else min(1, lasting_conditions(spell)))
        + (0 if spell.ongoing == none else 1)
      - let others = hindrances(spell)
      - return with_saves + others > 0 if spell.save_ends else with_saves > 0 and with_saves + others > 1

  own_save:
    origin: ruling
    text: The save that each condition, or damage over time, repeats for itself.
    params: {spell: spells}
    gives: ability or none
    value: none if spell.saves_once or area_lingers(spell) or ends_as_one(spell) else spell.save
