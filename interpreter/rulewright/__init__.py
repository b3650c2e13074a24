"""Play, exact odds and simulation of tabletop games, from one YAML ruleset."""
