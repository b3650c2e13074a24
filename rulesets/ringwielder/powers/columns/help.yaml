# What a power's columns do for its user and their friends.
procedures:
  company_of:
    text: A power's user, and then the living on the same side, even those who are down.
    source: Section 52
    params: {user: creature}
    gives: list of creature
    value: unique([user] + user.allies
      + (others_than(user) where it.friendly == user.friendly and it.conflict == user.conflict and not it.standing))

  helped_by:
    text: Whom a power helps. Its user is asked if there is a choice.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    gives: list of creature
    steps:
      - let user = power.holder
      - if: helps_whom(power.entry) == oneself
        then: return [user]
      - let fallen = fallen_friends(user) if power.revives else []
      - let company = fallen if len(fallen) > 0 and helps_whom(power.entry) == one_friend else unique(company_of(user) + fallen)
      - if: helps_whom(power.entry) == every_friend or len(company) == 1
        then: return company
      - ask: friend
        text: Whom does ${power.name} help?
        from: company
        by: user
        default: max(company by [len(ailments(power, it)), it.wounds if power.heals != none else 0])
      - return [friend]

  helps_whom:
    source: Section 52
    origin: ruling
    params:
      power: powers
    gives: beneficiary
    steps:
      - if: power.area and power.helps != one_friend and not is_harmful(power)
        then: return every_friend
      - if: power.for_anyone and power.helps in [none, one_friend] and not is_harmful(power)
        then: return one_friend
      - let mends = power.heals != none or power.heals_per_turn != none or len(power.cures) > 0 or power.revives
      - return power.helps or (one_friend if mends and power.reacts_to == none and not is_harmful(power) else oneself)

  ailments:
    text: The statuses of a patient that a power ends. What ends poison, burning or bleeding ends any damage in each turn.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      patient: creature
    gives: list of holding of statuses
    value: patient.statuses where (it.entry in power.cures and it.entry not in [statuses.dead, statuses.retired])
      or (it is statuses.suffering and any(power.cures where it.saps != none))

  help_worth:
    text: Left to itself, a fighter heals those in danger, and does not do in every turn what can be done without limit.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    gives: number
    steps:
      - let user = power.holder
      - if: user.has(statuses.refreshed) or power.passive or is_too_dear(power)
        then: return 0
      - let friends = [user] if helps_whom(power.entry) == oneself else company_of(user)
      - if: power.revives or ((power.heals != none or power.heals_per_turn != none) and any(friends where it.in_danger and it.wounds > 0))
        then: return 12
      - if: any(friends where len(ailments(power, it)) > 0)
        then: return 9
      - if: power.escapes
        then: return getaway_worth(user)
      - if: power.summons != none and not any(user.allies where it.has(statuses.called_up))
        then: return 7
      - return 6 if is_wanted(power) else 0

  is_wanted:
    text: Gives whether a defence, extra damage or a good status would be of use, and is not there already.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    gives: bool
    steps:
      - let user = power.holder
      - if: any(user.statuses where (it is statuses.warded and it.power == power.entry) or it.entry == power.inflicts)
        then: return false
      - return power.armor > 0 or power.dodges > 0 or power.thorns != none or power.extra_moves > 0 or adds_to_blows(power.entry)
          or (power.absorbs != none and not user.has(statuses.shielded))
          or any(user.foes where it.attack_form in power.immunity + power.resistance)
          or (power.inflicts != none and power.inflicts in [statuses.invisible, statuses.white_hot])

  lend_aid:
    text: Uses a power for the good that it does. Gives whether it worked.
    source: Section 52
    params:
      power: holding of powers
    gives: bool
    steps:
      - let friends = helped_by(power)
      - if: not works(power)
        then: return false
      - benefit(power, friends)
      - return true

  benefit:
    name: Healing
    text: One throw of healing serves for all.
    source: Section 52
    params:
      power: holding of powers
      friends: list of creature
    steps:
      - let user = power.holder
      - let points = (roll(power.heals or 0) + power.per_level * (user.level - 1)) * power.effect
      - let risen = friends where power.revives and is_fallen(it)
      - for: friend
        in: risen
        do: bring_back(friend, max(1, points))
      - for: friend
        in: friends where it.alive
        do:
          - let cured = ailments(power, friend)
          - if: len(cured) > 0 or (len(power.cures) > 0 and power.heals == none)
            then:
              - revoke cured
              - say: ${friend.name} ${"is cured" if len(cured) > 0 else "has nothing that ${power.name} cures"}.
          - if: power.heals != none and friend not in risen
            then: give_back(friend, points)
          - if: power.raises != none and friend == user
            then: raise_for_a_time(power, power.raises)
          - if: power.raises != none and friend != user
            then: lift_ability(power, friend, power.raises)
          - if: has_lasting_help(power.entry)
            then: bolster(power, friend, time_of(power) * power.effect)
      - if: backfires(power.entry)
        then: trouble(power, user, time_of(power))
      - if: power.summons != none
        then: call_up(power)
      - if: power.escapes and not is_cornered(user)
        then: slip_out(user, "gets away by ${power.name}")
      - if: uses_left(power) == none and (power.heals != none or power.absorbs != none or power.summons != none or has_lasting_help(power.entry))
        then: grant statuses.refreshed to user for 2 turns

  give_back:
    text: Heals wounds first, and then lasting damage. It wakes one whom the wounds had felled.
    source: Sections 37 and 56
    origin: ruling
    params:
      patient: creature
      points: int
    steps:
      - let closed = clamp(points, 0, patient.wounds)
      - if: closed > 0 and patient.points_left == 0
        then: revoke statuses.unconscious from patient
      - patient.wounds -= closed
      - let mended = closed + heal(patient, patient.fighting_on, max(0, points - closed))
      - say: ${patient.name} gets back ${"${mended}" if mended > 0 else "no"} ${patient.fighting_on}.

  is_fallen:
    source: Section 37
    params: {being: creature}
    gives: bool
    value: being.has(statuses.dead) or being.has(statuses.unconscious) or being.points_left == 0

  fallen_friends:
    source: Section 52
    params: {user: creature}
    gives: list of creature
    value: every(creature) where it != user and it.friendly == user.friendly and is_fallen(it)

  bring_back:
    text: What a death has cost in gold and levels stays lost.
    source: Section 47
    origin: ruling
    params:
      patient: creature
      points: int
    steps:
      - let left = points if patient.has(statuses.dead) else max(points, patient.points_left)
      - revoke [statuses.dead, statuses.unconscious] from patient
      - patient.wounds = max(0, patient.endurance - left)
      - say: ${patient.name} is brought back${", with ${patient.points_left} ${patient.fighting_on}" if patient is character else ""}.

  bolster:
    name: Shield
    text: The turn that is spent on using a power does not count against it. The defences of one that answers a blow are for that blow alone.
    source: Section 52
    params:
      power: holding of powers
      friend: creature
      time: duration
    steps:
      - let spent = 1 turn if is_mid_turn(power.holder) and power.reacts_to == none else 0 seconds
      - let timer = timer_for(power, time + spent)
      - let defends = power.reacts_to != being_hit
      - if: gives_an_edge(power.entry) or (defends and (len(power.immunity) > 0 or len(power.resistance) > 0 or power.armor > 0 or power.dodges > 0))
        then:
          - revoke (friend.statuses where it is statuses.warded and it.power == power.entry)
          - let ward = grant statuses.warded(power=power.entry) to friend for timer
          - see_out(power, ward)
          - say: ${power.name} is now at work on ${friend.name}.
      - if: power.absorbs != none and defends
        then:
          - let points = max(1, roll(power.absorbs)) * power.effect
          - if: any(friend.statuses where it is statuses.shielded and it.points > points)
            then:
              - say: ${friend.name} has a better shield already.
            else:
              - let shield = grant statuses.shielded(points=points, sheltered=[friend]) to friend for timer_for(power, time / power.effect + spent)
              - see_out(power, shield)
              - say: ${friend.name} has a shield that will keep out ${points} points.
      - if: power.heals_per_turn != none
        then:
          - let mending = grant statuses.regenerating(throw=power.heals_per_turn) to friend for timer_for(power, time + 1 second)
          - see_out(power, mending)
      - let status = power.inflicts
      - if: status != none and status.boon and impose(power, status, friend, time + spent)
        then:
          - say: ${friend.name} ${onset_of(status)}.

  softened:
    text: What is left of a blow after a power's defences. Only an immunity stops one that defeats at a stroke.
    source: Section 52
    origin: ruling
    params:
      power: powers
      hit: blow
    gives: int
    steps:
      - if: hit.form in power.immunity
        then: return 0
      - if: hit.outright
        then: return hit.amount
      - let armor = 0 if hit.form in [mind, gas, poison, radiation] else power.armor
      - return max(0, (floor(hit.amount / 2) if hit.form in power.resistance else hit.amount) - armor)

  call_up:
    name: Summoning
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    steps:
      - let user = power.holder
      - let sort = power.summons
      - require: sort != none
        else: ${power.name} summons nothing.
      - let time = time_of(power)
      - for: each
        in: 1..(roll(power.how_many) * power.effect)
        do:
          - let helper = copy(roster[sort])
          - helper.friendly = user.friendly
          - let summoning = grant statuses.called_up(maker=user) to helper for timer_for(power, time)
          - see_out(power, summoning)
          - say: ${helper.name} appears beside ${user.name}.
          - if: helper.standing
            then: fight_beside(helper, user)

catalogs:
  statuses:
    entries:
      refreshed:
        shown: false
        text: Left to itself, it fights for a turn before it helps anybody again.
        source: Section 52
        origin: ruling
      warded:
        text: Has the defences, the thorns, the harder blows and the extra moves of a power.
        source: Section 52
        origin: ruling
        stack: separate
        state:
          power: powers
        modifies:
          - field: strikes_apart
            set: true
            if: adds_to_blows(self.power)
        triggers:
          - when: holder is target of blow
            if: self.power.reacts_to != being_hit
            priority: 20
            steps:
              - event.amount = 0 if evades(self.power, event) else softened(self.power, event)
          - when: holder is source of blow
            if: event.thrown != none and event.amount > 0 and adds_to_blows(self.power)
            priority: 30
            steps:
              - event.amount = sharpened(self.power, event.target, event.amount)
          - when: holder is target of wounded
            if: is_near_enough(self.power, event.form, event.dealt_with)
            steps:
              - hurt_attacker(self.power, holder, event.source)
          - when: side_acted
            if: holder in event.side
            steps:
              - move_again(holder, self.power.extra_moves)
          - when: any gained
            if: event.sheet == holder and len(self.power.wards_off) > 0
            steps:
              - shake_off(holder)
      regenerating:
        text: Wounds close in each turn.
        source: Section 52
        origin: ruling
        state:
          throw: dice
          until_whole: {type: bool, default: false}
          only_when: {type: circumstance or none, default: none}
        triggers:
          - every: 1 turn
            steps:
              - if: holder.wounds > 0 and holder.points_left > 0 and holder.alive and is_so(holder, self.only_when)
                then: give_back(holder, min(roll(self.throw), holder.wounds))
              - if: self.until_whole and (holder.wounds == 0 or holder.points_left == 0 or not holder.alive)
                then: revoke self
      called_up:
        name: summoned ally
        based_on: summoned
        text: Fights while its summoner is conscious, and leaves when its time is up or a fight ends.
        triggers:
          - when: lined_up
            if: event.conflict == self.maker.conflict and holder.conflict == none and holder.standing
            steps:
              - fight_beside(holder, self.maker)
          - when: ended fight
            steps:
              - revoke self
          - when: lost
            steps:
              - dismiss(holder)

examples:
  - name: healing closes wounds, wakes the felled, and then mends lasting damage
    steps:
      - let rat = new monster(score=6)
      - weaken(rat, ST, 2)
      - hurt(none, rat, 9)
      - give_back(rat, 5)
      - expect rat.standing and rat.points_left == 5
  - name: wounds close a turn at a time
    steps:
      - let hero = new character()
      - hurt(none, hero, 5)
      - grant statuses.regenerating(throw=2, until_whole=true) to hero
      - wait 2 turns
      - expect hero.wounds == 1
      - wait 1 turn
      - expect hero.wounds == 0 and not hero.has(statuses.regenerating)
  - name: a summoned ally joins the next fight, and leaves at its end
    steps:
      - let hero = new character(SP=15)
      - let hound = new monster(score=8, friendly=true)
      - grant statuses.called_up(maker=hero) to hound for 5 minutes
      - let battle = start_fight([hero], [new monster(score=5)])
      - expect battle.party == [hero, hound]
      - call_off_fight(battle)
      - expect hound not in every(creature)
