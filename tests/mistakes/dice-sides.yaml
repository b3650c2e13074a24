format: 1
id: unread_sides

dice:
  boost:
    sides:
      - success advantage  # error[bad-dice] at 9
      - success +  # error[bad-dice] at 9
      - 3  # error[bad-dice] at 9
      - 2 blank  # error[bad-dice] at 9
    cancels: {advantage: success}
procedures:
  attempt: {value: roll_symbols(boost=1).success}
