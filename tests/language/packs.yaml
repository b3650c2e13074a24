format: 1
id: packs

extends: catalogs.yaml
sheets:
  creature:
    patch: true
    fields:
      might: {default: 20}
      luck: {type: int, default: 1}
catalogs:
  powers:
    entries:
      claws: {patch: true, labels: [bone]}
      flight: {replace: true, number: 9}
      tusks: {based_on: talons, number: 4}
  statuses:
    entries:
      warded: {remove: true}
procedures:
  number_of:
    replace: true
    params: {power: powers}
    steps: return -power.number
examples:
  - name: a patch merges mappings and replaces lists
    steps:
      - expect new monster().might == 20 and new monster().luck == 1
      - expect powers.claws.labels == ["bone"] and powers.claws.number == 1
  - name: a new entry is based on the patched one
    steps: expect powers.tusks.labels == ["bone"] and powers.tusks.needs == powers.flight
  - name: replaced and removed
    steps:
      - expect not powers.flight.magical and can_grant(powers.flight, new creature(might=0))
      - expect number_of(flight) == -9 and (s.id for s in statuses) == ["drained", "bleeding"]
