format: 1
id: include
include:
  - clock  # error[missing-include] at 5
  - clocks.yaml  # error[missing-include] at 5
  - ../language/dice.yaml  # error[outside-folder] at 5
  - include.yaml  # error[circular-include] at 5
