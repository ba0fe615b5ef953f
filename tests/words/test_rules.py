import re

from rokoko.words import rules


def outline(text):
    """Each line's Markdown mark, and the figures in it."""
    return [
        (re.match(r"#+|[-|]|\d+\.|", line)[0], sorted(re.findall(r"\d+", line)))
        for line in text.splitlines()
    ]


def test_both_languages_have_the_same_outline_and_the_same_figures():
    assert len(outline(rules("en"))) > 100
    assert outline(rules("es")) == outline(rules("en"))
