"""The endings of the files that a list can be in."""

JSON_ENDINGS = (".json", ".jsonl", ".ndjson")
LIST_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".md", ".markdown")
YAML_ENDINGS = (".yaml", ".yml")
