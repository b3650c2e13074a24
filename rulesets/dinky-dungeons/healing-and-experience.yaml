procedures:
  new_day:
    group: Characters
    text: A day passes. Everyone rolls for healing, and then starts afresh on the day's points.
    source: Healing
    params:
      company: list of creature
    steps:
      - must_have_company(company)
      - wait 1 day
      - for: who
        in: company where it.standing
        do:
          - healing_roll(who)
          - refill_points(who)
          - say: ${who.name} starts a new day.

  must_have_company:
    source: Healing
    params:
      company: list of creature
    steps:
      - require: len(company) > 0
        else: Choose at least one character.

  healing_roll:
    source: Healing
    params:
      who: creature
    steps:
      - let wounded = who.physical < who.full_physical
      - let dazed = who.mental < who.full_mental
      - if: not who.standing or not (wounded or dazed)
        then: return
      - match: lucky_roll()
        cases:
          seven:
            - recover(who, physical)
            - recover(who, mental)
          doubles:
            - ask: chosen
              text: Which attribute does ${who.name} recover?
              type: attribute
              by: who
              default: physical if wounded else mental
            - recover(who, chosen)
          other:
            - say: ${who.name} is no better today.

  recover:
    source: Healing
    params:
      who: creature
      attribute: attribute
    steps:
      - if: who[attribute] < (who.full_physical if attribute == physical else who.full_mental)
        then:
          - who[attribute] += 1
          - say: ${who.name} recovers 1 ${attribute}.

  make_better:
    text: The referee gives back points of an attribute, up to its full score.
    source: Healing
    origin: ruling
    params:
      who: creature
      amount: int
      attribute: attribute
    steps:
      - let lost = (who.full_physical if attribute == physical else who.full_mental) - who[attribute]
      - who[attribute] += max(0, min(amount, lost))
      - say: ${who.name} recovers ${max(0, min(amount, lost))} ${attribute}.

  refill_points:
    text: The day's spell, idea and muscle points.
    source: Attribute Checks; Magic System
    params:
      who: creature
    steps:
      - who.spell_points = score_for_the_day(who, mental) if who.casts_spells else 0
      - if: who is character
        then:
          - who.idea = score_for_the_day(who, mental)
          - who.muscle = score_for_the_day(who, physical)

  end_adventure:
    group: Characters
    text: The survivors gain experience, and recover fully.
    source: Experience; Healing
    params:
      company: list of character
    steps:
      - must_have_company(company)
      - end adventure
      - say: The adventure is over${"" if any(company where it.standing) else ", and nobody has survived it"}.
      - for: hero
        in: company where it.standing
        do:
          - gain_experience(hero)
          - hero.physical = hero.full_physical - passive_bonus(hero, physical)
          - hero.mental = hero.full_mental - passive_bonus(hero, mental)
          - hero.at = none
          - refill_points(hero)
          - say: ${hero.name} recovers fully.

  gain_experience:
    text: An adventure survived is worth a point of either attribute.
    source: Experience
    params:
      hero: character
    steps:
      - if: options.banked_experience and banks_instead(hero)
        then: return
      - ask: chosen
        text: Which attribute does ${hero.name} raise?
        type: attribute
        by: hero
        default: hero.class.higher_die or mental
      - match: chosen
        cases:
          physical: hero.full_physical += 1
          mental: hero.full_mental += 1
      - say: ${hero.name} gains a point of ${chosen}.

  banks_instead:
    text: A banked point takes the place of the point of an attribute. Gives whether it did.
    source: Experience
    origin: ruling
    params:
      hero: character
    steps:
      - ask: banks
        text: Does ${hero.name} bank this point of experience?
        type: bool
        by: hero
        default: true
      - if: banks
        then:
          - hero.experience += 1
          - say: ${hero.name} banks a point of experience.
      - return banks

examples:
  - name: healing by hand stops at the full score
    steps:
      - hurt(brigand, 3)
      - make_better(brigand, 9, physical)
      - expect brigand.physical == 4

  - name: a 7 heals both attributes, doubles heal one, and the rest none
    dice: [3, 4, 2, 2, 1, 2]
    answers: [mental]
    steps:
      - let hero = new character(class=classes.bard, physical=5, mental=5)
      - hurt(hero, 3)
      - hurt(hero, 3, mental)
      - new_day([hero])
      - expect [hero.physical, hero.mental] == [3, 3]
      - new_day([hero])
      - expect [hero.physical, hero.mental] == [3, 4]
      - new_day([hero])
      - expect [hero.physical, hero.mental] == [3, 4]
      - expect [hero.muscle, hero.idea, hero.spell_points] == [3, 4, 4]
  - name: healing stops at the full score
    dice: [3, 4]
    steps:
      - hurt(malkar, 1)
      - new_day([malkar])
      - new_day([malkar])
      - expect [malkar.physical, malkar.mental] == [2, 5]
  - name: survivors recover and gain a point, and the dead do neither
    answers: [physical, mental]
    steps:
      - hurt(roster.warrior, 4)
      - kill(roster.bard)
      - end_adventure([roster.warrior, roster.bard, malkar])
      - expect [roster.warrior.physical, roster.warrior.mental] == [6, 2]
      - expect malkar.mental == 6 and malkar.spell_points == 6
      - expect roster.bard.condition == dead
  - name: banked experience replaces the point
    options: {banked_experience: true}
    steps:
      - end_adventure([malkar])
      - expect [malkar.physical, malkar.mental, malkar.experience] == [2, 5, 1]
  - name: a day, an adventure and a fight each need somebody
    steps:
      - refused: new_day([])
        because: at least one character
      - refused: end_adventure([])
        because: at least one character
      - refused: start_on_the_map([], [])
        because: Choose who is in the fight
