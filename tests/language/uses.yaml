format: 1
id: uses

clock:
  units: {round: 1, minute: 10 rounds, hour: 60 minutes}
  periods: [fight, session]
sheets:
  creature:
    fields:
      level: {type: int, default: 2}
    uses: 2 per fight
    actions:
      dodge: {steps: return}
catalogs:
  powers:
    held_by: creature
    entries:
      kit:
        actions:
          once: {uses: once per fight, steps: return}
          twice: {uses: twice per session, steps: return}
          levelled: {uses: (holder.level) per session, steps: return}
          rare: {uses: 1 per 2 sessions, steps: return}
          hourly: {uses: hourly, steps: return}
          paced: {uses: 2 per 30 minutes, steps: return}
          charges: {uses: 3, steps: return}
          free: {uses: unlimited, steps: return}
          misfire: {uses: 1, steps: refund self.misfire}
      wand:
        uses: 3 per session
        actions:
          zap: {steps: return}
          blast: {steps: spend self}
          glow: {uses: unlimited, steps: return}
      flight:
        uses: 10 minutes per session
        actions:
          fly:
            params: {time: duration}
            steps: spend time of self
procedures:
  kit:
    steps:
      - let held = grant powers.kit to new creature()
      - return held
examples:
  - name: a use comes back when the period ends for its holder
    steps:
      - let k = kit()
      - k.once()
      - refused: k.once()
        because: no uses left
      - end session
      - end fight for new creature()
      - start fight
      - expect uses_left(k.once) == 0
      - end fight for k.holder
      - expect uses_left(k.once) == 1 and uses_left(k.twice) == 2
  - name: a computed limit follows the holder
    steps:
      - let k = kit()
      - k.levelled()
      - k.holder.level = 5
      - expect uses_left(k.levelled) == 4
  - name: two sessions count the current one
    steps:
      - let k = kit()
      - end session
      - k.rare()
      - end session
      - expect uses_left(k.rare) == 0
      - end session
      - expect uses_left(k.rare) == 1
  - name: a timed use comes back that long after it
    steps:
      - let k = kit()
      - k.paced()
      - wait 20 minutes
      - k.paced()
      - k.hourly()
      - wait 10 minutes
      - expect uses_left(k.paced) == 1
      - wait 20 minutes
      - expect uses_left(k.paced) == 2
      - wait 29 minutes
      - expect not can_use(powers.kit.hourly, k.holder)
      - wait 1 minute
      - k.hourly()
  - name: charges are spent and refunded
    steps:
      - let k = kit()
      - spend 2 of k.charges
      - end session
      - refused: spend 2 of k.charges
      - expect uses_left(k.charges) == 1
      - refund 9 of k.charges
      - k.misfire()
      - k.free()
      - k.free()
      - expect uses_left(k.charges) == 3 and uses_left(k.misfire) == 1
  - name: an entry's limit is shared
    steps:
      - let hero = new creature()
      - let wand = grant powers.wand to hero
      - wand.zap()
      - wand.glow()
      - expect uses_left(wand) == 2 and uses_left(wand.zap) == 2
      - wand.blast()
      - refused: wand.zap()
      - wand.glow()
      - refund wand
      - refused: wand.blast()
      - expect uses_left(wand) == 1
      - hero.dodge()
      - expect uses_left(hero) == 1
      - end fight
      - expect uses_left(hero) == 2
  - name: a pool of time
    steps:
      - let wings = grant powers.flight to new creature()
      - wings.fly(3 minutes)
      - expect uses_left(wings) == 7 minutes
      - refused: wings.fly(8 minutes)
      - wings.fly(7 minutes)
      - expect not can_use(powers.flight.fly, wings.holder)
      - end session
      - expect uses_left(wings) == 10 minutes
