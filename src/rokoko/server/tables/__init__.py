"""A table is a game and the people at it: seats, clocks, and what each may do."""
