import base64

from rokoko import Game
from tests.service.editions import ANA, BOT, refusal
from tests.workbench.final_positions import position_of


def test_a_set_with_a_mistake_is_reviewed_saved_and_opened_but_not_tried(edition):
    data = edition.ask("named_set", name="balanced")
    assert edition.ask("try_set", components=data, players=2, games=1)["games"] == 1
    data["windows"][1] = "1.5"
    [mistake] = edition.ask("review_set", components=data, lang="es")["mistakes"]
    assert (mistake["path"], mistake["place"]) == (["windows", 1], "Ventana 2")
    file = base64.b64decode(edition.ask("export_set", components=data, ending="xlsx"))
    assert edition.ask("check_set", file=file)["components"] == data
    assert refusal(edition.ask, "try_set", components=data, players=2, games=1)[0] == 422


def test_a_real_table_is_scored_or_told_its_mistakes(edition):
    position = position_of(Game(2, 1))
    scored = edition.ask("score_table", position=position, names=["Ana", "Bo"])
    assert scored["result"]["winners"] == [0, 1]
    refused = edition.ask("score_table", position=position, names=["Ana", "ANA"])
    assert (refused["result"], len(refused["mistakes"])) == (None, 1)


def test_a_fresh_box_is_played_by_its_name_and_says_what_is_unusual(edition):
    (ana,) = edition.create(ANA, BOT, components="fresh-1234")
    assert ana.state()["set"] == "fresh-1234"
    assert "Escasea la tela roja" in edition.ask("unusual_in_set", name="fresh-1234", lang="es")[1]
    edited = edition.ask("named_set", name="fresh-1234") | {"windows": [1]}
    assert edition.create(ANA, BOT, components=edited)[0].state()["set"] == "fresh-1234*"
