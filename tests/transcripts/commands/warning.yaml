format: 1
id: warning
sheets:
  mule: {fields: {load: int}}
catalogs:
  packs:
    held_by: mule
    fields: {weight: int}
    checks:
      - {if: self.weight < 100, else: That is a lot to carry., severity: warning}
    entries:
      anvil: {weight: 150}
