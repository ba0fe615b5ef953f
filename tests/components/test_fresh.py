from collections import Counter
from hashlib import sha256
from statistics import correlation

import pytest

import rokoko
from rokoko import ComponentError, Game
from rokoko.components import (
    parse_components,
    read_components,
    report_on,
    requested_set,
    shown_name,
    standard,
)
from rokoko.components.export import exported
from rokoko.game.records import parse_seated_record, record_text
from rokoko.words.unusual import unusual
from tests.games import finished

NUMBERS = range(40)


@pytest.mark.parametrize(
    ("number", "digest"),
    [(0, "58f29965d01c3713"), (1234, "dd7b89b82b0815ea"), (999_999_999, "152c01dd3dd5b0fd")],
)
def test_a_number_always_gives_the_same_box(number, digest):
    box = Game(components=f"fresh-{number}").components
    assert sha256(box.fingerprint.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("number", NUMBERS)
def test_a_box_keeps_the_published_counts_and_uses_the_whole_of_the_ranges(number):
    box, mistakes, warnings, _ = report_on(f"fresh-{number}")
    assert (mistakes, warnings) == ([], [])  # A count unlike the published one is a warning.
    assert (box.windows[0], box.windows[-1]) == (8, 0)
    assert list(box.windows) == sorted(box.windows, reverse=True)
    livres = [dress.livres for dress in box.dresses]
    assert (min(livres), max(livres)) == (6, 28)
    assert {dress.prestige for dress in box.dresses} == {2, 3, 4}

    def one_tile_makes(dress):
        return any(all(getattr(it.silk, c) >= n for c, n in dress.silk) for it in box.resources)

    assert sum(map(one_tile_makes, box.dresses)) >= 6
    cost = [sum(it.silk.data().values()) * 3 + (it.yarn + it.lace) * 2 for it in box.dresses]
    assert correlation(cost, [it.livres + 6 * it.prestige for it in box.dresses]) > 0.85

    published = {card.id: card for card in standard().employees}
    assert all(card.bonus == published[card.id].bonus for card in box.employees)
    assert {card.level - published[card.id].level for card in box.employees} == {-1, 0, 1}
    assert Counter(it.level for it in box.employees) == Counter(
        it.level for it in published.values()
    )


def test_boxes_differ_in_every_part():
    boxes = [read_components(f"fresh-{number}") for number in NUMBERS]
    for part in ("employees", "dresses", "resources", "boards"):
        assert len({getattr(box, part) for box in boxes}) == len(NUMBERS)


def test_its_name_serves_as_people_type_it_and_nothing_else_passes_for_one():
    assert requested_set(" Fresh 0012") == read_components("fresh-12")
    for name in ("fresh", "fresh-1.5", "fresh-1234567890"):
        with pytest.raises(ComponentError, match="fresh-1234"):
            requested_set(name)
    edited = requested_set(read_components("fresh-12").data() | {"windows": [1]})
    assert [shown_name(it) for it in (edited, requested_set("fresh-12"))] == [
        "fresh-12*",
        "fresh-12",
    ]


def test_a_box_is_played_recorded_and_exported():
    game = finished(rokoko.Game(5, 1, "fresh-7"), 1)
    assert parse_seated_record(record_text(game).encode())[0].scores() == game.scores()
    assert parse_components(exported(game.components, "toml", "en")) == game.components


def test_what_is_unusual_in_a_box_is_said_in_both_languages():
    box = read_components("fresh-1234")
    assert unusual(box, "en") == [
        "Green silk is plentiful: 32 bales, not 27.",
        "Red silk is scarce: 12 bales on all the tiles, not 17.",
        "Hall 3 pays most: 5 prestige for first place.",
        "Statues cost 4 livres less.",
        "16 employees come a level earlier or later.",
        "Now in level 1: a journeyman (dismiss an employee for 8, 5 or 2 livres, by rank).",
        "Now in level 1: a journeyman (gain 1 prestige for every 2 decorations).",
    ]
    assert len(unusual(box, "es")) == len(unusual(box, "en"))
