types:
  plan_type: assault | deception | stealth | occult | social | transport

tables:
  engagement:
    source: Engagement Roll
    gives: position
    rows:
      bad: desperate
      partial: risky
      full: controlled
      critical:
        value: controlled
        steps:
          - say: The first obstacle is already behind them.

sheets:
  character:
    actions:
      flashback:
        group: Rolls
        text: Says what you did beforehand, for some stress. A downtime activity during a score costs coin or rep instead.
        source: Flashbacks
        requires: must_be_present(self)
        params:
          deed: {type: text, text: "What did you do?"}
        steps:
          - {ask: cost, text: "How much stress does ${name}'s flashback cost? ${deed}", from: 0..4, default: 1}
          - say: "${name} has a flashback: ${deed}"
          - take_stress(self, cost)

procedures:
  start_score:
    name: Start a score
    group: The score
    text: Everyone picks a load, and the engagement roll sets the first position. It ends any downtime first.
    source: Planning & engagement
    params:
      plan: {type: plan_type, default: stealth}
      detail: {type: text, default: "", text: "The way in, the trick, the method, the connection or the route."}
      target: {type: faction or none, default: none}
      advantages: {type: int, from: 0..4, default: 0, text: "Count boldness, a weak spot, a friend's aid, and anything else."}
      disadvantages: {type: int, from: 0..4, default: 0, text: "Count complexity, a strong defence, a rival's meddling, and anything else."}
    gives: position
    steps:
      - let ours = the_crew()
      - require: world.phase != on_a_score
        else: A score is under way. End it first.
      - if: world.phase == in_downtime
        then: end_downtime()
      - share_out_excess()
      - world.phase = on_a_score
      - world.target = target
      - world.setup = none
      - start score
      - say: The plan is ${plan}${"." if detail == "" else ", by ${detail}."}
      - for: who
        in: scoundrels() where it.present
        do: choose_load(who)
      - world.next_position = engage(ours, plan, advantages - disadvantages)
      - say: The crew starts in a ${world.next_position} position.
      - return world.next_position

  engage:
    shown: false
    text: Takes the crew, so that the throw is theirs and not the target's.
    source: Engagement Roll
    params: {ours: crew, plan: plan_type, modifier: int}
    gives: position
    steps:
      - let bonus = boons_for(ours, [plan, engaging])
      - return engagement_roll(modifier + bonus.dice, bonus.levels)

  engagement_roll:
    name: Engagement roll
    text: One die for luck, and so many more or fewer.
    source: Engagement Roll
    params:
      modifier: {type: int, default: 0}
      levels: {type: int, default: 0}
    gives: position
    value: engagement(action_result(1 + modifier) + levels)

  end_score:
    name: End the score
    group: The score
    text: Deals the payoff, the heat and an entanglement, and starts downtime.
    source: Downtime
    params:
      succeeded: {type: bool, default: true}
      coin:
        type: int
        from: 0..20
        default: 6 if succeeded else 0
        text: 2 for a minor job, 4 small, 6 standard, 8 big, and 10 or more major. If you leave it, a success pays 6 and a failure nothing.
      exposure: {type: exposure_level, default: contained}
      unknown: {name: Kept completely quiet, type: bool, default: false}
      high_profile: {name: High-profile target, type: bool, default: false}
      hostile_turf: {name: On hostile turf, type: bool, default: false}
      killing: {name: Someone was killed, type: bool, default: false}
    steps:
      - require: world.phase == on_a_score
        else: No score is under way.
      - let target = first(every(faction) where it == world.target)
      - world.phase = in_downtime
      - world.setup = none
      - world.next_position = risky
      - end score
      - if: succeeded
        then: payoff(coin, target_tier=crew_tier() if target == none else target.tier_now, unknown=unknown)
        else: crew_earns(coin=coin)
      - if: target != none and not unknown
        then:
          - {ask: anger, text: "How much status does the crew lose with ${target.name}?", from: 0..2, default: 1}
          - change_status(target, -anger)
      - add_heat(heat_of_score(exposure, high_profile=high_profile, hostile_turf=hostile_turf, killing=killing))
      - entangle()
      - begin_downtime()

examples:
  - name: the engagement roll starts from one die
    dice: [3,  6, 4,  1, 6,  6, 6]
    steps: expect (engagement_roll(each) for each in [0, -1, 1, 1]) == [desperate, risky, controlled, controlled]
  - name: a score from its plan to its fallout
    dice: [1, 1, 6,  6, 6,  2]
    steps:
      - refused: start_score()
        because: no crew yet
      - let ours = new crew()
      - let ann = new character()
      - grant claims.city_records to ours
      - refused: end_score()
        because: No score
      - expect start_score(stealth, target=new faction(tier=2), advantages=2, disadvantages=1) == controlled
      - ann.flashback("Bribed the porter")
      - end_score(coin=4)
      - expect [ours.coin, ours.rep, ours.heat, ann.stress, ann.activities_left] == [6, 4, 2, 1, 2]
      - expect ours.status.values == [-1]
      - ours.heat = 0
      - expect start_score(assault) == desperate and ann.coin == 2 and ann.activities_left == 0
  - name: giving up earns nothing, and still brings heat
    dice: [1, 6, 6]
    steps:
      - let ours = new crew()
      - start_score()
      - end_score(succeeded=false)
      - expect [ours.coin, ours.rep, ours.heat] == [2, 0, 2]
