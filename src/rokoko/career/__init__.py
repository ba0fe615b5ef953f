"""The season at court: commissions, their goals, and how a game is judged by them. No I/O but for
reading the files that ship. docs/commissions.md has their format."""
