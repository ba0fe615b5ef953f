"""The game as programs meet it: moves as text, views, events, reasons and records."""
