"""The bots' inner loops, compiled with the engine."""
