"""What a match came to: each bot's standing, as data or CSV, and the records that are kept."""

import csv
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from rokoko.errors import InputError, reason
from rokoko.lab.arena import Match, Outcome
from rokoko.lab.entrants import MAX_NAME
from rokoko.lab.rates import RateByDeal

FORFEITS = Path("rokoko-forfeits")
_BOT_COLUMNS = ("name", "games", "wins", "win_rate", "low", "high", "mean_score", "forfeits")
_GAME_COLUMNS = ("game", "seed", "seat", "bot", "name", "score", "win", "forfeit")


@dataclass
class Standing:
    name: str
    wins: RateByDeal
    finished: int = 0  # Games that nobody forfeited: only their scores are final.
    points: int = 0
    forfeits: int = 0
    thought: float = 0

    @property
    def mean_score(self) -> float:
        return self.points / self.finished if self.finished else 0.0


class Results:
    """Sums up games as they come. `records` is a folder for all of them; forfeits are kept
    even without one. `games_csv` gets a row for each seat of each game, and `dataset` one for
    each decision."""

    def __init__(
        self,
        match: Match,
        records: Path | None = None,
        games_csv: Path | None = None,
        dataset: Path | None = None,
        observations: bool = False,
    ) -> None:
        self.match = match
        self.games = 0
        self.standings = [
            Standing(it.name, RateByDeal(size=match.players)) for it in match.entrants
        ]
        self.verdict: str | None = None  # The sequential test's.
        self.forfeits: list[dict[str, Any]] = []
        self._records = records
        self._folder = records or FORFEITS
        if records:
            records.mkdir(parents=True, exist_ok=True)
        self._games_csv = games_csv
        for path in filter(None, (games_csv, dataset)):
            try_writing(path)
        self._dataset = None
        if dataset:
            from rokoko.lab.dataset import Dataset

            self._dataset = Dataset(match, dataset, observations)
        elif observations:
            raise InputError(reason("lab.observations_alone"))

    def collect(self, outcomes: Iterable[Outcome]) -> None:
        """Adds games, in their order, until they end or the sequential test has its verdict."""
        try:
            for outcome in outcomes:
                self._add(outcome)
                if self.match.sprt and self.games % self.match.players == 0:
                    self.verdict = self.match.sprt.verdict(self.standings[0].wins)
                if self.verdict:
                    break
        finally:
            if self._dataset:
                self._dataset.close()

    def _add(self, outcome: Outcome) -> None:
        if self._dataset:
            self._dataset.add(outcome)
        if self._games_csv:
            with self._games_csv.open(
                "a" if self.games else "w", encoding="utf-8", newline=""
            ) as file:
                write_csv(file, [] if self.games else [_GAME_COLUMNS])
                write_csv(file, _game_rows(self.match, outcome))
        self.games += 1
        for seat, index in enumerate(outcome.seating):
            standing = self.standings[index]
            standing.wins.add(outcome.share(seat))
            standing.thought += outcome.thought[seat]
            if not outcome.forfeit:
                standing.finished += 1
                standing.points += outcome.scores[seat]
        if outcome.forfeit:
            self.standings[outcome.seating[outcome.forfeit.seat]].forfeits += 1
            self.forfeits.append(self.forfeit(outcome))
        elif self._records:
            self._keep(outcome)

    def forfeit(self, outcome: Outcome) -> dict[str, Any]:
        """Keeps a forfeited game's record, and describes it."""
        assert outcome.forfeit
        index = outcome.seating[outcome.forfeit.seat]
        who = {"game": outcome.number + 1, "bot": index, "name": self.standings[index].name}
        return who | vars(outcome.forfeit) | {"record": str(self._keep(outcome))}

    def data(self) -> dict[str, Any]:
        """No timing is in it, so that a match played again gives the same."""
        return {
            "games": self.games,
            "seed": self.match.seed,
            "bots": [
                {
                    "name": standing.name,
                    "win_rate": standing.wins.value,
                    "interval": list(standing.wins.interval),
                    "mean_score": standing.mean_score,
                    "wins": standing.wins.hits,
                    "finished": standing.finished,
                    "forfeits": standing.forfeits,
                    "weights": entrant.weights,
                }
                for standing, entrant in zip(self.standings, self.match.entrants, strict=True)
            ],
            "forfeits": self.forfeits,
            "sprt": self.verdict,
        }

    def rows(self) -> list[tuple[object, ...]]:
        rows: list[tuple[object, ...]] = [_BOT_COLUMNS]
        for it in self.standings:
            wins = (round(n, 4) for n in (it.wins.hits, it.wins.value, *it.wins.interval))
            score = round(it.mean_score, 4) if it.finished else ""
            rows.append((it.name, self.games, *wins, score, it.forfeits))
        return rows

    def _keep(self, outcome: Outcome) -> Path:
        try:
            return self._save(outcome)
        except OSError:
            if self._records:
                raise
            # Nobody asked for this folder, so a read-only one must not end the match.
            self._folder = Path(tempfile.mkdtemp(prefix=f"{FORFEITS}-"))
            return self._save(outcome)

    def _save(self, outcome: Outcome) -> Path:
        """Named by its content too, so that no other match's record is ever written over."""
        self._folder.mkdir(exist_ok=True)
        names = [standing.name for standing in self.standings]
        digest = self.match.seed_for("record", names, outcome.moves) % 16**6
        number = str(outcome.number + 1).zfill(len(str(self.match.games)))
        path = self._folder / f"game-{number}-{digest:06x}.json"
        outcome.game(self.match).save(path, [names[index][:MAX_NAME] for index in outcome.seating])
        return path


def _game_rows(match: Match, outcome: Outcome) -> Iterable[tuple[object, ...]]:
    forfeit = outcome.forfeit
    for seat, index in enumerate(outcome.seating):
        yield (
            *(outcome.number + 1, outcome.seed, seat, index, match.entrants[index].name),
            "" if forfeit else outcome.scores[seat],
            round(outcome.share(seat), 4),
            forfeit.cause if forfeit and forfeit.seat == seat else "",
        )


def try_writing(path: Path) -> None:
    """Fails before the games rather than after them, and leaves an older file whole."""
    if not path.exists():
        path.touch()
        path.resolve().unlink()
    elif path.is_file() or path.is_dir():
        path.open("ab").close()


def write_csv(file: IO[str], rows: Iterable[Iterable[object]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(map(_not_a_formula, row) for row in rows)


def _not_a_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
