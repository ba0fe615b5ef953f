"""Component sets at the edges of what is valid."""

import tomli_w

from rokoko.components import standard


def largest_set(folder):
    """Every row as long as it may be, and pieces with more on them than any standard one."""
    data = standard().data()
    data["name"] = "largest"
    data["windows"] = [12, 10, 8, 6, 4, 2, 1, 0]
    data["dresses"][0] |= {"silk": {"yellow": 4, "red": 2}, "yarn": 2, "lace": 2}
    for board in data["boards"]:
        for row in ("fireworks", "statues", "upper_fountain", "lower_fountain"):
            board[row] += [board[row][-1]] * (10 - len(board[row]))
        for hall in board["halls"]:
            hall["guests"] += [{"livres": 2}] * (10 - len(hall["guests"]))
    path = folder / "largest.toml"
    path.write_text(tomli_w.dumps(data), encoding="utf-8")
    return path
