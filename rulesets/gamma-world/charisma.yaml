types:
  attitude: [extremely hostile, hostile, uncertain, friendly, loyal]
  standing:
    text: What charisma is worth with someone.
    fields:
      followers: int
      morale: int
      reaction: int

events:
  meeting:
    text: Two meet. A mutation may let them understand each other, or turn the stranger against the leader.
    fields:
      leader: character
      stranger: character
      understood: bool
      enraged: {type: bool, default: false}

tables:
  reaction_table:
    text: Our copy keeps the five results, but of the scores only 2 and 12.
    source: Charisma
    origin: restored
    roll: 2d6
    gives: attitude
    rows:
      2: extremely hostile
      3-5: hostile
      6-8: uncertain
      9-11: friendly
      12: loyal
  charisma_table:
    text: Our copy has every figure, but its columns are out of order. Another copy settles which is which.
    source: Charisma
    columns:
      followers: int
      morale: int
      reaction: int
    rows:
      3: [1, -3, -3]
      4: [1, -3, -2]
      5: [2, -2, -2]
      6: [2, -2, -1]
      7: [3, -1, -1]
      8: [3, -1, 0]
      9: [4, 0, 0]
      10: [4, 0, 0]
      11: [4, 0, 0]
      12: [5, 0, 0]
      13: [5, 0, 1]
      14: [6, 1, 1]
      15: [7, 1, 2]
      16: [8, 2, 2]
      17: [10, 2, 3]
      18: [15, 3, 3]
  charisma_modifiers:
    text: A row for the player character's type, and a column for the other's.
    source: Charisma
    columns:
      pure_strain_human: standing
      humanoid: standing
      mutated_animal: standing
    rows:
      pure_strain_human:
        pure_strain_human: {followers: 0, morale: 0, reaction: 0}
        humanoid: {followers: -2, morale: -1, reaction: -1}
        mutated_animal: {followers: -3, morale: -1, reaction: -1}
      humanoid:
        pure_strain_human: {followers: -2, morale: -1, reaction: -1}
        humanoid: {followers: 0, morale: 0, reaction: 0}
        mutated_animal: {followers: -2, morale: -1, reaction: -1}
      mutated_animal:
        pure_strain_human: {followers: -3, morale: -2, reaction: -2}
        humanoid: {followers: -2, morale: -2, reaction: -1}
        mutated_animal: {followers: 0, morale: 0, reaction: 0}

procedures:
  charisma:
    text: What a score is worth in followers, morale and reaction.
    source: Charisma
    params:
      score: int
    value: charisma_table(score)

  standing_with:
    text: A leader's row of the charisma table, adjusted for the other's type.
    source: Charisma
    params:
      leader: character
      other: character
    steps:
      - let row = charisma(leader.charisma)
      - let change = charisma_modifiers(leader.kind)[other.kind]
      - return standing(followers=follower_limit(row.followers + change.followers),
        morale=row.morale + change.morale, reaction=row.reaction + change.reaction)
  follower_limit:
    text: A limit that a difference of type takes below 0 counts as 0.
    source: Charisma
    origin: ruling
    params:
      adjusted: int
    value: max(0, adjusted)
  reaction_score:
    text: A total past an end of the reaction table counts as that end.
    source: Charisma
    origin: ruling
    params:
      total: int
    value: clamp(total, 2, 12)
  reaction:
    group: Characters
    text: How a stranger takes to a leader. Charisma counts only if they understand each other.
    source: Charisma
    params:
      leader: character
      stranger: character
      offer: {type: int, default: 0, from: -2..2, text: "What a gift is worth: 1 either way, or rarely 2."}
    gives: attitude
    steps:
      - require: leader not in stranger.shuns
        else: ${stranger.name} will have no more dealings with ${leader.name}.
      - let met = emit meeting(leader=leader, stranger=stranger, understood=leader.speaks and stranger.speaks)
      - ask: understood
        text: Can ${leader.name} and ${stranger.name} communicate?
        type: bool
        default: met.understood
      - let charm = standing_with(leader, stranger).reaction if understood else 0
      - let mood = "extremely hostile" as attitude
      - if: not met.enraged
        then:
          - let thrown = 2d6
          - let total = thrown + charm + offer
          - say: The reaction is ${thrown}${term(charm, "charisma")}${term(offer, "the offer")}${sum_of(thrown, total)}.
          - mood = reaction_table(reaction_score(total))
      - say: ${stranger.name} is ${mood}.
      - if: mood == "extremely hostile" or mood == hostile
        then: stranger.shuns += [leader]
      - return mood
  recruit:
    group: Characters
    text: Asks a stranger to serve. Charisma limits followers, but not paid hirelings.
    source: Charisma; Non-Player Characters and Creatures
    params:
      leader: character
      stranger: character
      offer: {type: int, default: 0, from: -2..2}
      paid: {type: bool, default: false}
    steps:
      - let terms = standing_with(leader, stranger)
      - require: stranger not in [leader] + leader.followers + leader.hirelings
        else: ${stranger.name} is already in ${leader.name}'s party.
      - require: paid or len(leader.followers where it.alive) < terms.followers
        else: ${leader.name} can lead no more followers of that type.
      - let mood = reaction(leader, stranger, offer)
      - if: leader in stranger.shuns
        then: return false
      - ask: joins
        text: Does ${stranger.name} join ${leader.name}?
        type: bool
        default: mood != uncertain
      - if: not joins
        then: return false
      - if: paid
        then: leader.hirelings += [stranger]
        else:
          - leader.followers += [stranger]
          - stranger.morale_adjustment = terms.morale
      - say: ${stranger.name} joins ${leader.name}.
      - return true

examples:
  - name: the ends of the charisma table
    steps:
      - expect [charisma(3).followers, charisma(3).morale, charisma(3).reaction] == [1, -3, -3]
      - expect [charisma(18).followers, charisma(18).morale, charisma(18).reaction] == [15, 3, 3]
  - name: a difference of type costs followers, morale and reaction
    steps:
      - expect standing_with(artur, spark_hound) == standing(followers=7, morale=1, reaction=2)
      - expect standing_with(uruk, artur) == standing(followers=0, morale=-4, reaction=-3)
      - expect standing_with(spark_hound, artur) == standing(followers=1, morale=-2, reaction=-2)
  - name: the same throw wins Artur a friend and Uruk an enemy for good
    dice: [3, 3, 3, 3]
    steps:
      - expect reaction(artur, villager) == friendly
      - let nomad = new character(hit_points=30)
      - expect not recruit(uruk, nomad)
      - refused: reaction(uruk, nomad)
        because: no more dealings
  - name: a music box costs 1 with a gren, and clothing gains 2 with a yexil
    dice: [5, 4, 5, 5]
    steps:
      - expect reaction(artur, new creature(name="A gren", hit_points=30), offer=-1) == uncertain
      - expect reaction(artur, new creature(name="A yexil", hit_points=30), offer=2) == loyal
  - name: scores past the ends of the reaction table count as the ends
    dice: [1, 1, 6, 6]
    steps:
      - expect reaction(uruk, villager) == "extremely hostile" and reaction(artur, villager) == loyal
  - name: Uruk can lead one follower, but hire anyone
    dice: [4, 4, 6, 6, 6, 6]
    steps:
      - let nomad = new character(hit_points=30)
      - expect not recruit(uruk, nomad)
      - expect recruit(uruk, nomad)
      - expect nomad.morale_adjustment == -3
      - refused: recruit(uruk, nomad, paid=true)
        because: already
      - let porter = new character(hit_points=30)
      - refused: recruit(uruk, porter)
        because: no more followers
      - expect recruit(uruk, porter, paid=true)
