"""What run.py does in a clone. Outside `site`, it needs nothing but the standard library."""
