"""`rokoko train`: teach the bots' network by self-play."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rokoko.cli import matches
from rokoko.cli.common import language
from rokoko.words import say
from rokoko.words.typed import printable

if TYPE_CHECKING:
    from rokoko.lab.training.run import Progress

_GAMES_A_LINE = 2048


def train(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER")] = Path("rokoko-training"),
    games: Annotated[int, typer.Option(metavar="N")] = 100_000,
    components: matches.Components = None,
    seed: matches.Seed = None,
    from_shipped: Annotated[bool, typer.Option("--from-shipped")] = False,
    start: Annotated[Path | None, typer.Option("--from", metavar="WEIGHTS")] = None,
    widen: Annotated[bool, typer.Option("--widen")] = False,
    rate: Annotated[float | None, typer.Option(metavar="RATE")] = None,
    varied: Annotated[bool, typer.Option("--varied")] = False,
    fresh: Annotated[bool, typer.Option("--fresh-boxes")] = False,
    search: Annotated[bool, typer.Option("--search")] = False,
    jobs: matches.Jobs = None,
    scheduler: matches.Scheduler = None,
) -> None:
    """Teach the journeyman and the master by self-play."""
    from rokoko.components import read_components, standard
    from rokoko.lab.cluster import Cluster
    from rokoko.lab.training.checkpoint import WEIGHTS
    from rokoko.lab.training.games import Recipe
    from rokoko.lab.training.model import Model
    from rokoko.lab.training.run import Training

    pieces = read_components(components) if components else standard()
    with matches.writing_files(), Cluster(jobs, scheduler) as cluster:
        model = Model.read(start) if start else Model.shipped() if from_shipped else None
        recipe = Recipe(varied, fresh, search)
        training = Training(folder, pieces, games, seed, model, recipe, rate, widen)
        begun = training.checkpoint.games
        if 0 < begun < games:
            print(say(language(), "train.resuming", games=begun))
        try:
            with closing(training.generations(cluster)) as generations:
                for _ in matches.with_progress(_reported(generations, begun, games), games - begun):
                    pass
        except KeyboardInterrupt:
            played = training.checkpoint.games
            print(say(language(), "train.interrupted", games=played), file=sys.stderr)
            raise typer.Exit(matches.INTERRUPTED) from None
    path = printable(str(folder / WEIGHTS))
    on_set = f' --components "{printable(str(components))}"' if components else ""
    played = training.checkpoint.games
    print(say(language(), "train.done", games=played, path=path, on_set=on_set))


def _reported(generations: Iterable["Progress"], played: int, games: int) -> Iterator[int]:
    """Yields each game's number for the progress bar, and now and then prints the figures."""
    from rokoko.lab.figures import decimal

    lang = language()
    unreported: list[Progress] = []
    for progress in generations:
        yield from range(played, progress.games)
        unreported.append(progress)
        if progress.games // _GAMES_A_LINE > played // _GAMES_A_LINE or progress.games == games:
            score = decimal(lang, sum(it.mean_score for it in unreported) / len(unreported))
            error = decimal(lang, sum(it.error for it in unreported) / len(unreported), 2)
            line = say(lang, "train.progress", games=progress.games, score=score, error=error)
            print(line, flush=True)
            unreported = []
        played = progress.games
