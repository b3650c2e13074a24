format: 1
id: sheets

clock:
  units:
    round: 1
    age: 2 ages  # error[cycle] at 10
sheets:
  world:
    fields:
      alarm: int  # error[missing-key] at 7
  creature:
    fields:
      might: {type: int, default: 1}
      upside_down: {type: int, default: 0, min: 5, max: 1}  # error[bad-value] at 7
      capped: {type: int, default: 0, max: 1d6}  # error[read-only] at 44
      tag: {type: int, default: 0, unique: true}  # error[not-allowed] at 44
    derived:
      lucky: 1d6 > 3  # error[read-only] at 14
      meddling: meddle(self)  # error[read-only] at 17
      spoken: {type: text, value: "${1d6}"}  # error[read-only] at 38
      hen: egg + 1  # error[cycle] at 12
      egg: hen + 1
      might: 3  # error[name-taken] at 7
  monster:
    extends: creature
    fields:
      might: {type: text, default: much}  # error[wrong-type] at 7
  ghost: {extends: spirit}  # error[unknown-name] at 20
  chicken: {extends: chicken}  # error[cycle] at 22
  named:
    fields: {name: text}
procedures:
  meddle:
    params: {who: creature}
    steps:
      - who.might += 1
      - return 1
  make:
    steps:
      - let a = new named()  # error[missing-argument] at 17
      - let b = new world()  # error[not-allowed] at 17
