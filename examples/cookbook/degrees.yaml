format: 1
id: degrees
title: Degrees of success

types:
  result: miss < graze < hit < triumph

tables:
  result_of:
    gives: result
    rows: {6 or less: miss, 7-9: graze, 10-11: hit, 12+: triumph}

procedures:
  attempt:
    params:
      helpers: {type: int, default: 0}
    value: result_of(2d6) + helpers
  succeeds:
    params: {helpers: int}
    value: attempt(helpers) >= hit

examples:
  - name: each helper makes it one step better, up to a triumph
    dice: [3, 4, 3, 4, 3, 4]
    steps:
      - expect not succeeds(0)
      - expect succeeds(1)
      - expect attempt(5) == triumph
