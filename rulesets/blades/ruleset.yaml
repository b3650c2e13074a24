format: 1
id: blades
title: Blades in the Dark
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/).
text: >-
  A crew of scoundrels pulls off scores, and lives with what follows. The System Reference Document has no playbooks,
  crew types, item list or factions, so those here are samples.

include: [clocks]

clock:
  periods: [score, downtime, session]

types:
  game_phase: free_play | on_a_score | in_downtime

sheets:
  world:
    name: The game
    source: The Game Structure
    fields:
      phase: {type: game_phase, default: free_play}
      target: {type: faction or none, default: none, text: Whom the score is against.}
      next_position: {type: position, default: risky, text: What is suggested for the next action roll.}
      setup: {type: setup_benefit or none, default: none, text: What following through on a setup action gives.}
