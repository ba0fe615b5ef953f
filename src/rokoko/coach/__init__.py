"""The coach: a first game with a guide, hints during a game, and a review after it."""
