format: 1
id: options

options:
  brutal: {default: false}
  healing: {type: slow | fast, default: slow}
  bonus: {default: 2}
  blow: {type: dice, default: 1d6}
  greeting: {type: text, default: well met}
sheets:
  creature:
    fields:
      might: {type: int, default: 10 + options.bonus}
procedures:
  blow:
    steps: return 1d6! if options.brutal else roll(options.blow)
examples:
  - name: the defaults
    dice: [6]
    steps:
      - expect blow() == 6 and options.healing == slow and new creature().might == 12
      - expect options.greeting == "well met"
  - name: set by the example
    options: {brutal: true, healing: fast, bonus: -1, greeting: no}
    dice: [6, 2]
    steps:
      - expect blow() == 8 and options.healing == fast and new creature().might == 9
      - expect options.greeting == "no"
  - name: an option of dice
    options: {blow: 2d4 + 1}
    dice: [3, 4]
    steps: expect blow() == 8
