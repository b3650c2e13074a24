# Setting up is with the action roll, and protecting is with the consequences.
types:
  setup_benefit: more_effect | a_better_position

procedures:
  volunteer:
    text: One player names a teammate, whose own player may say no.
    source: Teamwork
    params: {who: character, among: list of character, deed: text}
    gives: character or none
    steps:
      - if: len(among) == 0
        then: return none
      - {ask: mate, text: "Whom does ${who.name} call on?", from: among, by: who, default: "among[0]"}
      - {ask: agrees, text: "Will ${mate.name} ${deed} ${who.name}?", by: mate, default: true}
      - return mate if agrees else none

  assist:
    text: Gives whether a teammate helps, which costs them 1 stress.
    source: Assist
    params: {who: character, helpers: list of character}
    gives: bool
    steps:
      - let helper = volunteer(who, helpers, "help")
      - if: helper == none
        then: return false
      - say: ${helper.name} helps ${who.name}.
      - if: helper.has(abilities.foresight) and uses_left(helper.abilities.foresight) != 0
        then: spend helper.abilities.foresight
        else: take_stress(helper, 1)
      - return true

  group_action:
    text: The best roll counts for all. The referee picks who faces its consequences, and may deal more to the others.
    source: Lead a group action
    params:
      leader: character
      rating: action_rating
      others: list of character
      followers: {type: cohort or none, default: none}
      obstacle: {type: clock or none, default: none}
    gives: result
    steps:
      - let group = unique([leader] + others)
      - for: member
        in: group
        do: must_be_able(member)
      - let rallied = followers != none and rating == command and leader.has(abilities.leader)
      - if: followers != none
        then: must_be_fit(followers, rallied)
      - let terms = set_stakes(leader, rating)
      - let rolls = [] as list of attempt
      - for: member
        in: group
        do: rolls += [roll_action(member, rating, terms, helpers=teammates(leader) - group)]
      - if: followers != none
        then: rolls += [attempt(result=cohort_roll(followers), position=terms.position,
            effect=terms.effect - (1 if followers.condition >= weakened else 0))]
      - let best = max(rolls by [it.result - bad, it.effect - zero])
      - let in_step = crew_has(synchronized) and len(rolls where it.result >= full) >= 2
      - let stumbles = len(rolls where it.result == bad)
      - let is_expert = any(held is abilities.expertise and held.rating == rating for held in leader.abilities)
      - take_stress(leader, min(stumbles, 1) if is_expert else stumbles)
      - let outcome = critical if in_step else best.result
      - say: The group gets ${result_in_words(outcome)}.
      - let exposed = leader
      - if: outcome <= partial and len(group) > 1
        then:
          - {ask: chosen, text: "Who faces the consequences?", from: group, default: leader}
          - exposed = chosen
      - return judge(exposed, attempt(result=outcome, position=best.position, effect=best.effect + (1 if rallied else 0),
          daring=best.daring), obstacle)

examples:
  - name: the leader takes 1 stress for each bad roll, and the best counts
    dice: [2, 5, 3]
    steps:
      - let team = (new character(prowl=1) for each in 1..3)
      - expect team[0].lead(prowl, team[1:]) == partial and team[0].stress == 2
  - name: Expertise holds that stress to 1
    answers: [prowl]
    dice: [2, 6, 3]
    steps:
      - let team = (new character(prowl=1) for each in 1..3)
      - grant abilities.expertise to team[0]
      - expect group_action(team[0], prowl, team) == full and team[0].stress == 1
  - name: a Synchronized crew's two sixes are a critical
    dice: [6, 6]
    steps:
      - grant crew_abilities.synchronized to new crew()
      - expect group_action(new character(attune=1), attune, [new character(attune=1)]) == critical
  - name: Foresight pays for two assists in a score
    steps:
      - let ann = new character()
      - let bo = new character()
      - grant abilities.foresight to bo
      - expect all(assist(ann, [bo]) for each in 1..3) and bo.stress == 1
      - expect not assist(ann, [])
  - name: a Leader's broken gang fights on, with more effect
    dice: [6, 1, 1]
    steps:
      - let boss = new character(command=1)
      - let thugs = new cohort(condition=broken)
      - let alley = start_clock("The alley")
      - refused: group_action(boss, command, [], followers=thugs)
        because: broken
      - grant abilities.leader to boss
      - group_action(boss, command, [], followers=thugs, obstacle=alley)
      - expect alley.filled == 3 and boss.stress == 1
