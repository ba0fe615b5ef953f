import pytest

import rokoko
from rokoko.components import shipped_text
from rokoko.game.records import record_text
from tests.service.editions import ANA, BO, BOT, OPEN, Refused, Seat, refusal

HAND = ("pick m1", "pick m2", "pick a2")


def finished(players=2, seed=3):
    game = rokoko.Game(players=players, seed=seed)
    game.playout(seed)
    return game


def test_a_whole_game_is_played_against_a_bot_and_its_record_kept(edition):
    (ana,) = edition.create(ANA, BOT, seed=5)
    assert refusal(ana.ask, "record") == (403, "not_over")
    end = ana.play_out()
    (again,) = edition.seats(edition.ask("open_record", file=ana.ask("record").encode()))
    assert again.state()["view"] == end["view"]


def test_several_moves_are_stored_all_or_none(edition):
    ana, _ = edition.create(ANA, BO)
    assert refusal(ana.play, "pick m1", "pick m1") == (422, "illegal_move")
    assert ana.state()["at"] == 0
    assert ana.play(*HAND)["at"] == 3


def test_a_request_that_is_sent_twice_is_done_once(edition):
    request = f"a secret of {id(edition):20}"
    (ana, _), (again, _) = (edition.create(ANA, BO, request=request) for _ in range(2))
    assert again == ana
    ana.ask("play", moves=["pick m1"], version=0)
    assert refusal(ana.ask, "play", moves=["pick m2"], version=0) == (409, "stale_version")


def test_a_plain_gain_plays_itself_and_undo_steps_over_it(edition):
    ana, bo = edition.create(ANA, BO)
    ana.play(*HAND), bo.play(*HAND)
    state = ana.play("use a2", "pass")
    assert (state["view"]["players"][0]["livres"], state["view"]["to_move"]) == (17, [1])
    assert state["can_undo"]
    state = ana.ask("undo", version=state["version"])
    assert (state["view"]["step"], state["epoch"], state["since"]) == ("action", 1, 0)


def test_frames_show_each_move_since_the_page_last_looked(edition):
    game = finished().at(30)
    ana, _ = edition.open(game, ANA, BO)
    state = ana.state(since=25, epoch=0)
    (closing,) = (frame for frame in state["frames"] if frame.get("closing"))
    assert (closing["at"], closing["view"]["round"], closing["view"]["to_move"]) == (26, 1, [])
    assert [frame["view"] for frame in state["frames"] if frame is not closing] == [
        game.at(at).view(0) for at in range(26, 30)
    ]
    assert {event["at"] for event in state["events"]} == set(range(26, 31))
    assert ana.state(since=25, epoch=9)["since"] == 0


def test_the_box_words_every_piece_and_space(edition):
    ana, *_ = edition.create(ANA, BO, BOT, BOT)
    box = ana.ask("box", lang="es")
    assert box["board"]["players"] == [4, 5]
    assert box["words"]["cards"]["m1"] == "Maestro"
    assert {"hall5.8", "musician.5", "fireworks.7", "lower.3"} <= set(box["words"]["spaces"])


def test_a_name_is_stored_and_told_just_as_it_was_typed(edition):
    name = '<b>"O\'Hara" & {0}</b> 👩‍🎤'
    ana, _ = edition.create({"name": name}, BO)
    state = ana.state()
    assert state["seats"][0]["name"] == name
    assert name in state["events"][0]["text"]


def test_shuffled_seats_say_where_each_sits(edition):
    places = set()
    for _ in range(24):
        ana, _ = edition.create(ANA, BO, shuffle=True)
        state = ana.state()
        assert state["seats"][state["seat"]]["name"] == "Ana"
        places.add(state["seat"])
    assert places == {0, 1}


def test_an_uploaded_set_is_played_with(edition):
    text = shipped_text("standard").replace("windows = [8, 6, 4, 2, 1, 0]", "windows = [9, 3]")
    checked = edition.ask("check_set", file=text.encode("utf-16"))
    (ana,) = edition.create(ANA, BOT, components=checked["components"])
    assert ana.state()["view"]["prices"]["workshop"] == [9, 3]


def test_a_shipped_set_is_played_by_its_name_and_a_name_is_never_a_path(edition, tmp_path):
    (ana,) = edition.create(ANA, BOT, components="balanced")
    assert ana.state()["set"] == "balanced"
    (tmp_path / "mine.toml").write_text(shipped_text("standard"), "utf-8")
    with pytest.raises(Refused, match="expected one of: standard, balanced"):
        edition.create(ANA, BOT, components=str(tmp_path / "mine.toml"))


def test_a_broken_upload_says_where(edition):
    broken = {"file": b"{windows = [", "lang": "es"}
    assert "línea 1" in str(edition.ask("check_set", **broken)["mistakes"])
    with pytest.raises(Refused, match="línea 1"):
        edition.ask("open_record", **broken)


def test_a_record_opens_with_the_seats_that_it_notes(edition):
    file = record_text(finished(3).at(40), ["human:Eva", "random", "human"]).encode()
    assert edition.ask("check_record", file=file)["is_over"] is False
    eva, _ = edition.seats(edition.ask("open_record", file=file))
    assert [seat["name"] for seat in eva.state()["seats"]] == ["Eva", "Colette", "Player 3"]


def test_a_finished_game_can_be_stepped_through_and_played_on(edition):
    game = finished()
    ana, _ = edition.open(game, ANA, BO)
    assert ana.ask("position", at=50, seat=1)["view"] == game.at(50).view(1)
    again, _ = edition.seats(ana.ask("play_on", at=50))
    assert again.state()["view"] == game.at(50).view(0)
    assert ana.state()["is_over"]
    assert refusal(ana.ask, "play_on", at=9999) == (422, "no_such_move")


def test_no_guest_is_invited_to_a_known_deal(edition):
    assert refusal(edition.open, rokoko.Game(2, 1), ANA, OPEN) == (422, "deal_is_known")
    ana, _ = edition.open(finished(), ANA, BO)
    assert refusal(ana.ask, "play_on", at=0, seats=[ANA, OPEN]) == (422, "deal_is_known")


def test_in_a_rematch_the_next_player_starts_and_the_tokens_still_work(edition):
    game = finished()
    ana, bo = edition.open(game, ANA, BO)
    again = ana.ask("rematch")["id"]
    assert bo.ask("rematch")["id"] == again == bo.state()["rematch"]
    state = Seat(edition, again, bo.token).state()
    assert (state["seat"], state["at"], state["view"]["start"]) == (0, 0, 0)
    assert state["view"]["warehouse"] != game.at(0).view(0)["warehouse"]


def test_a_bot_keeps_its_name_in_a_rematch(edition):
    (ana,) = edition.open(finished(), ANA, BOT)
    again = Seat(edition, ana.ask("rematch")["id"], ana.token)
    before, after = ([seat["name"] for seat in it.state()["seats"]] for it in (ana, again))
    assert after == before[::-1]


def test_games_that_wait_for_me_are_listed_first(edition):
    waiting, _ = edition.create(ANA, BO)
    done, _ = edition.open(finished(), ANA, BO)
    picked, _ = edition.create(ANA, BO)
    picked.play(*HAND)
    known = [{"id": game.id, "tokens": [game.token]} for game in (done, picked, waiting)]
    games = edition.ask("summaries", games=[*known, {"id": "gone"}])["games"]
    assert [game["id"] for game in games] == [waiting.id, picked.id, done.id]
    assert [game["your_turn"] for game in games] == [True, False, False]
