import json
import string
from collections import Counter
from pathlib import Path

import pytest

import rokoko.words
from rokoko.words import LANGUAGES, catalogue, say

AREAS = sorted(p.stem for p in (Path(rokoko.words.__file__).parent / "catalogue").glob("*.toml"))


def forms(message):
    return {"other": message} if isinstance(message, str) else message


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("area", AREAS)
def test_neither_language_lacks_a_message_or_a_placeholder(area):
    english, spanish = catalogue("en", area), catalogue("es", area)
    assert english
    for key in english:
        both = [forms(english[key]), forms(spanish[key])]
        wanted = placeholders(both[0]["other"])
        for message in both:
            assert set(message) in ({"other"}, {"one", "other"}), key
            assert all(text.strip() for text in message.values()), key
            assert placeholders(message["other"]) == wanted, key
            # The singular may spell its number out: "a livre".
            assert placeholders(message.get("one", message["other"])) | {"n"} == wanted | {"n"}, key


def test_no_key_is_in_two_areas():
    keys = Counter(key for area in AREAS for key in catalogue("en", area))
    assert [key for key, times in keys.items() if times > 1] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_whole_catalogue_is_json(lang):
    assert json.loads(json.dumps(catalogue(lang))) == catalogue(lang, *AREAS)


def test_braces_in_an_argument_stay_text():
    assert "{n}" in say("en", "cli.unknown_language", given="{n}")
