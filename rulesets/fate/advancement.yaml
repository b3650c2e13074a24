types:
  change: nothing | swap_two_skills | rewrite_a_stunt | take_a_stunt | rewrite_an_aspect

procedures:
  minor_milestone:
    group: Advancement
    text: After a session, a character may make one change that leaves them no stronger.
    source: Minor Milestones
    params: {who: character}
    steps:
      - let changes = [nothing, swap_two_skills] as list of change
      - if: len(who.stunts) > 0
        then: changes += [rewrite_a_stunt]
      - if: can_afford_stunt(who)
        then: changes += [take_a_stunt]
      - if: len(rewritable(who)) > 0
        then: changes += [rewrite_an_aspect]
      - ask: chosen
        text: What does ${who} change at this milestone?
        from: changes
        by: who
        default: nothing
      - match: chosen
        cases:
          swap_two_skills: swap_skills(who)
          rewrite_a_stunt: replace_stunt(who)
          take_a_stunt: choose_stunt(who)
          rewrite_an_aspect: reword(who, choose_aspect(who))

  major_milestone:
    group: Advancement
    text: After an arc, a character gets a minor milestone, a skill point and recovery,
      and may rewrite their high concept.
    source: Major Milestones
    params:
      who: character
      extra_refresh: {type: bool, default: false, text: "Do they also gain a point of refresh?"}
      second_skill: {type: bool, default: false, text: "Do they also gain a second skill point?"}
    steps:
      - minor_milestone(who)
      - for: concept
        in: who.aspects where it is aspects.high_concept
        do: reword(who, concept)
      - revoke (each for each in who.aspects if each is aspects.consequence and each.treated
          and severity_of(each.slot) > mild)
      - end arc for who
      - for: wound
        in: untreated([who]) where severity_of(it.slot) > mild
        do: begin_recovery(wound)
      - who.took_extreme = false
      - who.skill_points += 2 if second_skill else 1
      - improve_skills(who)
      - if: extra_refresh
        then:
          - who.full_refresh += 1
          - say: ${who}'s refresh is now ${who.refresh}.
          - choose_stunt(who)

  improve_skills:
    name: Spend skill points
    group: Advancement
    by: players
    text: Each point raises a skill by a step. Afterwards, no rating may have more skills than the one below it.
    source: Improving Skill Ratings
    params: {who: character}
    steps:
      - require: who.skill_points > 0
        else: ${who} has no skill points. They come at major milestones.
      - let raised = [] as list of skill
      - while: len(raised) < min(who.skill_points, 20)
        do:
          - ask: chosen
            text: Which skill does ${who} raise, with ${who.skill_points - len(raised)} to spend?
            from: best_first(who, listed_skills()) + [none]
            detail: ${"Save the rest" if it == none else "Now ${rated(who[it])}"}
            by: who
            default: first(listed_skills() where who[it] == 0)
          - if: chosen == none
            then: break
          - who[chosen] += 1
          - raised += [chosen]
      - if: not stands_in_columns(who)
        then:
          - say: That would leave more skills at one rating than at the one below, so ${who} saves the points for now.
          - for: each
            in: raised
            do: who[each] -= 1
          - return
      - who.skill_points -= len(raised)
      - for: each
        in: unique(raised)
        do:
          - say: ${who} is now ${rated(who[each])} at ${each}.

  stands_in_columns:
    source: Improving Skill Ratings
    params: {who: character}
    steps:
      - let ratings = (who[each] for each in listed_skills())
      - return all(len(ratings where it == n) <= len(ratings where it == n - 1) for n in ratings if n > 1)

  swap_skills:
    text: Any two that are rated may swap, but only an Average one with one that is not on the sheet.
    source: Minor Milestones
    params: {who: character}
    steps:
      - let ranked = best_first(who, listed_skills())
      - ask: one
        text: Which skill does ${who} move?
        from: ranked
        detail: ${rated(who[it])}
        by: who
        default: ranked[0]
      - let partners = ranked where it != one and (min(who[it], who[one]) > 0 or max(who[it], who[one]) <= 1)
      - if: len(partners) == 0
        then:
          - say: ${who} has no skill that can change places with ${one}.
          - return
      - ask: another
        text: Which skill changes places with ${one}?
        from: partners
        detail: ${rated(who[it])}
        by: who
        default: partners[0]
      - let rating = who[one]
      - who[one] = base(who[another])
      - who[another] = rating
      - say: ${who} is now ${rated(who[one])} at ${one}, and ${rated(rating)} at ${another}.

  replace_stunt:
    source: Minor Milestones
    params: {who: character}
    steps:
      - ask: old
        text: Which stunt does ${who} give up?
        from: who.stunts
        by: who
        default: who.stunts[0]
      - revoke old
      - choose_stunt(who)

  rewritable:
    text: A character's own aspects, other than the high concept.
    source: Minor Milestones; Extreme Consequences
    params: {who: actor}
    gives: list of holding of aspects
    value: who.aspects where it.entry in [aspects.trouble, aspects.relationship, aspects.free_aspect]

  choose_aspect:
    source: Minor Milestones; Extreme Consequences
    params: {who: actor}
    gives: holding of aspects
    steps:
      - ask: aspect
        text: Which of ${who}'s aspects is replaced?
        from: rewritable(who)
        by: who
        default: rewritable(who)[-1]
      - return aspect

  reword:
    source: Minor Milestones
    params: {who: actor, aspect: holding of aspects}
    steps:
      - rewrite_aspect(who, aspect, ask_for_words(who, "What is ${who}'s ${aspect.entry.name} from now on?",
          aspect.name))

  rewrite_aspect:
    source: Minor Milestones
    params: {who: actor, aspect: holding of aspects, words: text}
    gives: holding of aspects
    steps:
      - if: words != aspect.name
        then:
          - say: For ${who}, ${aspect.name} becomes ${words}.
      - aspect.words = words
      - return aspect

examples:
  - name: a minor milestone swaps skills, rewrites an aspect or a stunt, or takes a stunt
    answers: [swap two skills, burglary, notice,  rewrite an aspect, Owes the Harbor Gang, Hunted,
              rewrite a stunt, Backstab, Dead Eye,  take a stunt, Well Prepared]
    steps:
      - for: each
        in: 1..4
        do: minor_milestone(imogen)
      - expect [imogen.burglary, imogen.notice] == [2, 4] and imogen.aspects.trouble.name == "Hunted"
      - expect imogen.has(stunts.dead_eye) and not imogen.has(stunts.backstab) and imogen.refresh == 2
  - name: a Great skill cannot swap with one that is not on the sheet
    steps:
      - let ann = new character(lore=4)
      - swap_skills(ann)
      - expect ann.lore == 4
  - name: as in the book, one point cannot make a fourth Fair skill, but two can
    answers: [contacts, none, contacts, empathy]
    steps:
      - refused: improve_skills(imogen)
        because: no skill points
      - imogen.skill_points = 2
      - improve_skills(imogen)
      - expect imogen.contacts == 1 and imogen.skill_points == 2
      - improve_skills(imogen)
      - expect [imogen.contacts, imogen.empathy, imogen.skill_points] == [2, 1, 0]
  - name: one major milestone starts a severe consequence mending, and the next clears it
    steps:
      - grant aspects.consequence(words="Broken Leg", slot=severe) to imogen
      - major_milestone(imogen)
      - expect imogen.aspects.consequence.treated and imogen.academics == 1 and imogen.refresh == 3
      - major_milestone(imogen, extra_refresh=true, second_skill=true)
      - expect not imogen.has(aspects.consequence) and [imogen.crafts, imogen.empathy, imogen.refresh] == [1, 1, 4]
