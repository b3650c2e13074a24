# Each of these would run, and quietly do something other than what was meant.
format: 1
id: slips

clock:
  units: {hour: 1}
  periods: [turn]
sheets:
  thief:
    fields:
      stress: {type: int, default: 0}
      deck: {type: list of int, default: []}
    actions:
      push:
        steps:
          - let stress = stress + 2  # warning[hidden-field] at 17
          - self.stress =+ 1  # error[syntax] at 13
          - self.stress =-1
          - shuffle(deck)  # error[unused-value] at 13
          - use push  # error[unknown-unit] at 17
      play:
        params: {card: {type: int, from: deck}}
        requires: card < 3  # error[unknown-name] at 19
        steps:
          - say: It is {card}.  # warning[not-filled-in] at 24
          - say: It is $self.stress.  # warning[not-filled-in] at 24
          - say: It is ${card}, for $5 or $${card} {each}.
catalogs:
  gear:
    held_by: thief
    fields:
      blast: {type: int, default: 0}
    defaults:
      actions:
        detonate: {only_if: self.blast > 0, steps: return}
    entries:
      dud:
        actions:
          detonat: {only_if: false}  # error[unknown-action] at 11
      squib:
        actions:
          detonate: {worth: 2}  # warning[lost-action] at 11
      fuse:
        triggers: [{when: ended turn, steps: holder.stress += 1}]
      candle:
        triggers: [{every: 1 hour, steps: holder.stress += 1}]
procedures:
  light:
    params: {who: thief}
    steps:
      - grant gear.fuse to who for 1 turn  # warning[ends-first] at 9
      - grant gear.fuse to who for 2 turns
      - grant gear.candle to who for 1 hour  # warning[ends-first] at 9
      - grant gear.candle to who for 2 hours
