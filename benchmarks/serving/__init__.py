"""The server under load, on loopback. Run `python -m benchmarks.serving --help`."""
