"""How a fight will go: trial fights from the game as it stands, for the referee alone."""
