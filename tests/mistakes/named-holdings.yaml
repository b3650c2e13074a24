format: 1
id: named-holdings

catalogs:
  lacking:
    named_by: name  # error[unknown-field] at 15
  numbered:
    named_by: size  # error[wrong-type] at 15
    state: {size: int}
  twice:
    named_by: title
    state: {title: text, name: text}  # error[name-taken] at 26
  unsaid:
    state: {name: text}  # warning[name-not-shown] at 13
    entries: {aspect: {}}
  worked_out:
    named_by: name
    state:
      name: {type: text, default: "${holder}'s"}  # error[not-fixed] at 7
    entries: {grudge: {}}
