types:
  transfer: take_from_the_crew | give_to_the_crew | put_in_stash | draw_from_stash

tables:
  retirement:
    source: Stash & Retirement
    rows:
      0-10: to the gutter
      11-20: to a meager hovel
      21-39: to a modest home
      40: to a fine home

sheets:
  character:
    fields:
      coin: {type: int, default: 0, min: 0, max: 4}
      stash: {type: int, default: 0, min: 0, max: 40}
    derived:
      lifestyle: floor(stash / 10)
    actions:
      move_coin:
        group: Gear and coin
        text: You can keep 4 coin, and more goes to your stash. Each coin drawn from the stash takes 2 out of it.
        source: Coin and Stash
        requires: must_be_present(self)
        params:
          how: transfer
          amount: {type: int, from: 1..16, text: "How much coin?"}
        steps:
          - match: how
            cases:
              take_from_the_crew:
                - crew_pays(coin=amount)
                - gain_coin(self, amount)
              give_to_the_crew:
                - must_hold(self, amount)
                - self.coin -= amount
                - crew_earns(coin=amount)
              put_in_stash:
                - must_hold(self, amount)
                - require: stash + amount <= 40
                  else: A stash holds only 40.
                - self.coin -= amount
                - self.stash += amount
              draw_from_stash:
                - require: stash >= 2 * amount
                  else: That takes ${2 * amount} from the stash, which has ${stash}.
                - require: coin + amount <= 4
                  else: Nobody can keep more than 4 coin.
                - self.stash -= 2 * amount
                - self.coin += amount
          - say: ${name} has ${coin} coin, and ${stash} in the stash.

procedures:
  must_hold:
    source: Coin
    params: {who: character, amount: int}
    steps:
      - require: who.coin >= amount
        else: ${who.name} has only ${who.coin} coin.

  gain_coin:
    source: Coin
    params: {who: character, amount: int}
    steps:
      - who.stash += max(0, who.coin + amount - 4)
      - who.coin += amount

  funds:
    text: A scoundrel may spend the crew's coin once their own is gone.
    source: Coin Use
    origin: ruling
    params: {who: character}
    value: who.coin + sum(each.coin for each in every(crew) if each == crew_in_play())

  pay:
    source: Coin Use
    origin: ruling
    params: {who: character, amount: int}
    steps:
      - let own = min(who.coin, amount)
      - who.coin -= own
      - if: own > 0
        then:
          - say: ${who.name} pays ${own} coin.
      - if: amount > own
        then: crew_pays(coin=amount - own)

  share_out_excess:
    text: What the lair cannot hold is split as evenly as it goes.
    source: Coin
    origin: ruling
    steps:
      - let ours = the_crew()
      - let waiting = len(scoundrels())
      - for: who
        in: scoundrels()
        do:
          - let share = ceil((ours.coin - ours.coin_limit) / waiting)
          - waiting -= 1
          - if: share > 0
            then:
              - ours.coin -= share
              - gain_coin(who, share)
              - say: ${who.name} gets ${share} coin that the lair has no room for.

examples:
  - name: coin moves between the crew, a purse and a stash
    steps:
      - let ours = new crew(coin=6)
      - let ann = new character(stash=18)
      - ann.move_coin(take_from_the_crew, 6)
      - expect [ours.coin, ann.coin, ann.stash, ann.lifestyle] == [0, 4, 20, 2]
      - ann.move_coin(give_to_the_crew, 3)
      - ann.move_coin(put_in_stash, 1)
      - ann.move_coin(draw_from_stash, 2)
      - expect [ours.coin, ann.coin, ann.stash] == [3, 2, 17]
      - refused: ann.move_coin(put_in_stash, 3)
        because: only 2 coin
      - pay(ann, 3)
      - expect [ours.coin, ann.coin] == [2, 0]
  - name: a lair holds 4 coin, and vaults make that 8 and 16
    steps:
      - let ours = new crew(coin=9)
      - let pair = [new character(), new character()]
      - share_out_excess()
      - expect ours.coin == 4 and (who.coin for who in pair) == [3, 2]
      - grant upgrades.vault to ours
      - expect ours.coin_limit == 8
      - grant upgrades.larger_vault to ours
      - expect ours.coin_limit == 16
