"""The routes. `public` is the stable API; the rest serve only our own page."""
