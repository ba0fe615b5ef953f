"""The parts of the lab that are compiled with the engine."""
