# How a power's columns give a status, and for how long.
procedures:
  time_of:
    name: Duration
    source: Section 52
    params: {power: holding of powers}
    gives: duration
    value: usual_time(power.entry) * max(1, roll(power.time_throw or 1))

  usual_time:
    text: One who is knocked down is up after a turn, unless the power names a time.
    source: Section 52
    origin: ruling
    params: {power: powers}
    gives: duration
    value: 1 turn if power.inflicts == statuses.floored and power.lasts == 5 minutes else power.lasts

  timer_for:
    text: What lasts out a fight or a sequence has no timer.
    source: Section 52
    params:
      power: holding of powers
      time: duration
    gives: duration or none
    value: time if power.lasts_out == none else none

  see_out:
    text: Has a status end with the fight or the sequence, if the power lasts that long.
    source: Section 52
    params:
      power: holding of powers
      held: holding of statuses
    steps:
      - if: power.lasts_out != none
        then:
          - grant statuses.upheld(held=held, for_a_fight=power.lasts_out == the_fight) to held.holder for 1 sequence

  can_be_inflicted:
    text: These statuses belong to rules of their own, or must be told more than a column can say.
    source: Section 52
    params: {status: statuses}
    gives: bool
    value: status not in [statuses.dead, statuses.retired, statuses.playing, statuses.wronged, statuses.drinking, statuses.pupil,
      statuses.weakened, statuses.raised, statuses.raised_to_twenty, statuses.shaken, statuses.switched_on, statuses.has_aimed,
      statuses.disabled, statuses.dizzy, statuses.brainwashed, statuses.double, statuses.shielded, statuses.other_sex,
      statuses.generating, statuses.summoned, statuses.keeping_away, statuses.regrowing, statuses.reshaped, statuses.immune,
      statuses.quenched, statuses.sustaining, statuses.resting, statuses.panicking, statuses.suffering, statuses.sapped,
      statuses.stalled, statuses.upheld, statuses.warded, statuses.regenerating, statuses.called_up, statuses.reacting]

  onset_of:
    source: Section 52
    params:
      status: statuses
    gives: text
    steps:
      - return "is ${status.name}" if status.onset == "" else status.onset

  impose:
    text: Gives a status, and tells it what it needs to know. Gives false for one that no column can give.
    source: Section 52
    params:
      power: holding of powers
      status: statuses
      target: creature
      time: duration
    gives: bool
    steps:
      - if: not can_be_inflicted(status)
        then: return false
      - if: is_proof_against(target, status)
        then:
          - say: ${target.name} is proof against that.
          - return false
      - if: power.lasts_out == none and outlasts(status, target, time)
        then: return true
      - let user = power.holder
      - let timer = timer_for(power, time)
      - if: status == statuses.afraid
        then: grant statuses.afraid(feared=user) to target for timer
      - if: status == statuses.white_hot
        then: grant statuses.white_hot(strength=power.effect) to target for timer
      - if: status == statuses.befriended
        then: win_over(user, target, timer)
      - if: status not in [statuses.afraid, statuses.white_hot, statuses.befriended]
        then: grant status to target for timer
      - for: held
        in: target.statuses where it.entry == status
        do:
          - see_out(power, held)
          - if: held is statuses.invisible
            then: held.be_looked_for(target.foes)
      - return true

catalogs:
  statuses:
    entries:
      upheld:
        shown: false
        text: Ends another status with the sequence, or with the fight.
        source: Section 52
        stack: separate
        state:
          held: holding of statuses
          for_a_fight: bool
        triggers:
          - when: ended fight
            if: self.for_a_fight
            steps:
              - revoke self
          - when: lost
            steps:
              - revoke self.held
      stalled:
        shown: false
        text: A sleep, a web or the like of a minute or less only costs its victim turns, and is no defeat.
        source: Section 52
        origin: ruling
        stack: separate
        state:
          status: statuses
        modifies:
          - field: standing
            set: true
            if: holder.has(self.status) and holder.alive and not holder.has(statuses.unconscious)
          - field: can_act
            set: false
            if: holder.has(self.status)
      sapped:
        text: An ability is lower for a time.
        source: Section 52
        origin: ruling
        stack: separate
        state:
          ability: ability
          points: int
        modifies:
          - field: ${self.ability}
            add: -self.points
      slowed:
        text: Has half the Speed, rounded down.
        source: Section 52
        origin: ruling
        modifies:
          - field: SP
            times: 1/2
            round: down
      floored:
        based_on: helpless
        onset: is knocked down
        text: Knocked down or back, and loses the turn.
        source: Section 52
        origin: ruling
      pinned:
        text: Can fight, but not move or run.
        source: Section 52
        origin: ruling
        modifies:
          - field: can_move
            set: false
      feeble:
        text: Deals half damage, rounded down.
        source: Section 52
        origin: ruling
        modifies:
          - field: strikes_apart
            set: true
        triggers:
          - when: holder is source of blow
            if: not event.outright
            priority: 30
            steps:
              - event.amount = floor(event.amount / 2)
      vulnerable:
        text: Takes double damage.
        source: Section 52
        origin: ruling
        triggers:
          - when: holder is target of blow
            if: not event.outright
            priority: 30
            steps:
              - event.amount = event.amount * 2
      suffering:
        text: Takes damage in each turn, until down or for an hour at most.
        source: Section 52
        origin: ruling
        state:
          throw: dice
          form: form
          source: creature
          power: powers
        triggers:
          - every: 1 hour  # Whoever has borne it for that long is proof against it.
            steps: revoke self
          - every: 1 turn
            steps:
              - if: holder.points_left == 0 or not holder.alive
                then: revoke self
                else:
                  - let points = roll(self.throw)
                  # Only the last of it counts as a blow from somebody, since a blow can be answered.
                  - hurt(self.source if points >= holder.points_left and self.source in every(creature) else none,
                      holder, points, self.form, power=self.power)
      poisoned:
        text: A power that gives this does a point in each turn, unless it says how much.
        source: Section 52
        origin: ruling
        saps: poison
      burning: {based_on: poisoned, saps: fire}
      bleeding: {based_on: poisoned, saps: body}

examples:
  - name: a short paralysis costs turns, and a long one is a defeat
    steps:
      - let power = grant powers.paralyze to new character()
      - let rat = new monster(score=5)
      - impose(power, statuses.paralyzed, rat, 1 hour)
      - expect not rat.standing
      - grant statuses.stalled(status=statuses.paralyzed) to rat for 1 turn
      - expect rat.standing and not rat.can_act
  - name: the statuses that must be told something are told it
    dice: [1]
    steps:
      - let hero = new character()
      - let power = grant powers.sleep to hero
      - let rats = (new monster(score=5) for each in 1..2)
      - impose(power, statuses.afraid, rats[0], 1 hour)
      - impose(power, statuses.white_hot, hero, 1 hour)
      - impose(power, statuses.invisible, hero, 1 hour)
      - impose(power, statuses.befriended, rats[1], 1 hour)
      - expect rats[0].statuses.afraid.feared == hero and rats[1].friendly and hero.statuses.invisible.looked == [rats[1]]
      - expect impose(power, statuses.afraid, rats[0], 1 minute) and not impose(power, statuses.dead, hero, 1 hour)
      - wait 1 hour
      - expect not rats[1].friendly and rats[0].standing
  - name: the feeble deal half, the vulnerable take double, and the pinned can still act
    steps:
      - let hero = new character()
      - let ogre = new monster(score=30)
      - grant statuses.feeble to ogre
      - grant statuses.vulnerable to ogre
      - grant statuses.pinned to ogre
      - expect hurt(ogre, hero, 5) == 2 and hurt(hero, ogre, 5) == 10 and ogre.can_act and not ogre.can_move
      - expect ogre.strikes_apart
  - name: lowered and slowed
    steps:
      - let ogre = new monster(score=15)
      - grant statuses.sapped(ability=ST, points=4) to ogre
      - grant statuses.slowed to ogre
      - expect ogre.ST == 11 and ogre.SP == 7
  - name: damage in each turn stops when its victim is down
    steps:
      - let rat = new monster(score=5)
      - grant statuses.suffering(throw=2, form=fire, source=new character(), power=powers.fire) to rat
      - wait 2 turns
      - expect rat.wounds == 4
      - wait 2 turns
      - expect not rat.standing and not rat.has(statuses.suffering)
  - name: damage in each turn that does no harm stops after an hour
    steps:
      - let rat = new monster(score=5)
      - grant statuses.suffering(throw=0, form=fire, source=new character(), power=powers.fire) to rat
      - wait 59 minutes
      - expect rat.has(statuses.suffering)
      - wait 1 minute
      - expect not rat.has(statuses.suffering)
  - name: a status that is upheld for a fight ends with it
    steps:
      - let hero = new character()
      - let slow = grant statuses.slowed to hero
      - grant statuses.upheld(held=slow, for_a_fight=true) to hero
      - end fight
      - expect hero.SP == 10
