format: 1
title: Stress tracks
text: Rows of one-point boxes that are marked and cleared.

catalogs:
  stress:
    text: Each entry is a track.
    held_by: sheet
    state:
      boxes: {type: int, default: 3, min: 0}
      marked: {type: int, default: 0, min: 0, max: self.boxes}
    derived:
      unmarked: self.boxes - self.marked
    display:
      bars:
        Marked:
          value: self.marked
          max: self.boxes
          fills: true
          mark: mark_stress(self, amount)
          clear: clear_stress(self, amount)
    defaults:
      actions:
        mark:
          text: Marks boxes.
          params:
            boxes: {type: int, from: 1..self.unmarked, text: "How many boxes?"}
          steps: mark_stress(self, boxes)
        clear:
          text: Clears boxes.
          params:
            boxes: {type: int, from: 1..self.marked, default: self.marked, text: "How many boxes?"}
          steps: clear_stress(self, boxes)

events:
  stress_filled:
    text: Stress has reached the last box of a track. `over` is how much did not fit.
    fields: {who: sheet, track: holding of stress, over: int}

procedures:
  mark_stress:
    text: Marks a box for each point. Gives how many points did not fit.
    params: {track: holding of stress, points: int}
    gives: int
    steps:
      - require: points >= 0
        else: Stress cannot be less than 0.
      - let over = max(0, points - track.unmarked)
      - track.marked += points
      - say: "${track.holder}, ${track.name}: ${track.marked} of ${track.boxes} marked."
      - if: points > 0 and track.unmarked == 0
        then: emit stress_filled(who=track.holder, track=track, over=over)
      - return over

  clear_stress:
    text: Clears a box for each point, or else the whole track. Gives how many points were not needed.
    params:
      track: holding of stress
      points: {type: int, default: track.marked}
    gives: int
    steps:
      - require: points >= 0
        else: Stress cannot be less than 0.
      - let spare = max(0, points - track.marked)
      - track.marked -= points
      - say: "${track.holder}, ${track.name}: ${track.marked} of ${track.boxes} marked."
      - return spare
