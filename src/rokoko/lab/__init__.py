"""For those who study the game: matches, balance reports and training."""
