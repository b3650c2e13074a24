"""How a fight will go: trial fights from the game as it stands, or from each answer to its open question."""
