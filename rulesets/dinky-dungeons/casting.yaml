# What a spell's columns do. `bought` is the number of rounds that were paid for, or 0 for a casting at a flat cost.
procedures:
  must_be_castable:
    source: Magic System
    params:
      spell: holding of spells
      times: {type: int, default: 1}
    steps:
      - let caster = spell.holder
      - must_afford(caster, spell.cost * times)
      - require: caster.physical > spell.blood_cost
        else: ${spell.name} takes ${spell.blood_cost} Physical, which would kill ${caster.name}.
      - require: spell.summons == none or not caster.has(enchantments.summoned)
        else: The summoned cannot summon.

  comes_off:
    text: Pays a spell's cost so many times over, and gives whether it works.
    source: Magic System
    params:
      spell: holding of spells
      times: {type: number, default: 1}
    gives: bool
    steps:
      - let caster = spell.holder
      - require: times > 0
        else: A spell must be cast for at least 1 spell point.
      - if: spell.cost > 0
        then: pay_for(spell, rounded(spell.cost * times))
        else:
          - say: ${caster.name} casts ${spell.name}.
      - if: spell.blood_cost > 0
        then: hurt(caster, spell.blood_cost)
      - if: spell.chance < 100 and 1d100 > spell.chance
        then:
          - say: ${spell.name} fizzles.
          - let recoil = spell.backfires
          - if: recoil != none
            then: hurt(caster, max(0, roll(recoil)))
          - return false
      - return true

  cast_at:
    text: Casts a spell, and first asks for how long if it is paid for by the round.
    origin: ruling
    params:
      spell: holding of spells
      target: creature
    steps:
      - must_be_castable(spell)
      - let bought = 0
      - if: is_paid_by_the_round(spell.entry)
        then:
          - let most = 10 if spell.cost == 0 else clamp(most_castings(spell.holder, spell.cost), 1, 60)
          - ask: rounds
            text: For how many rounds?
            from: 1..most
            by: spell.holder
            default: min(3, most)
          - bought = rounds
      - if: comes_off(spell, max(1, bought))
        then: work_spell(spell, target, bought)

  work_spell:
    text: A spell on foes gives its helpful parts to the caster, if it lands on any of them.
    origin: ruling
    params:
      spell: holding of spells
      target: creature
      bought: &bought {type: int, default: 0}
    steps:
      - let caster = spell.holder
      - let harms = is_against_foes(spell.entry, bought > 0)
      - let caught = caught_by(spell, target, harms) if spell.area > 0 or spell.aimed_at in [friends, foes, everyone]
          else picked_for(spell, target, harms) if spell.target_count > 1 else [target]
      - let landed = false
      - for: who
        in: caught
        do:
          - if: caster.standing and who.standing
            then:
              - if: harms
                then: landed = assail(spell, who, bought) or landed
                else:
                  - benefit(spell, who, bought)
                  - afflict(spell, who, bought, full)
      - if: landed and caster.standing
        then: benefit(spell, caster, bought)
      - if: spell.summons != none and caster.standing
        then: call_forth(spell, rounds_of(spell.entry, bought))

  assail:
    text: Gives whether the spell landed. An area, or a spell for all, needs no attack roll.
    source: Combat Turns; Saving Throws
    origin: ruling
    params:
      spell: holding of spells
      victim: creature
      bought: *bought
    gives: bool
    steps:
      - let caster = spell.holder
      # A reaction provokes no other, or two casters could answer each other for ever.
      - let provokes = spell.reacts_to == none
      - if: (provokes and is_forestalled(caster, victim)) or shrugs_off(victim, magic)
        then: return false
      - let damage = spell.damage if bought == 0 else none
      - if: damage != none and shrugs_off(victim, spell.damage_type)
        then: return false
      - let rolls = spell.needs_roll and spell.area == 0 and not is_for_all(spell.entry)
      - let before = victim[spell.wounds]
      - let result = unharmed as effect
      - if: damage == none
        then: result = spell_attack(caster, victim, spell.allows_save) if rolls else save_against(spell, victim)
        else: result = wound_with(spell, victim, damage, rolls)
      - let taken = before - max(0, victim[spell.wounds])
      - if: spell.drains and taken > 0 and caster.standing
        then: make_better(caster, taken, spell.wounds)
      - if: spell.saps != none and result != unharmed
        then:
          - let points = clamp(rounded(roll(spell.saps) * share(result)), 0, victim.spell_points)
          - victim.spell_points -= points
          - caster.spell_points += clamp(caster.full_mental - caster.spell_points, 0, points) if spell.drains else 0
          - say: ${victim.name} loses ${spell_points_in_words(points)}.
      - if: result == full and victim.standing and victim.physical <= spell.slays
        then: kill(victim)
      - if: spell.pushes > 0 and result != unharmed and victim.standing
        then: drive_back(caster, victim, rounded(spell.pushes * share(result)))
      - if: result != unharmed and victim.standing
        then: afflict(spell, victim, bought, result)
      - if: provokes and taken > 0
        then: emit provoked(how=being_hit, whom=victim, culprit=caster)
      - return result != unharmed

  drive_back:
    text: A push goes straight away from the caster, and stops at a wall or a creature.
    origin: ruling
    params:
      caster: creature
      victim: creature
      hexes: int
    steps:
      - let origin = caster.at
      - let start = victim.at
      - if: origin == none or start == none or not has_footing(caster) or not has_footing(victim)
        then:
          - say: ${victim.name} is pushed back.
          - return
      - let hex = start
      - let gap = distance(origin, start)
      - for: onward
        in: ray(origin, start, gap + clamp(hexes, 0, 60))[gap:] if gap > 0 else []
        do:
          - if: not has_room(victim, onward)
            then: break
          - hex = onward
      - victim.at = ground(world.dungeon, hex)
      - say: ${victim.name} ${"has nowhere to be pushed" if hex == start else "is pushed back to ${hex}"}.

  save_against:
    source: Saving Throws
    params:
      spell: holding of spells
      victim: creature
    gives: effect
    value: save(victim) if spell.allows_save else full

  wound_with:
    text: With no attack roll, the dice are all of the damage. Nobody is beheaded by damage to Mental.
    source: Weapon Damage; Saving Throws
    origin: ruling
    params:
      spell: holding of spells
      victim: creature
      damage: dice
      rolls: bool
    gives: effect
    steps:
      - let caster = spell.holder
      - let times = share_taken(victim, spell.damage_type)
      - let does_more = (has_lasting_part(spell.entry) and is_timed(spell.entry)) or spell.heals != none or
          spell.cures != [] or spell.saps != none or shoves_or_slays(spell.entry)
      - if: rolls and times == 1 and spell.wounds == physical and not does_more
        then:
          - let before = victim.physical
          - spell_damage(caster, victim, damage, spell.allows_save)
          - return full if victim.physical < before else unharmed
      - let blow = attack_roll(caster, victim, magical=true) if rolls else
          swing(hits=true, margin=0, times=1, special=none)
      - let result = save_against(spell, victim) if blow.hits else full
      - if: result == unharmed
        then: return unharmed
      - if: blow.special == own_weapon or (rolls and spell.wounds == physical)
        then: deal_damage(caster, victim, blow, damage, share(result) * times)
        else:
          - if: blow.hits
            then:
              - let bonus = roll(damage) + ((caster.extra_damage_dice)d6 + caster.damage_bonus if rolls else 0)
              - let dealt = rounded((blow.margin + bonus) * blow.times * share(result) * times)
              - hurt(victim, after_reduction(victim, dealt), spell.wounds)
      - return result if blow.hits else unharmed

  rounds_of:
    text: How many rounds a casting lasts. One that lasts through a fight or an adventure counts as 1.
    origin: ruling
    params:
      spell: spells
      bought: *bought
    gives: int
    steps:
      - let length = spell.lasts
      - return bought if bought > 0 else 1 if spell.lasts_through != none else
          max(1, roll(length)) if length != none else 0

  afflict:
    text: The harmful parts of a spell that last.
    origin: ruling
    params:
      spell: holding of spells
      victim: creature
      bought: int
      result: effect
    steps:
      - let status = spell.status if has_status_for_foes(spell.entry) and (bought > 0 or not spell.scripted) else none
      - if: status == none and spell.lowers == [] and spell.ongoing == none
        then: return
      - let rounds = rounds_after_save(rounds_of(spell.entry, bought), result)
      - if: rounds <= 0 and bought == 0
        then: return
      - if: status != none and status_takes(spell.entry)
        then: impose(spell.holder, status, victim, rounds, spell.lasts_through)
      - if: spell.lowers != []
        then: alter(spell.entry, victim, spell.lowers, -abs(roll(spell.lowered_by or spell.changes_by)), rounds)
      - if: spell.ongoing != none and not shrugs_off(victim, spell.damage_type)
        then: lay_on(victim, enchantments.festering, spell.entry, rounds)

  benefit:
    text: The helpful parts of a spell.
    origin: ruling
    params:
      spell: holding of spells
      who: creature
      bought: int
    steps:
      - if: spell.cures != []
        then: revoke curable(who, spell.cures)
      - if: spell.heals != none
        then: make_better(who, roll(spell.heals), spell.restores)
      - let status = none if (spell.scripted and bought == 0) or has_status_for_foes(spell.entry) else spell.status
      - let rounds = rounds_of(spell.entry, bought) if status != none or spell.raises != [] or spell.immune_to != [] or
          spell.resists != [] or spell.regenerates != none else 0
      - if: rounds <= 0
        then: return
      - if: status != none and status_takes(spell.entry)
        then: impose(spell.holder, status, who, rounds, spell.lasts_through)
      - if: spell.raises != []
        then: alter(spell.entry, who, spell.raises, max(0, roll(spell.changes_by)), rounds)
      - if: spell.immune_to != [] or spell.resists != []
        then: lay_on(who, enchantments.warded, spell.entry, rounds)
      - if: spell.regenerates != none
        then: lay_on(who, enchantments.mending, spell.entry, rounds)

  status_takes:
    name: Chance of a status
    origin: ruling
    params: {spell: spells}
    value: spell.status_chance == 100 or 1d100 <= spell.status_chance

  impose:
    text: Gives a status for some rounds, or through a fight or an adventure. The charmed serve the caster.
    origin: ruling
    params:
      caster: creature
      status: statuses
      target: creature
      rounds: int
      through: {type: stretch or none, default: none}
    steps:
      - if: status.counts_as in [charm, fear] and not target.race.can_be_charmed
        then:
          - say: ${target.name} is immune.
          - return
      - let earlier = target.statuses
      - let serves = caster.allegiance
      - if: through == none
        then: bestow(status, target, rounds)
        else:
          - let is_settled = status != statuses.charmed and
              any(earlier where it.entry == status and it.time_left == none)
          - if: not shrugs_off(target, status.counts_as)
            then:
              - if: through == adventure
                then: grant status to target for 1 adventure
              - if: through == fight and not is_settled
                then: grant status to target for 1 fight
              - say: ${target.name} is ${status.name} for the ${through}.
      - for: held
        in: target.statuses - earlier
        do:
          - if: held is statuses.charmed
            then: held.serves = serves

examples:
  - name: an elf shrugs off fear from any spell, and the charmed serve whoever charmed them
    steps:
      - malkar.race = races.elf
      - impose(brigand, statuses.afraid, malkar, 2)
      - impose(brigand, statuses.charmed, roster.warrior, 2)
      - expect in_the_fight(malkar) and roster.warrior.allegiance == enemy
  - name: a status for the fight does not cut short one for the adventure
    steps:
      - impose(malkar, statuses.shielded, malkar, 1, adventure)
      - impose(malkar, statuses.shielded, malkar, 1, fight)
      - impose(malkar, statuses.shielded, brigand, 1, fight)
      - end fight
      - expect malkar.has(statuses.shielded) and not brigand.has(statuses.shielded)
