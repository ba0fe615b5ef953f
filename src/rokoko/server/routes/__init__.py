"""The routes. Those in `public` are promised for ever; the rest serve our own page alone."""
