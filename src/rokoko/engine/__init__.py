"""The rules, compiled by mypyc. No I/O, clocks or words: pieces and moves are small integers."""
