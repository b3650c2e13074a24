# The columns by which abilities, items, upgrades and claims change the rules. Homebrew fills in the same ones.
types:
  occasion:
    text: What a roll is for. An attribute stands for resisting with it, and a plan for its engagement roll.
    members: [any_action, hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway,
              gathering, resistance, insight, prowess, resolve, protecting,
              engaging, assault, deception, stealth, occult, social, transport,
              acquiring, projects, recovery, reducing_heat, crafting, rituals, indulging, serving_time, getting_paid]
  figure:
    text: A number that an entry can change for as long as it is held.
    members: [load, stress_boxes, trauma_boxes, healing_segments, activities, downtime_stash, prison_load,
              heat_per_score, rep_per_score, downtime_heat, turf, coin_storage, tier_cost, sentence_level]
  boon:
    fields:
      dice: {type: int, default: 0}
      effect: {type: int, default: 0}
      levels: {type: int, default: 0}
      coin: {type: int, default: 0}
  offer:
    fields: {giver: holding, gain: boon, circumstance: text, stress: int}

events:
  rolling:
    text: A roll is being put together, for a scoundrel or for the whole crew.
    fields:
      who: sheet
      about: list of occasion
      offers: {type: list of offer, default: []}

catalogs:
  crew_abilities: &columns
    fields:
      dice_on: {type: list of occasion, default: [], text: The rolls that get extra dice.}
      extra_dice: {type: int, default: 1, text: How many dice those rolls get.}
      effect_on: {type: list of occasion, default: [], text: "The actions, or gathering, that get 1 more effect."}
      result_on: {type: list of occasion, default: [], text: The rolls whose result is 1 level better.}
      extra_coin: {type: int, default: 0, text: What it adds to a payoff.}
      circumstance: {type: text, default: "", text: "When those bonuses count, if not always. The player is asked."}
      stress_cost: {type: int, default: 0, text: What a scoundrel pays to take those bonuses.}
      changes: {type: mapping of figure to int, default: [], text: "Lasting changes, such as: load 2, stress boxes 1."}
    effects: [dice_on, effect_on, result_on, extra_coin, changes]
    summary:
      - &dice {if: len(self.dice_on) > 0, say: "Dice: ${self.extra_dice} more for ${self.dice_on}."}
      - &effect {if: len(self.effect_on) > 0, say: "Effect: 1 more for ${self.effect_on}."}
      - &result {if: len(self.result_on) > 0, say: "Result: 1 level better for ${self.result_on}."}
      - &coin {if: self.extra_coin != 0, say: "Payoff: ${self.extra_coin} more coin."}
      - &when {if: self.circumstance != "", say: "Only when ${self.circumstance}."}
      - &cost {if: self.stress_cost > 0, say: "Costs ${self.stress_cost} stress."}
      - &changes {if: len(self.changes) > 0, say: "Always changes: ${self.changes}."}
    checks:
      - &effect_check
        if: all(each in action_rating or each in [any_action, gathering] for each in self.effect_on)
        at: effect_on
        else: Only action rolls and gathering information have an effect level.
      - &result_check
        if: not any(each in attribute or each in [resistance, protecting, indulging, getting_paid] for each in self.result_on)
        at: result_on
        else: Resistance rolls, vice rolls and payoffs have no result level.
      - &dice_check
        if: getting_paid not in self.dice_on
        at: dice_on
        else: A payoff has no dice. Fill in its extra coin instead.
    defaults:
      triggers:
        - &offering
          only_if: self.dice_on != [] or self.effect_on != [] or self.result_on != [] or self.extra_coin != 0
          when: rolling
          if: counts_for(self, event.who)
          steps:
            - let has_effect = any_action in event.about or gathering in event.about
            - let gain = boon(dice=self.extra_dice if any(self.dice_on where it in event.about) else 0,
                effect=1 if has_effect and any(self.effect_on where it in event.about) else 0,
                levels=1 if any(self.result_on where it in event.about) else 0,
                coin=self.extra_coin if getting_paid in event.about else 0)
            - event.offers += [offer(giver=self, gain=gain, circumstance=self.circumstance, stress=self.stress_cost)]

  upgrades:
    <<: *columns
    effects: [dice_on, effect_on, result_on, extra_coin, changes, trains, improves]

  claims:
    <<: *columns
    effects: [dice_on, effect_on, result_on, extra_coin, changes, income]
    summary: [*dice, *effect, *result, *coin, *when, *cost, *changes,
              {if: self.income, say: "Once in a downtime, it earns the highest of Tier dice, less the heat."}]
    defaults:
      actions:
        collect:
          text: Rolls the crew's Tier, and earns the highest die less the heat.
          only_if: self.income
          uses: 1 per downtime
          requires:
            - must_be_downtime()
            - if: holder.holds_lair
              else: No claim pays while the lair is lost.
          steps: crew_earns(coin=max(0, throw_pool(holder.tier_now).highest - holder.heat))
      triggers: [*offering]

  abilities:
    <<: *columns
    effects: [dice_on, effect_on, result_on, extra_coin, changes, armor_against, armor_pushes, feat, xp_trigger]
    summary: [*dice, *effect, *result, *coin, *when, *cost, *changes,
              {if: self.armor_against != "", say: "Special armor works against ${self.armor_against}."},
              {if: self.armor_pushes != "", say: "Special armor pays for a push when ${self.armor_pushes}."},
              {if: self.feat != "", say: "A push also lets you ${self.feat}."},
              {if: self.xp_trigger != "", say: "Earns xp for ${self.xp_trigger}."}]
    defaults:
      actions:
        push_with_armor:
          name: Push with special armor
          text: Your next push costs no stress.
          only_if: self.armor_pushes != ""
          requires:
            - must_be_present(holder)
            - if: not holder.special_armor_used
              else: Special armor comes back when downtime begins.
          steps:
            - holder.special_armor_used = true
            - holder.push_paid = true
            - say: ${holder.name} spends special armor on a push, when ${self.armor_pushes}.
        perform_feat:
          name: Push for the feat
          text: Costs 2 stress, which also pays for a push on your next roll.
          only_if: self.feat != ""
          requires: must_be_present(holder)
          steps:
            - push(holder, "to ${self.feat}")
            - holder.push_paid = true
      triggers: [*offering]

  items:
    <<: *columns
    effects: [dice_on, effect_on, result_on, extra_coin, changes, load, armor, fine, conspicuous, unreliable]
    checks: [*effect_check, *result_check, *dice_check,
             {if: self.load >= 0, at: load, else: "${self.name} cannot have a load below 0."}]
    summary: ["Load: ${self.load}.", *dice, *effect, *result, *coin, *when, *cost, *changes,
              {if: self.armor > 0, say: "Armor boxes: ${self.armor}."},
              {if: self.fine, say: "Has 1 more quality."},
              {if: self.conspicuous, say: "Adds 1 heat."},
              {if: self.unreliable, say: "Needs a fortune roll."}]

procedures:
  counts_for:
    text: What the crew holds counts for everyone, and what a scoundrel holds counts for them and for the crew's own rolls.
    source: Special abilities; Losing a claim
    params: {held: holding, who: sheet}
    gives: bool
    steps:
      - let owner = held.holder
      - if: owner is crew
        then: return owner == crew_in_play() and (owner.holds_lair or not any(owner.claims where it == held))
      - return owner == who or (who is crew and owner is character and owner.present)

  boons_for:
    text: Adds up the bonuses to a roll. The player is asked about those with a circumstance, a cost or limited uses.
    source: Special abilities
    params: {who: sheet, about: list of occasion}
    gives: boon
    steps:
      - let heard = emit rolling(who=who, about=about)
      - let offers = heard.offers where it.gain != boon() and uses_left(it.giver) != 0
      - let optional = offers where it.circumstance != "" or it.stress > 0 or uses_left(it.giver) != none
      - if: len(optional) > 0
        then:
          - ask: claimed
            text: Which of these apply for ${who}?
            from: (each.giver for each in optional)
            count: 0..len(optional)
            detail: ${first(terms_of(each) for each in optional if each.giver == it) or ""}
            by: who
            default: []
          - offers -= (optional where it.giver not in claimed)
      - for: each
        in: offers
        do:
          - say: ${each.giver.name} applies.
          - spend each.giver
          - let payer = who if who is character else each.giver.holder
          - if: payer is character
            then: take_stress(payer, each.stress)
      - return boon(dice=sum(each.gain.dice for each in offers), effect=sum(each.gain.effect for each in offers),
          levels=sum(each.gain.levels for each in offers), coin=sum(each.gain.coin for each in offers))

  terms_of:
    source: Special abilities
    params: {one: offer}
    gives: text
    value: ${"if wanted" if one.circumstance == "" else "when ${one.circumstance}"}${"" if one.stress == 0 else ", for ${one.stress} stress"}

  own_change:
    source: Special abilities
    params: {who: character, what: figure}
    value: sum(each.changes[what] for each in who.abilities) + sum(each.changes[what] for each in who.items)

  crew_change:
    source: Crew special abilities; Claims
    params: {ours: crew, what: figure}
    value: sum(each.changes[what] for each in ours.crew_abilities) + sum(each.changes[what] for each in ours.upgrades)
      + sum(each.changes[what] for each in ours.claims if ours.holds_lair)

  change_for:
    text: The change to one of a scoundrel's figures.
    source: Special abilities
    params: {who: character, what: figure}
    value: own_change(who, what) + sum(crew_change(each, what) for each in every(crew) if each == crew_in_play())

  change_for_crew:
    text: The change to one of the crew's figures.
    source: Crew special abilities
    params: {ours: crew, what: figure}
    value: crew_change(ours, what) + sum(own_change(who, what) for who in scoundrels())

examples:
  - name: bonuses from a scoundrel and the crew add up, and only for their own rolls
    steps:
      - let ours = new crew()
      - let ann = new character()
      - grant abilities.iron_will to ann
      - grant crew_abilities.forged_in_the_fire to ours
      - expect boons_for(ann, [resistance, resolve]).dice == 2 and boons_for(ann, [resistance, prowess]).dice == 1
      - expect boons_for(new character(), [resistance, resolve]).dice == 1
  - name: a lost lair takes every claim's benefit with it
    steps:
      - let ours = new crew()
      - grant claims.infirmary to ours
      - grant claims.turf to ours
      - expect boons_for(ours, [recovery]).dice == 1 and ours.turf_held == 1
      - ours.holds_lair = false
      - expect boons_for(ours, [recovery]).dice == 0 and ours.turf_held == 0
  - name: a bonus is offered with its terms
    steps:
      - let ambush = grant abilities.ambush to new character()
      - expect terms_of(offer(giver=ambush, gain=boon(), circumstance="hidden", stress=1)) == "when hidden, for 1 stress"
  - name: a grenade works once
    answers: [Grenade]
    steps:
      - let ann = new character()
      - grant items.grenade to ann
      - expect (boons_for(ann, [wreck, any_action]).effect for each in 1..2) == [1, 0]
