"""What happens with no request: bots think and move, and clocks run out."""
