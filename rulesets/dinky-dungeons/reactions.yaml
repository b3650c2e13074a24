# The book has no reactions. These are the moments at which a new spell may be cast out of turn.
types:
  provocation: being_attacked | being_hit | ally_falling | fight_starting

events:
  provoked:
    origin: ruling
    fields:
      how: provocation
      whom: {type: creature, text: "Who is attacked or hit, has fallen, or is starting a fight."}
      culprit: {type: creature or none, default: none}
      answered: {type: bool, default: false}
  damage_coming:
    origin: ruling
    fields:
      whom: creature
      points: {type: int, text: What is left of a hit after damage reduction.}

procedures:
  softens_a_blow:
    text: A reaction to a hit that only reduces damage, and has no duration, is cast before that hit's damage is done.
    origin: ruling
    params: {spell: spells}
    value: spell.reacts_to == being_hit and spell.raises == [damage_reduction] and not is_timed(spell) and
      not spell.scripted and spell.damage == none and spell.status == none and spell.heals == none and
      spell.ongoing == none and spell.regenerates == none and spell.saps == none and spell.summons == none and
      spell.lowers == [] and spell.cures == [] and spell.immune_to == [] and spell.resists == [] and
      not shoves_or_slays(spell)

  is_forestalled:
    text: Lets the target react before an attack, and gives whether that has stopped it.
    origin: ruling
    params:
      attacker: creature
      target: creature
    gives: bool
    steps:
      - let heard = emit provoked(how=being_attacked, whom=target, culprit=attacker)
      - return heard.answered and not (attacker.can_act and in_the_fight(attacker) and target in company_of(attacker))

  answerable:
    text: A reaction is cast at the attacker, or at any foe if there is none. A helpful one is for its caster.
    origin: ruling
    params:
      spell: holding of spells
      how: provocation
      who: creature
      culprit: creature or none
    gives: list of creature
    steps:
      - let caster = spell.holder
      - let is_ally = who != caster and who.battle == caster.battle and who.allegiance == caster.allegiance
      - if: not (is_ally if how == ally_falling else who == caster)
        then: return []
      - if: not is_against_foes(spell.entry, is_paid_by_the_round(spell.entry))
        then: return friends_open_to(spell) where it == caster
      - return foes_open_to(spell) where culprit == none or it == culprit
