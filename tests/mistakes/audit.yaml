format: 1
id: audit

sheets:
  creature:
    fields:
      might: {type: int, default: 1, max: 20}
      speed: {type: int, default: 1}
catalogs:
  powers:
    held_by: creature
    fields: {number: int}
    checks:
      - if: self.number <= 100
        else: Too high.
      - if: self.number > 0
        else: Too low.
        severity: warning
    entries:
      high: {number: 101}  # error[catalog-check] at 7
      low: {number: 0}  # warning[catalog-check] at 7
      strong:
        number: 1
        requires: holder.might > 10
        modifies:
          - {field: might, add: 1}
      held:
        number: 2
        modifies:
          - {field: speed, set: 0}
roster:
  giant: {sheet: creature, might: 21}  # error[out-of-range] at 35
  weakling: {sheet: creature, powers: [strong]}  # error[bad-roster] at 40
procedures:
  writes:
    params: {hero: creature}
    steps:
      - hero.might = hero.might * 2  # warning[baked-modifier] at 9
      - hero.might = base(hero.might) * 2
      - hero.speed += 1  # warning[hidden-write] at 9
