# What a spell's columns leave on a creature, other than a status.
catalogs:
  enchantments:
    text: A new casting of a spell takes the place of its last one on that creature.
    origin: ruling
    held_by: creature
    state:
      cause: {type: spells, text: The spell that it came from.}
    defaults:
      stack: separate
      origin: ruling
    entries:
      altered:
        text: A score is raised or lowered. Neither the change nor its end ever kills.
        state:
          scores: {type: list of rating, default: []}
          shift: {type: int, default: 0}
        modifies:
          - {field: full_physical, if: physical in self.scores, add: self.shift}
          - {field: full_mental, if: mental in self.scores, add: self.shift}
          - {field: physical_defense, if: physical_defense in self.scores, add: self.shift}
          - {field: mental_defense, if: mental_defense in self.scores, add: self.shift}
          - {field: initiative, if: initiative in self.scores, add: self.shift}
          - {field: move, if: move in self.scores, add: self.shift, min: 0}
          - {field: attack_bonus, if: attack_bonus in self.scores, add: self.shift}
          - {field: damage_bonus, if: damage_bonus in self.scores, add: self.shift}
          - {field: damage_reduction, if: damage_reduction in self.scores, add: self.shift}
          - {field: thorns, if: thorns in self.scores, add: self.shift}
        # Physical and Mental are health too, so the points are given and taken: a modifier's end would raise the dead.
        triggers:
          - when: gained
            steps: shift_attributes(holder, self.scores, self.shift)
          - when: lost
            steps: shift_attributes(holder, self.scores, -self.shift)
      warded:
        text: Has the spell's immunities and resistances.
        modifies:
          - {field: immune_to, add: self.cause.immune_to}
          - {field: resists, add: self.cause.resists}
      festering:
        text: Takes the spell's ongoing damage as each round ends.
        state: &counted
          rounds_left: {type: int or none, default: none}
        triggers:
          - every: 1 round
            steps:
              - let damage = self.cause.ongoing
              - let times = share_taken(holder, self.cause.damage_type)
              - if: damage != none and holder.standing and times > 0
                then: hurt(holder, max(0, rounded(roll(damage) * times)), self.cause.wounds)
              - self.rounds_left = self.rounds_left - 1 if self.rounds_left != none else none
              - if: not holder.standing or (self.rounds_left != none and self.rounds_left <= 0)
                then: revoke self
      mending:
        text: Recovers as each round ends.
        state: *counted
        triggers:
          - every: 1 round
            steps:
              - knit(holder, self.cause.regenerates, self.cause.restores)
              - self.rounds_left = self.rounds_left - 1 if self.rounds_left != none else none
              - if: not holder.standing or (self.rounds_left != none and self.rounds_left <= 0)
                then: revoke self
      summoned:
        text: Fights for its summoner, and vanishes when the spell or its fight ends.
        state:
          summoner: creature
        triggers:
          - when: provoked
            if: event.whom == self.summoner and event.how == fight_starting
            steps: fall_in(holder, self.summoner)
          - when: ended fight
            steps: revoke self
          - when: lost
            steps:
              - say: ${holder.name} vanishes.
              - for: battle
                in: every(fight)
                do:
                  - battle.fighters = battle.fighters where it != holder
                  - battle.waiting = battle.waiting where it != holder
                  - battle.lineup = battle.lineup where it != holder
              # A rule that still has it in a list passes over the fallen.
              - holder.physical -= max(0, holder.physical)
              - remove holder

procedures:
  timer_for:
    text: A spell that lasts through a fight or an adventure has no timer. Its holder's sheet ends it.
    origin: ruling
    params:
      spell: spells
      who: creature
      rounds: int
    gives: duration or none
    value: none if spell.lasts_through != none else lasting(who, max(1, rounds))

  how_long:
    origin: ruling
    params:
      spell: spells
      rounds: int
    steps:
      - return "the ${spell.lasts_through}" if spell.lasts_through != none else rounds_in_words(rounds)

  lay_on:
    origin: ruling
    params:
      who: creature
      what: {type: enchantments, from: "[enchantments.warded, enchantments.festering, enchantments.mending]"}
      spell: spells
      rounds: int
    steps:
      - revoke (who.enchantments where it.entry == what and it.cause == spell)
      - let count = rounds if spell.lasts_through == none else none
      - if: what == enchantments.warded
        then: grant enchantments.warded(cause=spell) to who for timer_for(spell, who, rounds)
      - if: what == enchantments.festering
        then: grant enchantments.festering(cause=spell, rounds_left=count) to who
      - if: what == enchantments.mending
        then: grant enchantments.mending(cause=spell, rounds_left=count) to who
      - say: ${spell.name} is on ${who.name} for ${how_long(spell, rounds)}.

  alter:
    origin: ruling
    params:
      spell: spells
      who: creature
      scores: list of rating
      amount: int
      rounds: int
    steps:
      - for: score
        in: unique(scores)
        do:
          - revoke (who.enchantments where it is enchantments.altered and it.cause == spell and score in it.scores)
          - let least = 1 - who.physical if score == physical else 1 - who.mental if score == mental else amount
          - let shift = max(amount, min(0, least))
          - grant enchantments.altered(cause=spell, scores=[score], shift=shift) to who
              for timer_for(spell, who, rounds)
          - say: ${who.name}'s ${score_in_words(score)} goes ${"down" if amount < 0 else "up"} by ${abs(shift)} for
              ${how_long(spell, rounds)}.

  shift_attributes:
    origin: ruling
    params:
      who: creature
      scores: list of rating
      amount: int
    steps:
      - if: who.standing and physical in scores
        then: who.physical += max(amount, 1 - who.physical)
      - if: who.standing and mental in scores
        then: who.mental += max(amount, 1 - who.mental)

  steady_bonus:
    text: A passive spell throws no dice, so it takes their average.
    origin: ruling
    params:
      spell: spells
    gives: int
    value: max(0, floor(average(spell.changes_by) or 1))

  passive_bonus:
    origin: ruling
    params:
      who: creature
      which: attribute
    gives: int
    value: sum(steady_bonus(x.entry) for x in who.spells
      if x.passive and x.reacts_to == none and which in x.raises)

  shortfall:
    source: Healing
    params:
      who: creature
      which: attribute
    gives: int
    value: max(0, (who.full_physical if which == physical else who.full_mental) - who[which])

  knit:
    origin: ruling
    params:
      who: creature
      points: dice or none
      which: attribute
    steps:
      - if: points != none and who.standing and shortfall(who, which) > 0
        then: make_better(who, roll(points), which)

  curable:
    text: To cure magic is to end every spell on someone, good or bad, other than a summons.
    origin: ruling
    params:
      who: creature
      ills: list of ailment
    gives: list of holding
    steps:
      - let found = [] as list of holding
      - let dispels = magic in ills
      - found += (who.statuses where it.counts_as in ills or (dispels and it.entry != statuses.parrying))
      - found += who.holds if dispels else []
      - return found + (who.enchantments where it is not enchantments.summoned and
          (dispels or (it is enchantments.festering and it.cause.damage_type in ills)))

  shrugs_off:
    text: Whether a creature is immune, which is then told.
    origin: ruling
    params:
      who: creature
      what: ailment or none
    gives: bool
    steps:
      - if: what not in who.immune_to
        then: return false
      - say: ${who.name} is immune to ${what}.
      - return true

  share_taken:
    text: How much of a spell's damage gets through. Two resistances are no better than one.
    origin: ruling
    params:
      who: creature
      what: element or none
    gives: number
    value: 0 if what in who.immune_to or magic in who.immune_to else
      1/2 if what in who.resists or magic in who.resists else 1

  call_forth:
    text: The summoned appear on the free hexes nearest to the caster, and first act in the next round.
    origin: ruling
    params:
      spell: holding of spells
      rounds: int
    steps:
      - let kind = spell.summons
      - let caster = spell.holder
      - if: kind == none or rounds <= 0
        then: return
      - for: each
        in: 1..clamp(roll(spell.summons_count), 1, 12)
        do:
          - let ally = copy(roster[kind])
          - ally.side = caster.allegiance
          - ally.at = hex_beside(ally, caster, spell.max_range or 0)
          - if: ally.at == none and has_footing(caster)
            then:
              - say: There is no room for ${ally.name}.
              - remove ally
              - return
          - tell_apart(ally, company_of(caster) - [ally])
          - say: ${ally.name} answers the call, for ${how_long(spell.entry, rounds)}.
          - fall_in(ally, caster)
          - grant enchantments.summoned(cause=spell.entry, summoner=caster) to ally
              for timer_for(spell.entry, ally, rounds)

  hex_beside:
    origin: ruling
    params:
      ally: creature
      caster: creature
      hexes: {type: int, text: "How far off it may be, with 0 for earshot."}
    gives: cell or none
    steps:
      - let start = caster.at
      - if: start == none or not has_footing(caster)
        then: return none
      - let near = reachable(world.dungeon, start, max(1, hexes if hexes > 0 else options.earshot),
          cost=none if is_wall(there) else 1)
      - return first(sorted(near by distance(start, it)) where is_free_for(ally, it))

  fall_in:
    text: A summoned creature joins its summoner's fight, whatever walls lie between it and the others.
    origin: ruling
    params:
      ally: creature
      caster: creature
    steps:
      - let battle = caster.battle
      - if: battle != none and battle in every(fight) and not any(every(fight) where ally in it.fighters)
        then:
          - let hex = ally.at
          - ally.at = none
          - join_fight(battle, ally, caster.allegiance)
          - ally.at = hex or hex_beside(ally, caster, 0)
