types:
  downtime_extra: a_friend_helps | push_for_a_die
  payment: with_coin | with_rep
  treatment: a_healer | a_physicker_in_the_crew | treat_yourself | tough_it_out

tables:
  quality_by_result:
    text: What is added to the crew's Tier, for an asset or a creation.
    source: Acquire asset; Crafting
    gives: int
    rows: {bad: -1, partial: 0, full: 1, critical: 2}

catalogs:
  assets:
    text: Things that were acquired or made. The referee takes one away when it is used up.
    source: Acquire asset
    held_by: character
    named_by: name
    state: {name: text, quality: int}
    entries:
      asset: {stack: refresh}

sheets:
  crew:
    fields:
      acquired: {type: list of text, default: [], shown: false}

  character:
    fields:
      activities_left: {type: int, default: 0, min: 0}
      healing: {type: int, default: 0, min: 0, max: healing_clock}
      trained: {type: list of xp_track, default: [], shown: false}
    derived:
      healing_clock: {value: "max(1, 4 + change_for(self, healing_segments))", shown: false}
    actions:
      acquire_asset:
        name: Acquire an asset
        group: Downtime
        text: Rolls the crew's Tier, for the quality of something borrowed or hired.
        source: Acquire asset
        requires: must_have_time(self)
        params:
          wanted: {name: Asset, type: text}
          restricted: {type: bool, default: false, text: "Alchemicals, poisons, bombs and the like add 2 heat."}
        steps:
          - take_activity(self)
          - acquire(self, wanted, restricted)

      work_on_project:
        name: Long-term project
        group: Downtime
        text: Rolls an action, to fill a clock that the referee has started.
        source: Long-term project
        requires:
          - must_have_time(self)
          - if: len(open_clocks()) > 0
            else: The referee must first start a clock for the project.
        params:
          project: {type: clock, from: open_clocks()}
          rating: &action {name: Action, type: action_rating, from: action_rating, detail: "${self[it]}d"}
        steps:
          - take_activity(self)
          - tick(project, progress(downtime_roll(self, self[rating], [rating, projects])))

      recover:
        name: Recover
        group: Downtime
        text: Fills the healing clock. When it is full, each harm drops a level.
        source: Recover
        requires:
          - must_have_time(self)
          - if: len(self.harms) > 0
            else: ${name} has no harm to heal.
        steps:
          - take_activity(self)
          - heal(self, progress(downtime_roll(self, find_treatment(self), [recovery])))

      reduce_heat:
        name: Reduce heat
        group: Downtime
        text: Rolls an action, to take the crew's heat down.
        source: Reduce heat
        requires: must_have_time(self)
        params:
          rating: *action
        steps:
          - take_activity(self)
          - add_heat(-progress(downtime_roll(self, self[rating], [rating, reducing_heat])))

      train:
        name: Train
        group: Downtime
        text: Marks 1 xp, or 2 with the crew's training. Each track can be trained once in a downtime.
        source: Train
        requires: must_have_time(self)
        params:
          track: {type: xp_track, from: xp_track - trained}
        steps:
          - take_activity(self)
          - self.trained += [track]
          - mark_xp(self, track, 2 if any(crew_upgrades() where it.trains == track) else 1)

      tend_cohort:
        name: Tend a cohort
        group: Downtime
        text: Heals one more level of its harm. Replacing a destroyed one takes two activities, and Tier + 2 coin.
        source: Cohort harm & Healing
        requires:
          - must_have_time(self)
          - if: any(every(cohort) where it.condition > unharmed)
            else: No cohort is hurt.
        params:
          them: {name: Cohort, type: cohort, from: every(cohort) where it.condition > unharmed}
        steps:
          - if: them.condition == destroyed
            then: big_job(self, crew_tier() + 2)
            else: take_activity(self)
          - them.condition = unharmed if them.condition == destroyed else them.condition - 1
          - say: "${them.name}: ${them.condition}."

      move_lair:
        name: Hide the lair again
        group: Downtime
        text: Takes two activities, and coin equal to the Tier.
        source: Crew upgrade Examples
        requires:
          - must_have_time(self)
          - if: any(crew_upgrades() where it is upgrades.hidden_lair)
            else: The crew has no Hidden Lair.
        steps:
          - big_job(self, crew_tier())
          - say: The lair is moved, and hidden again.

procedures:
  begin_downtime:
    source: Downtime activities
    steps:
      - let ours = the_crew()
      - world.phase = in_downtime
      - for: who
        in: scoundrels()
        do:
          - who.activities_left = (1 if ours.strained else 2) + change_for(who, activities)
          - who.trained = []
          - who.special_armor_used = false
      - for: them
        in: every(cohort) where it.condition < destroyed
        do:
          - them.condition -= 1
          - them.armor_used = false
      - say: Downtime begins, with ${"one activity" if ours.strained else "two activities"} each.
      - if: change_for_crew(ours, downtime_heat) != 0
        then: add_heat(change_for_crew(ours, downtime_heat))
      - start downtime

  end_downtime:
    group: The score
    text: Whoever has ignored their vice takes stress equal to their trauma.
    source: Downtime; Ignoring your vice
    steps:
      - require: world.phase == in_downtime
        else: It is not downtime.
      - world.phase = free_play
      - say: Downtime is over.
      - for: who
        in: scoundrels()
        do:
          - let craving = 0 if who.vice_satisfied else len(who.traumas)
          - who.vice_satisfied = false
          - who.activities_left = 0
          - who.stash += change_for(who, downtime_stash)
          - take_stress(who, craving)
      - end downtime

  ways_to_pay:
    source: Downtime activities
    params: {who: character}
    gives: list of payment
    value: payment where (funds(who) > 0 if it == with_coin else the_crew().rep > 0)

  must_have_time:
    source: Downtime activities; Flashbacks
    params: {who: character}
    steps:
      - must_be_present(who)
      - require: len(ways_to_pay(who)) > 0 or who.activities_left > 0
        else: Another activity costs 1 coin or 1 rep.

  take_activity:
    text: Only downtime has free activities. Any other, in a flashback too, costs 1 coin or 1 rep.
    source: Downtime activities; Flashbacks
    params: {who: character}
    steps:
      - if: who.activities_left > 0
        then:
          - who.activities_left -= 1
          - return
      - let ways = ways_to_pay(who)
      - require: len(ways) > 0
        else: Another activity costs 1 coin or 1 rep.
      - {ask: way, text: "${who.name} has no free activity. How is this one paid for?", from: ways, by: who, default: "ways[0]"}
      - if: way == with_coin
        then: pay(who, 1)
        else: crew_pays(rep=1)

  big_job:
    text: Two activities and some coin. It is refused at once if they cannot all be paid for.
    source: Cohort harm & Healing; Crew upgrade Examples
    params: {who: character, price: int}
    steps:
      - require: funds(who) >= price and who.activities_left + funds(who) - price + the_crew().rep >= 2
        else: That takes two activities and ${price} coin.
      - pay(who, price)
      - take_activity(who)
      - take_activity(who)

  downtime_roll:
    shown: false
    text: After the roll, each coin buys one level of result.
    source: Downtime activities
    params:
      who: character
      dice: int
      about: list of occasion
      buys_levels: {type: bool, default: true}
    gives: result
    steps:
      - ask: extras
        text: What does ${who.name} add to the roll, if anything? A push costs 2 stress.
        from: downtime_extra
        count: 0..2
        by: who
        default: []
      - if: push_for_a_die in extras
        then: push(who, "for a die")
      - let bonus = boons_for(who, about)
      - let outcome = action_result(dice + len(extras) + bonus.dice) + bonus.levels
      - say: ${who.name} gets ${result_in_words(outcome)}.
      - return outcome + (buy_levels(who, most=critical - outcome, price=1, gain="levels of result") if buys_levels else 0)

  buy_levels:
    source: Coin Use
    params: {who: character, most: int, price: int, gain: text}
    gives: int
    steps:
      - let affordable = min(most, floor(funds(who) / price))
      - if: affordable == 0
        then: return 0
      - {ask: bought, text: "How many ${gain} does ${who.name} buy, at ${price} coin each?", from: 0..affordable, by: who, default: 0}
      - pay(who, bought * price)
      - return bought

  acquire:
    source: Acquire asset
    params: {who: character, wanted: text, restricted: bool}
    steps:
      - let ours = the_crew()
      - let outcome = downtime_roll(who, ours.tier_now + (1 if wanted in ours.acquired else 0), [acquiring])
      - let beyond = buy_levels(who, most=6, price=2, gain="further levels of quality") if outcome == critical else 0
      - if: deliver(who, wanted, ours.tier_now + quality_by_result(outcome) + beyond)
        then:
          - ours.acquired = unique(ours.acquired + [wanted])
          - if: restricted
            then: add_heat(2)

  deliver:
    text: Gives whether the thing is good enough to be had.
    source: Acquire asset; Crafting
    params: {who: character, thing: text, quality: int, least: {type: int, default: 0}}
    gives: bool
    steps:
      - ask: enough
        text: ${thing} comes to quality ${max(0, quality)}. Is that enough?
        default: max(0, quality) >= least
      - if: enough
        then: grant assets.asset(name=thing, quality=max(0, quality)) to who
      - say: ${thing} is of quality ${max(0, quality)}${"." if enough else ", which will not do."}
      - return enough

  find_treatment:
    text: Gives the dice for a healing roll.
    source: Recover
    params: {who: character}
    gives: int
    steps:
      - let medics = teammates(who) where it.has(abilities.physicker)
      - let barred = [] as list of treatment
      - barred += [a_physicker_in_the_crew] if len(medics) == 0 else []
      - barred += [] if who.has(abilities.physicker) else [treat_yourself]
      - {ask: care, text: "How is ${who.name} treated?", from: treatment - barred, by: who, default: a_healer}
      - if: care == a_healer
        then:
          - {ask: quality, text: "What is the healer's quality?", from: 0..6, default: 1}
          - return quality
      - if: care == a_physicker_in_the_crew
        then: return max(each.tinker for each in medics)
      - take_stress(who, 2 if care == treat_yourself else 1)
      - return who.tinker if care == treat_yourself else 0

  heal:
    source: Recover
    params: {who: character, segments: int}
    steps:
      - let total = who.healing + segments
      - who.healing = total % who.healing_clock
      - for: filled
        in: 1..floor(total / who.healing_clock)
        do:
          - revoke (who.harms where it.level == lesser)
          - for: hurt
            in: who.harms
            do: hurt.level -= 1
          - say: Each of ${who.name}'s harms drops a level.
      - say: ${who.name}'s healing clock stands at ${who.healing} of ${who.healing_clock}.

examples:
  - name: Cross buys a critical, which heals a level and leaves one segment
    answers: [a healer, 2, none, 1]
    dice: [6, 2]
    steps:
      - new crew(coin=0)
      - let cross = new character(coin=1)
      - take_harm(cross, 3, "Shattered right leg")
      - take_harm(cross, 1, "Battered")
      - begin_downtime()
      - cross.recover()
      - expect (each.level for each in cross.harms) == [moderate]
      - expect [cross.healing, cross.coin, cross.activities_left] == [1, 0, 1]
  - name: a Physicker rolls Tinker, and going without costs stress
    answers: [a physicker in the crew, treat yourself, tough it out]
    steps:
      - let ann = new character()
      - let doc = new character(tinker=3)
      - grant abilities.physicker to doc
      - expect [find_treatment(ann), find_treatment(doc), find_treatment(ann)] == [3, 3, 0]
      - expect [ann.stress, doc.stress] == [1, 2]
  - name: two activities are free, and then each costs a coin or a rep
    steps:
      - let ours = new crew(coin=1, rep=1)
      - grant upgrades.insight_training to ours
      - let ann = new character()
      - begin_downtime()
      - for: track
        in: xp_track
        do: ann.train(track)
      - expect ann.xp.values == [2, 1, 1, 1] and [ours.coin, ours.rep] == [0, 0]
      - refused: ann.reduce_heat(sway)
        because: 1 coin or 1 rep
  - name: war leaves one activity, except to War Dogs
    steps:
      - let ours = new crew()
      - let ann = new character()
      - change_status(new faction(), -3)
      - begin_downtime()
      - expect ann.activities_left == 1 and ours.hold_now == weak
      - grant crew_abilities.war_dogs to ours
      - begin_downtime()
      - expect ann.activities_left == 2 and ours.hold_now == strong
  - name: a friend and a push add dice to a project, and a six sheds 3 heat
    answers: ["a friend helps, push for a die"]
    dice: [1, 1, 4,  6]
    steps:
      - let ours = new crew(heat=5, coin=0)
      - let ann = new character(study=1, activities_left=2)
      - let book = start_clock("The cipher", 8)
      - ann.work_on_project(book, study)
      - ann.reduce_heat(study)
      - expect [book.filled, ours.heat, ann.stress] == [2, 2, 2]
  - name: an asset is easier the second time, and 2 coin lift it past a critical
    answers: [none, 0, yes,  none, 1, yes]
    dice: [4,  6, 6]
    steps:
      - let ours = new crew(tier=1)
      - let ann = new character(activities_left=2)
      - ann.acquire_asset("Bombs", restricted=true)
      - expect ann.assets.asset.quality == 1 and ours.heat == 2
      - ann.acquire_asset("Bombs")
      - expect ann.assets.asset.quality == 4 and ours.coin == 0
  - name: cohorts heal in downtime, and a lost one or a found lair is costly
    steps:
      - let ours = new crew(tier=1, coin=7)
      - grant upgrades.hidden_lair to ours
      - let ann = new character()
      - let gangs = [new cohort(condition=broken), new cohort(condition=destroyed)]
      - begin_downtime()
      - ann.tend_cohort(gangs[1])
      - ann.tend_cohort(gangs[0])
      - ann.move_lair()
      - expect (each.condition for each in gangs) == [weakened, unharmed] and ours.coin == 0
