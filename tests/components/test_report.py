"""Every mistake at once, and warnings of what is valid but unlikely."""

import pytest

from rokoko.components import (
    SHIPPED,
    report_on,
    report_on_data,
    report_on_file,
    shipped_text,
    standard,
)
from rokoko.components.validation import MAX_MISTAKES


def report(*changes):
    text = shipped_text("standard")
    for right, wrong in changes:
        assert right in text
        text = text.replace(right, wrong, 1)
    return report_on_file(text.encode())


def test_every_mistake_is_told_once_with_its_place():
    found = report(
        ('"draw", cost = 1', '"draw"'),
        ('"e22",', '"e22", crown = true,'),
        ("livres = 14, prestige = 2", "livers = 14, prestige = -2"),
        ('"d03"', '"d02"'),
        ("majority = [4, 2]", "majority = [4]"),
    )
    assert found.components is None
    assert [it.error.places[0] for it in found.mistakes] == [
        "employees[3] (e03).bonus",
        "employees[22] (e22)",
        "dresses[1] (d01)",
        "dresses[1] (d01).prestige",
        "dresses[3] (d02).id",
        "boards[1].halls[3].majority",
    ]
    assert found.mistakes[3].path == ("dresses", 0, "prestige")


def test_a_file_of_nothing_but_mistakes_is_not_read_to_its_end():
    data = standard().data() | {f"key{n}": 1 for n in range(50_000)}
    assert len(report_on_data(data).mistakes) == MAX_MISTAKES


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_set_has_no_warnings(name):
    assert report_on(name)[1:3] == ([], [])


@pytest.mark.parametrize(
    ("right", "odd", "warning"),
    [
        ("[8, 6,", "[8,", "windows: there are 5, and the published game has 6"),
        ('colour = "blue"', 'colour = "red"', "dresses: red gowns: 11, and the published game has"),
        ("livres = 14", "livres = 140", "dresses[1] (d01).livres: 140 is far from the usual 6 to"),
        ("livres = 14", "livres = 1", "dresses[1] (d01).livres: 1 is far"),
        ("[8, 6,", "[80, 6,", "windows[1]: 80 is far from the usual 0 to 8"),
        ("{ blue = 2 }", "{ blue = 12 }", "(d39).silk.blue: it needs 12 bales of this colour, and"),
        ("silk = { yellow = 2 }", "silk = {}", "(d01).silk: it needs no silk"),
        ("majority = [3, 1]", "majority = [1, 3]", "halls[1].majority[2]: second place scores"),
        ("cost = 13, prestige = 1, m", "cost = 9, prestige = 1, m", "fireworks[2].cost: it is ch"),
    ],
)
def test_what_is_unlikely_is_warned_of_and_not_refused(right, odd, warning):
    found = report((right, odd))
    assert found.components is not None
    assert any(warning in str(it.error) for it in found.warnings)
    assert all(it.error.say("es") != str(it.error) for it in found.warnings)
