catalogs:
  powers:
    entries:
      invisibility:
        name: Invisibility
        number: 54
        doubles: false
        uses: hourly
        lasts: 5 minutes
        text: Unseen for 5 minutes once an hour, or instead for 15 once a sequence.
        source: Section 52, P54
        actions:
          vanish:
            tags: [fight, explore]
            requires: must_be_able_to_use(self)
            worth: 13
            steps:
              - turn_invisible(holder, self.lasts)
          vanish_for_long:
            tags: [fight, explore]
            uses: once per sequence
            requires:
              - must_be_able_to_use(self)
              - must_have_a_use_left(self)
            worth: 0
            steps:
              - spend self
              - turn_invisible(holder, self.lasts * 3)

  statuses:
    entries:
      invisible:
        boon: true
        text: Each foe has one chance in 20 to notice. The others cannot land a conflict throw.
        source: Section 52, P54
        origin: ruling
        state:
          looked: {type: list of creature, default: []}
          seen_by: {type: list of creature, default: []}
        actions:
          be_looked_for:
            by: referee
            params:
              watchers:
                type: list of creature
                text: Who has a chance of seeing?
                default: holder.foes
            steps:
              - let fresh = unique(watchers) - self.looked
              - self.looked += fresh
              - self.seen_by += (watcher for watcher in fresh if 1d20 == 20)
              - for: watcher
                in: unique(watchers)
                do:
                  - say: ${watcher.name} ${"sees" if watcher in self.seen_by else "cannot see"} ${holder.name}.
          sneak_away:
            origin: ruling
            tags: [fight]
            requires:
              - must_be_free_to_leave(holder)
              - if: not any(holder.foes where it in self.seen_by)
                else: A foe can see ${holder.name}.
            worth: getaway_worth(holder)
            steps:
              - escape(holder, "sneaks away unseen")
        triggers:
          - when: joined
            if: event.conflict == holder.conflict
            steps:
              - self.be_looked_for(holder.foes)
          - when: holder is target of blow
            if: event.thrown != none and not any(self.seen_by where event.source == it)
            priority: 20
            steps:
              - event.amount = 0

procedures:
  turn_invisible:
    source: Section 52, P54
    params:
      user: creature
      time: duration
    steps:
      - let veil = grant statuses.invisible to user for time
      - say: ${user.name} fades from sight.
      - veil.be_looked_for(user.foes)

examples:
  - name: Invisibility hides from all who do not throw a 20
    dice: [19, 20, 4, 4]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=18)
      - let hawk = new monster(score=12)
      - grant powers.invisibility to hero
      - let battle = start_fight([hero], [ogre])
      - powers.invisibility.vanish(hero)
      - join_fight(battle, hawk)
      - expect strike_alone(ogre, hero, 1d6, body) == 0 and strike_alone(hawk, hero, 1d6, body) == 4
      - knock_out(hawk)
      - statuses.invisible.sneak_away(hero)
      - wait 5 minutes
      - expect not hero.fighting and not hero.has(statuses.invisible)
  - name: Invisibility lasts 15 minutes once a sequence
    steps:
      - let hero = new character()
      - let power = grant powers.invisibility to hero
      - power.vanish_for_long()
      - expect hero.statuses.invisible.time_left == 15 minutes
      - wait 1 hour
      - refused: power.vanish_for_long()
      - expect can_use(powers.invisibility.vanish, hero)
