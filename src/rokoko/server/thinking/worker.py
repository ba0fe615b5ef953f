"""What runs inside a worker process. It imports nothing of the server, so that it starts fast."""
