"""Alembic scripts. A released one never changes: add the next, and move `database.HEAD`."""
