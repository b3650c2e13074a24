format: 1
id: ringwielder
title: Ringwielder
credit: Ringwielder, version 1.2, by Dennis Drew (1990).
text: Keepers of the peace aboard a starship full of monsters, each with a ring of powers.

clock:
  units:
    second: 1
    turn: 10 seconds  # The book gives a turn of conflict no length, and timers need one.
    minute: 60 seconds
    hour: 60 minutes
  periods: [sequence, fight]
  past:
    keeps: 5 minutes
    while: any(every(creature) where it.has(powers.time_reversal))
