types:
  gas: obscuring | irritating | paralyzing | blinding | poisonous
  mutation_hit:
    fields:
      user: character
      victim: character

events:
  channeling:
    text: A mental attack or defense is about to take effect.
    fields:
      who: character
      backfired: {type: bool, default: false}
  assailed:
    text: A mental attack was aimed at someone, who may send it back.
    fields:
      who: character
      attacker: character
      returned: {type: bool, default: false}

catalogs:
  conditions:
    entries:
      exhausted_power:
        shown: false
        name: A mutation is resting
        source: Mutations
        origin: ruling
        stack: separate

procedures:
  must_be_fit:
    source: Mutations
    origin: ruling
    params:
      who: character
    steps:
      - require: who.ready or who.in_motion
        else: ${who.name} is in no state to act.
  must_attack_with:
    text: A pack that gives a mutation `damage` makes it a plain attack, in place of the one that the book describes.
    source: Mutations
    origin: ruling
    params:
      held: holding of mutations
    steps:
      - must_be_fit(held.holder)
      - require: held.damage == none or not gives_way(held)
        else: A pack has made ${held.name} a plain attack.
  must_be_at_leisure:
    text: What moves the clock on cannot be done in a fight.
    source: Mutations
    origin: ruling
    params:
      who: character
    steps:
      - must_be_fit(who)
      - require: not in_melee(who)
        else: ${who.name} has no time for that in a fight.
  must_be_rested:
    source: Mutations
    origin: ruling
    params:
      held: holding of mutations
    steps:
      - require: not any(held.holder.conditions where it is conditions.exhausted_power and it.granted_by == held)
        else: ${held.holder.name} must wait before using ${held.name} again.
  is_exertion:
    text: Whether a move takes a fighter's turn and effort, and so breaks off whatever needs calm.
    source: Mutations
    origin: ruling
    params:
      move: action
    value: fight in move.tags and instant not in move.tags and restful not in move.tags
  percent_roll:
    name: Percent chance
    text: Throws against a chance in a hundred, and tells both figures.
    source: Dice in Gamma World
    params:
      who: character
      what: text
      chance: int
    steps:
      - let thrown = d100
      - say: ${who.name} has a ${chance}% chance of ${what}, and throws ${thrown}${". It happens" if thrown <= chance
          else ""}.
      - return thrown <= chance
  attack_range:
    text: How far a mutation carries just now.
    source: Mutations; Mass Mind
    origin: ruling
    params:
      held: holding of mutations
    value: held.potency * (held.range if held.range > 0 or (held.damage != none and gives_way(held))
      else held.reach)
  dice_of:
    text: The damage of a mutation's own attack.
    source: Mutations
    origin: ruling
    params:
      held: holding of mutations
    gives: dice
    steps:
      - return held.damage or held.own_damage or 0
  foes_in_reach:
    source: Mutations
    origin: ruling
    params:
      held: holding of mutations
    value: foes_within(held.holder, attack_range(held))
  anyone_in_reach:
    text: Those in the mutant's fight, or outside one, anyone who stands near enough.
    source: Mutations
    origin: ruling
    params:
      held: holding of mutations
    steps:
      - let who = held.holder
      - return others_within(who, attack_range(held)) if len(who.company) > 0 else (every(character)
        where it != who and it.alive and it.present and meters_between(who, it) <= attack_range(held))
  likeliest_mark:
    source: Mutations
    origin: ruling
    params:
      held: holding of mutations
    steps:
      - require: len(foes_in_reach(held)) > 0
        else: No foe is in reach of ${held.name}.
      - return first(mutation_marks(held)) or foes_in_reach(held)[0]
  backfires:
    text: Whether a mental power turns against its user this time.
    source: Anti-reflection
    origin: restored
    params:
      who: character
    steps:
      - let power = emit channeling(who=who)
      - return power.backfired
  protected_by:
    text: Whom a mental defense protects. One that backfires goes to the nearest foe, or to nobody.
    source: Anti-reflection
    origin: restored
    params:
      who: character
      meant: {type: character, default: who}
    gives: character or none
    value: first(sorted(who.foes where it.able by meters_between(who, it))) if backfires(who)
      else meant
  hits_with:
    text: Whom an attack with a mutation lands on. A mental one may backfire, or be returned as well.
    source: Anti-reflection; Thought Imitation
    origin: restored
    params:
      held: holding of mutations
      target: character
      sure: {type: bool, default: false, text: Whether it needs no roll.}
    gives: list of mutation_hit
    steps:
      - let who = held.holder
      - if: held.kind == mental and backfires(who)
        then: return [mutation_hit(user=who, victim=who)]
      - let hits = [] as list of mutation_hit
      - if: sure or mutation_hits(held, target)
        then: hits += [mutation_hit(user=who, victim=target)]
      - if: held.kind == mental
        then:
          - let reply = emit assailed(who=target, attacker=who)
          - hits += (mutation_hit(user=target, victim=who) for each in [reply] if each.returned)
      - return hits
  unleash:
    name: Mutation damage
    text: Throws a mutation's damage once, with all that adds to it, and does that to each victim.
    source: Mutations
    origin: restored
    params:
      held: holding of mutations
      user: character
      victims: list of character
      damage: dice
      thrown: {type: int, default: dice_in(damage), text: How many dice that is.}
    steps:
      - let more = user.combat_dice
      - let count = thrown * held.potency + more
      - let each = user.die_bonus if held.kind == physical else 0
      - let amount = roll(damage)
      - if: held.potency > 1
        then:
          - say: At ${held.potency} times the strength, ${amount} becomes ${amount * held.potency}.
          - amount = amount * held.potency
      - tell_additions(user, more, each * count, each)
      - amount += each * count + ((more)d6 if more > 0 else 0)
      - let route = mind if held.kind == mental else outside as harm_route
      - for: victim
        in: victims
        do: inflict(victim, amount, harm(dealer=user, form=held.energy, route=route, dice_count=count))
  mutation_hits:
    text: The book calls for no roll with a beam or a shock. We have them hit as a claw does.
    source: Electrical Generation; Heat Generation
    origin: ruling
    params:
      held: holding of mutations
      target: character
    steps:
      - if: held.kind == mental
        then: return mental_attack(held.holder, target)
      - let hit = weaponless_attack(held.holder, target)
      - if: hit and attack_range(held) == 0
        then: make_contact(held.holder, target)
      - return hit
  shrunken_armor:
    text: What shrinking multiplies the number of the armor class by. Half size halves it, rounding up.
    source: Density Control
    origin: ruling
    params:
      scale: number
    value: scale
  highest_radiation_resistance:
    source: Heightened Constitution
    origin: ruling
    value: 18
  breathe_gas:
    text: The book gives gas no figures. Poisonous gas is a poison, and any other costs its victim some turns.
    source: Gas Generation - Musk
    origin: ruling
    params:
      victim: character
      gas: gas
    steps:
      - if: gas == poisonous
        then:
          - ask: intensity
            text: How intense is the poison?
            from: 3..18
            default: random_intensity()
          - poison(victim, intensity)
        else:
          - ask: count
            text: For how many turns, counting this one, is ${victim.name} unable to act?
            type: int
            default: 2
          - if: count > 0
            then: grant conditions.overcome to victim for (count) turns
