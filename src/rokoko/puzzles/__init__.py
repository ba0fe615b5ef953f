"""Puzzles: positions of the last round in which just one turn wins, with the proof."""
