from tests.service.editions import ANA, BO, BOT, refusal


def test_someone_alone_with_bots_gets_three_hints_that_can_be_played(edition):
    (ana,) = edition.create(ANA, BOT)
    hints = ana.ask("hints", version=0)
    assert len(hints) == 3
    assert all(0 < each["chance"] < 1 and each["why"] for each in hints)
    assert ana.play(*(step["move"] for step in hints[0]["steps"]))["seats"][0]["hints"] == 1


def test_a_game_in_progress_is_not_reviewed(edition):
    ana, _ = edition.create(ANA, BO, hints=True)
    assert refusal(ana.ask, "review") == refusal(edition.ask, "review", id=ana.id)
    assert refusal(ana.ask, "review") == (403, "not_over")


def test_the_lessons_rival_keeps_to_its_script(edition):
    (ana,) = edition.seats(edition.ask("start_lesson", name="Ana"))
    steps = ana.ask("lesson", lang="es")
    assert steps[0]["title"].endswith("Versalles")
    for step in steps:
        if step["moves"]:
            ana.await_turn()
            ana.play(*step["moves"])
    assert ana.await_turn()["view"]["round"] == 3


def test_a_try_is_judged_once_its_turn_has_ended(edition):
    (ana,) = edition.seats(edition.ask("start_lesson", name="Ana"))
    hand = next(step["moves"] for step in ana.ask("lesson") if step["moves"])
    assert ana.ask("attempt", at=0) is None
    ana.play(*hand)
    assert [it["move"] for it in ana.ask("attempt", at=0)["played"]["steps"]] == hand
