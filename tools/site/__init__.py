"""Builds the pocket edition: the same Python, compiled to WebAssembly, as a static site."""
