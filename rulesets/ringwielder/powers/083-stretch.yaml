catalogs:
  powers:
    entries:
      stretch:
        name: Stretch
        number: 83
        raises: ST
        times: 2
        lasts: 1 minute
        needs_use_of: limbs
        text: Long limbs and twice the ST, for a minute.
        source: Section 52, P83
        actions:
          reach_out:
            text: Gives whether the limbs reach, counting 3 feet to an arm or a leg.
            origin: ruling
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              feet: {type: int, text: "How many feet away?", default: 6}
            steps:
              - let length = 1d10 * self.effect
              - raise_for_a_time(self, self.raises or ST)
              - say: ${holder.name}'s limbs stretch to ${length} times their length.
              - return feet <= 3 * length
        triggers:
          - when: ended fight
            text: The fight was the task.
            steps:
              - revoke (holder.statuses where it is statuses.raised and it.raised_by == self.entry)

examples:
  - name: Stretch doubles ST for a minute
    steps:
      - let hero = new character(ST=8)
      - grant powers.stretch to hero
      - powers.stretch.boost(hero)
      - expect hero.ST == 16
      - wait 1 minute
      - expect hero.ST == 8
  - name: P83 ST is normal again once the task is done
    steps:
      - let h = new character(ST=8, SP=20)
      - grant powers.stretch to h
      - let z = new monster(score=1)
      - let b = start_fight([h], [z])
      - powers.stretch.boost(h)
      - hurt(h, z, 1)
      - finish_fight(b)
      - expect h.ST == 8
  - name: P83 with 37, a fighter whom its end leaves at 0 has lost
    steps:
      - let h = new character(ST=8)
      - grant powers.stretch to h
      - let z = new monster(score=50)
      - let b = start_fight([h], [z])
      - powers.stretch.boost(h)
      - hurt(z, h, 10)
      - wait 1 minute
      - expect h.points_left == 0
      - expect not h.standing
  - name: the end of Stretch does not fell one who has won already
    steps:
      - let hero = new character(ST=8)
      - let rat = new monster(score=1)
      - grant powers.stretch to hero
      - let battle = start_fight([hero], [rat])
      - powers.stretch.boost(hero)
      - hurt(rat, hero, 10)
      - hurt(hero, rat, 1)
      - wait 1 minute
      - expect finish_fight(battle) == won and hero.points_left == 6
  - name: Stretch reaches 1d10 times as far
    dice: [4, 4]
    steps:
      - let hero = new character(ST=8)
      - let power = grant powers.stretch to hero
      - expect power.reach_out(12) and hero.ST == 16
      - end sequence
      - expect not power.reach_out(13)
