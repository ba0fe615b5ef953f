"""For designers: what a bot's games against itself say of a component set."""
