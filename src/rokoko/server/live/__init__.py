"""Telling people what happens: open pages at once, and closed ones by Web Push."""
