"""What becomes of each row once the columns are known: a game, or a reason to skip it."""
