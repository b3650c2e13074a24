format: 1
id: mistakes
sheets:
  mule: {fields: {load: int}}
procedures:
  burden:
    params: {beast: mule}
    steps:
      - beast.laod += 1
      - burdn(beast)
