types:
  form: ring | body | weapon | heavy_weapon | energy | laser | electricity | fire | cold | sound | water | gas | mind | radiation | poison

events:
  aiming:
    text: A fighter is about to throw a conflict die. A trigger may make it miss.
    fields:
      source: creature
      target: creature
      form: form
      missed: {type: bool, default: false}
  blow:
    text: Harm on its way. By priority, 30 changes its size, 20 is immunity, 10 absorbs or reflects.
    fields:
      source: creature or none
      target: creature
      amount: int
      form: form
      against: {type: ability, text: The ability under attack.}
      lethal: {type: bool, default: false}
      thrown: {type: int or none, default: none, text: 'The conflict throw behind it, if any.'}
      power: {type: powers or none, default: none}
      outright: {type: bool, default: false, text: It defeats at a stroke or does nothing.}
  wounded:
    text: A blow has taken points off its target.
    fields:
      source: creature or none
      target: creature
      amount: int
      form: form
      dealt_with: {type: powers or none, default: none}
  falling:
    text: A creature has no points left. A trigger may change whether that kills it.
    fields:
      source: creature or none
      target: creature
      power: powers or none
      killed: bool
  died:
    fields:
      target: creature
      immediate_win: bool

tables:
  damage_chart:
    source: Section 56
    gives: int
    rows:
      0-4: 0
      5-9: 1
      10-14: 2
      15+: 3

procedures:
  hurt:
    group: Fights
    text: Takes points off the target's fighting ability. Gives how many got through.
    source: Section 37
    params:
      source: creature or none
      target: creature
      amount: int
      form: {type: form, default: body}
      lethal: {type: bool, default: false}
      thrown: {type: int or none, default: none}
      power: {type: powers or none, default: none}
    gives: int
    steps:
      - let hit = emit blow(source=source, target=target, amount=amount, form=form, against=target.fighting_on, lethal=lethal, thrown=thrown, power=power)
      - if: hit.amount <= 0
        then:
          - say: ${target.name} is unharmed.
          - return 0
      - target.wounds += min(hit.amount, target.points_left)
      - if: target.conflict != none
        then: target.conflict.idle_turns = 0
      - tell_of_wound(source, target, hit.amount)
      - if: source != none
        then:
          - for: culprit
            in: strikers_with(source) if target.innocent or target.friendly else [source]
            do: answer_for_harm(culprit, target)
      - emit wounded(source=source, target=target, amount=hit.amount, form=form, dealt_with=hit.power)
      - if: target.points_left == 0
        then: fall(source, target, hit.lethal, hit.power)
      - return hit.amount

  mend_wounds:
    text: The Universe gives back points of the fighting ability, first the wounds and then the lasting damage.
    source: Sections 37 and 56
    origin: ruling
    params:
      patient: creature
      amount: int
    steps:
      - let closed = clamp(amount, 0, patient.wounds)
      - patient.wounds -= closed
      - if: amount > closed
        then: heal(patient, patient.fighting_on, amount - closed)
      - say: ${patient.name} is healed.

  tell_of_wound:
    text: What a monster has left is never told.
    source: Section 37
    params:
      source: creature or none
      target: creature
      amount: int
    steps:
      - let group = strikers_with(source) if source != none and source != target else []
      - let deed = "${target.name} takes ${amount}" if len(group) == 0
        else "${group[0].name} and ${len(group) - 1} others hit ${target.name} for ${amount}" if len(group) > 8
        else "${names_of(group)} ${'hit' if len(group) > 1 else 'hits'} ${target.name} for ${amount}"
      - if: target is monster or target.points_left == 0
        then:
          - say: ${deed}.
        else:
          - say: ${deed}, leaving ${target.points_left} ${target.fighting_on}.

  gets_through:
    text: Gives whether an attack that defeats at a stroke passes the target's defences whole.
    source: Section 52
    origin: ruling
    params:
      source: creature
      target: creature
      against: ability
      form: form
      power: {type: powers or none, default: none}
    gives: bool
    steps:
      - let needed = max(1, score_against(target, against))
      - let hit = emit blow(source=source, target=target, amount=needed, form=form, against=against, power=power, outright=true)
      - return hit.amount >= needed and target in every(creature)

  score_against:
    text: What is left of an ability just now. Wounds count against all of a monster's, since it has only one.
    source: Section 37
    params:
      target: creature
      against: ability
    steps:
      - if: against == target.fighting_on
        then: return target.points_left
      - return max(0, target[against] - (target.wounds if target is monster else 0))

  fall:
    text: With no points left a character dies, and a monster is out for the sequence unless the blow was lethal.
    source: Section 37
    params:
      source: creature or none
      target: creature
      lethal: bool
      power: powers or none
    steps:
      - if: not target.alive
        then: return
      - let harmless = target.conflict != none and target.conflict.harmless
      - let deadly = not harmless and (power == none or power.can_kill)
      - let fate = emit falling(source=source, target=target, power=power, killed=deadly and (lethal or target is character))
      - if: fate.killed and not must_spare(source, target, power)
        then:
          - kill(target)
          - answer_for_killing(source, target)
        else: knock_out(target)

  fall_if_spent:
    text: A fighter whose ability drops to the wounds already taken is down to zero, and loses like any other.
    source: Section 37
    params:
      fighter: creature
    steps:
      - if: fighter.points_left == 0 and fighter.standing and fighter.conflict != none and not fighter.conflict.over
        then:
          - say: ${fighter.name} has no ${fighter.fighting_on} left.
          - fall(none, fighter, false, none)

  knock_out:
    source: Sections 36 and 37
    params:
      target: creature
      time: {type: duration or none, default: none, text: 'If none, the rest of the sequence.'}
    steps:
      - if: time == none
        then: grant statuses.unconscious to target for 1 sequence
        else:
          - if: not outlasts(statuses.unconscious, target, time)
            then: grant statuses.unconscious to target for time
      - say: ${target.name} falls unconscious.

  kill:
    text: The ship brings a character back for the next sequence.
    source: Section 47
    params:
      target: creature
      immediate_win: {type: bool, default: false}
    steps:
      - if: not target.alive
        then: return
      - if: target is character
        then: grant statuses.dead to target for 1 sequence
        else: grant statuses.dead to target
      - say: ${target.name} is killed.
      - emit died(target=target, immediate_win=immediate_win)

  lasting_damage:
    text: What the points lost in a fight cost for the rest of the sequence.
    source: Section 56
    params:
      lost: int
    value: damage_chart(lost)

  compute_damage:
    source: Section 56
    params:
      hero: creature
    steps:
      - if: hero.wounds > 0
        then:
          - say: ${hero.name}'s wounds close. If they came to 5 or more, some damage lasts.
      - take_points(hero, hero.fighting_on, lasting_damage(hero.wounds))

examples:
  - name: healing by hand closes wounds before it mends lasting damage
    steps:
      - let hero = new character(ST=15)
      - weaken(hero, ST, 2)
      - hurt(none, hero, 3)
      - mend_wounds(hero, 4)
      - expect hero.wounds == 0 and hero.ST == 14

  - name: the edges of the damage chart
    steps:
      - expect (lasting_damage(lost) for lost in [0, 4, 5, 9, 10, 14, 15, 40]) == [0, 0, 1, 1, 2, 2, 3, 3]
  - name: a beaten monster lives unless the blow was lethal
    steps:
      - let rat = new monster(score=3)
      - let bat = new monster(score=3)
      - hurt(none, rat, 3)
      - hurt(none, bat, 3, weapon, lethal=true)
      - expect rat.alive and not rat.standing and not bat.alive
  - name: a dead character is back for the next sequence
    steps:
      - let hero = new character(ST=5)
      - hurt(none, hero, 5)
      - kill(hero)
      - expect not hero.alive
      - end sequence
      - expect hero.standing and hero.points_left == 5
  - name: a loss of the fighting ability that reaches the wounds taken is a defeat
    steps:
      - let hero = new character(ST=10)
      - start_fight([hero], [new monster(score=5)])
      - hurt(none, hero, 9)
      - weaken(hero, WP, 1)
      - expect hero.standing
      - weaken(hero, ST, 1)
      - expect not hero.alive
  - name: an hour's faint does not wake one who is out for the sequence, and the dead do not faint
    steps:
      - let rat = new monster(score=3)
      - let bat = new monster(score=3)
      - knock_out(rat)
      - knock_out(rat, 1 hour)
      - kill(bat)
      - hurt(none, bat, 3)
      - wait 2 hours
      - expect not rat.standing and not bat.has(statuses.unconscious)
  - name: nine who strike together land one blow
    steps:
      - let mob = (new monster(name="Guard", score=14, SP=17) for each in 1..9)
      - let zok = new monster(name="Zok", score=900, SP=1)
      - let battle = start_fight(mob, [zok], physical, true)
      - battle.striking_group = mob
      - expect hurt(mob[0], zok, 5) == 5
