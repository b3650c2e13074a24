sheets:
  crew:
    fields:
      boss: {type: faction or none, default: none, text: Who expects a tithe from each score.}
      patience: {type: clock or none, default: none, shown: false}

procedures:
  payoff:
    source: Payoff
    params:
      coin: int
      target_tier: int
      unknown: {type: bool, default: false}
    steps:
      - let ours = the_crew()
      - let worth = max(0, 2 + target_tier - ours.tier_now)
      - if: unknown
        then: worth = ceil(worth / 2) if crew_has(no_traces) else 0
      - let earned = max(0, coin + boons_for(ours, [getting_paid]).coin)
      - let fame = max(0, worth + change_for_crew(ours, rep_per_score))
      - say: The score pays ${earned} coin and ${fame} rep.
      - crew_earns(coin=earned, rep=fame)
      - let boss = first(every(faction) where it == ours.boss)
      - if: boss != none
        then: tithe(ours, boss)

  tithe:
    text: The book gives no size for the clock of the boss's patience, so 4 is a ruling.
    source: Payoff
    params: {ours: crew, boss: faction}
    steps:
      - if: buys_off("${boss.name} expects a tithe.", coin=ours.tier_now + 1)
        then: return
      - let patience = first(every(clock) where it == ours.patience) or start_clock("${boss.name} loses patience")
      - ours.patience = patience
      - if: tick(patience)
        then:
          - patience.filled = 0
          - change_status(boss, -1)

  buys_off:
    text: Offers the crew a price, if it can pay. Gives whether it did.
    source: Payoff; Entanglements
    params:
      demand: text
      coin: {type: int, default: 0}
      rep: {type: int, default: 0}
    gives: bool
    steps:
      - let ours = the_crew()
      - let price = "${coin} coin" if rep == 0 else "${rep} rep" if coin == 0 else "${coin} coin and ${rep} rep"
      - if: ours.coin < coin or ours.rep < rep
        then:
          - say: ${demand} The crew cannot find ${price}.
          - return false
      - {ask: pays, text: "${demand} Does the crew give up ${price}?", by: ours, default: true}
      - if: pays
        then:
          - say: ${demand} The crew gives up ${price}.
          - crew_pays(coin=coin, rep=rep)
      - return pays

examples:
  - name: Tier I against III earns 4 rep, and III against I earns none
    steps:
      - let low = new crew(tier=1)
      - payoff(6, 3)
      - let high = new crew(tier=3)
      - payoff(6, 1)
      - expect [low.rep, low.coin, high.rep] == [4, 8, 0]
  - name: a quiet score earns no rep, or half with No Traces, and a fence adds 2 coin
    answers: [Loyal Fence]
    steps:
      - let ours = new crew(coin=0)
      - payoff(0, 1, unknown=true)
      - grant crew_abilities.no_traces to ours
      - grant claims.loyal_fence to ours
      - payoff(4, 1, unknown=true)
      - expect ours.rep == 2 and ours.coin == 6
  - name: a tithe is Tier + 1, and four that are missed cost 1 status
    steps:
      - let boss = new faction()
      - let ours = new crew(tier=1, coin=2, boss=boss)
      - for: each
        in: 1..5
        do: payoff(0, 0)
      - expect ours.coin == 0 and boss.status == -1 and every(clock)[0].filled == 0
