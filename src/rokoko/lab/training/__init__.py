"""Teaching the network by self-play: `rokoko train`."""
