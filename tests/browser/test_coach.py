import json

import rokoko
from rokoko.coach import lesson
from rokoko.coach.lesson_steps import steps
from rokoko.game.turns import automatic_move, turns_of
from tests.browser.harness import LAPTOP, PHONE, SMALL_LAPTOP, at_step, position
from tests.browser.one_screen import faults
from tests.coach.games import played
from tests.server.players import Player

# Whether a step's words and its marked pieces can all be seen, with nothing over them.
_IN_SIGHT = """() => {
  const speech = document.querySelector('.speech');
  const reading = document.querySelector('.reading');
  const pin = [...document.querySelectorAll('.coach-pin')].map((e) => e.parentElement)
    .filter((e) => e.checkVisibility() && (reading || e.matches('.can, .ticked')));
  const clear = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return speech.scrollHeight <= speech.clientHeight + 2 && clear(speech)
    && (!document.querySelector('.coach-pin') || pin.some(clear));
}"""

# The pieces whose middle is under the coach's card.
_COVERED = """() => [...document.querySelectorAll('[data-piece]')].filter((piece) => {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return piece.checkVisibility()
    && document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.coach');
}).map((piece) => piece.dataset.piece)"""


def begin_lesson(visitor, query=""):
    visitor.home(query).get_by_test_id("lesson").click()
    return visitor.choices()


def step_shown(page):
    return page.locator(".lesson").get_attribute("data-lesson")


def ask_for_hint(page):
    page.get_by_test_id("hint").click()
    page.locator(".plan-tabs").wait_for()


def test_on_a_phone_the_lesson_leaves_one_thing_to_do_at_each_step(visit, axe):
    visitor = visit(PHONE, reduced_motion="reduce")
    page, choices = visitor.page, begin_lesson(visitor, "?lang=es")
    (saved,) = json.loads(page.evaluate("localStorage['rokoko.games']"))
    learner = Player(visitor.server, saved["id"], saved["tokens"][0])
    for step in steps(lesson.EDITIONS[lesson.EDITION], "es"):
        assert step_shown(page) == step["key"]
        page.wait_for_function(_IN_SIGHT)
        # The step about the ball asks for no move, and has its points in the hand's place.
        view = None if step["key"] == "ball" else learner.read()["view"]
        assert faults(page, view) == [], step["key"]
        if step["key"] in ("rent_or_sell", "ball"):
            assert axe(page) == []
        for number, answer in sorted(enumerate(step["answers"]), key=lambda it: it[1]["right"]):
            choices = visitor.press(f"answer {number}")
            assert page.locator(".reply").inner_text() == answer["reply"]
        # One button may offer a whole payment.
        assert set(", ".join(choices).split(", ")) == set(step["moves"] or ["lesson"])
        for _ in range(max(len(step["moves"]), 1) + step["key"].startswith("pick")):
            choices = visitor.press(choices[0])
    assert page.locator(".lesson").count() == 0
    assert len(choices) > 1
    assert page.get_by_test_id("hint").is_visible()


def test_the_lesson_is_played_by_keyboard_and_read_aloud_and_is_left_resumed_and_skipped(visit):
    visitor = visit(LAPTOP)
    page = visitor.page
    visitor.home().get_by_test_id("lesson").press("Enter")
    visitor.choices()
    visitor.control("lesson").dblclick(delay=60)
    assert step_shown(page) == "goods"
    page.get_by_role("button", name="Back", exact=True).click()
    assert step_shown(page) == "welcome"
    while step_shown(page) != "buy":
        page.wait_for_function(_IN_SIGHT)
        if page.locator(":focus[data-move]").count():
            page.keyboard.press("Enter")
        else:
            page.keyboard.press("Tab")
        visitor.choices()
    assert "Buy the tile that glows." in page.locator("#spoken").text_content()

    page.get_by_role("button", name="Leave or skip").click()
    page.get_by_role("link", name="Leave").click()
    page.reload()
    page.get_by_role("button", name="Resume the lesson").click()
    assert len(visitor.choices()) == 1

    page.get_by_role("button", name="Leave or skip").click()
    page.get_by_role("button", name="Skip the lesson").last.click()
    assert len(visitor.choices()) > 1
    page.reload()
    assert len(visitor.choices()) > 1


def test_a_hint_is_marked_on_the_table_and_stays_while_it_is_followed(visit, axe):
    visitor = visit()
    page = visitor.sit(position(3, at_step("use", from_round=2)))
    with page.expect_response("**/web/hints/*") as answer:
        ask_for_hint(page)
    steps = answer.value.json()[1]["steps"]
    assert page.locator(".plan-tabs button").count() == 3
    page.locator(".plan-tabs button").nth(1).click()
    first = page.locator(f"[data-move={json.dumps(steps[0]['move'])}] .coach-pin")
    assert first.get_attribute("data-label") == "1"
    assert axe(page) == []

    visitor.press(steps[0]["move"])
    assert page.locator(".moves .done").all_inner_texts() == [steps[0]["text"]]
    page.get_by_role("button", name="Play it").click()
    page.locator(".advice").wait_for(state="detached")
    assert page.locator(".coach-pin").count() == 0


def test_several_people_have_hints_only_if_they_ask_for_them_and_see_who_used_one(visit):
    visitor = visit()
    page = visitor.sit(rokoko.Game(players=2, seed=1), [{"name": "Ana"}, {"name": "Bo"}])
    visitor.press("curtain")
    assert page.get_by_test_id("hint").count() == 0

    visitor.home().get_by_role("button", name="New game").click()
    page.get_by_role("combobox").nth(1).select_option("person")
    page.get_by_label("Allow hints").check()
    page.locator("button[type=submit]").click()
    visitor.choices()
    visitor.press("curtain")
    ask_for_hint(page)
    page.locator('[data-piece="seat:0"]').get_by_role("img", name="1 hint").wait_for()


def test_a_review_leads_to_a_costly_turn_on_the_table_and_to_trying_it_again(visit, axe):
    name = '<b>Ana</b> & "Co"'
    visitor = visit(PHONE)
    page = visitor.sit(played(2, 5, level="journeyman"), [{"name": name}, {"bot": "apprentice"}])
    page.get_by_role("button", name="Details").tap()
    assert "first, with" in page.locator(".tally").inner_text()
    page.get_by_test_id("review").tap()
    page.locator(".plot").wait_for()
    page.get_by_role("progressbar").wait_for(state="detached", timeout=240_000)
    assert page.locator(".curves polyline").count() == 2
    assert page.get_by_role("heading", name=f"Costliest turns: {name}").is_visible()
    assert page.locator(".review .dialog-body").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert axe(page) == []

    graph = page.get_by_role("slider", name="Turn of the game")
    graph.press("End")
    assert graph.get_attribute("aria-valuetext").startswith("Round 7")
    graph.press("Enter")
    page.get_by_role("button", name="Back to the review").tap()

    round_ = page.locator(".costliest h4 b").first.inner_text()
    page.get_by_role("button", name="Show the better turn").first.tap()
    page.locator(".advice h2", has_text=round_).wait_for()
    page.locator('.plan-tabs [aria-pressed="true"]', has_text="Better").wait_for()
    assert page.locator(".had li").count() > 0
    assert axe(page) == []
    at, reviewed = page.locator(".game").get_attribute("data-at"), page.url
    page.get_by_role("button", name="Try this turn again").evaluate("b => [b.click(), b.click()]")
    page.wait_for_url(lambda url: url != reviewed)
    assert visitor.choices()
    assert page.evaluate("JSON.parse(localStorage['rokoko.games']).length") == 2
    assert int(page.locator(".game").get_attribute("data-at")) >= int(at)
    assert page.get_by_role("img", name=round_).is_visible()
    assert page.get_by_role("heading", name="Can you find it?").is_visible()
    ask_for_hint(page)
    page.get_by_role("button", name="Play it").tap()
    page.locator(".tried").wait_for()
    assert page.locator(".plan-tabs button").first.inner_text().endswith("Your try")


def test_a_try_hides_no_piece_loses_its_verdict_to_undo_and_leads_back_to_the_review(visit):
    # A game of one round, which is soon reviewed. Both seats throw their cards away.
    late = position(2, at_step("use", from_round=7))
    game = rokoko.from_view(late.view(0), 1)
    while not game.is_over:
        game.play("pass" if "pass" in game.legal_moves() else game.legal_moves()[0])
    visitor = visit(SMALL_LAPTOP)
    page = visitor.sit(game, [{"name": "Ana"}, {"name": "Bo"}])
    page.get_by_test_id("review").click()
    page.locator(".whose").get_by_role("button", name="Bo").click()
    page.get_by_role("progressbar").wait_for(state="detached", timeout=240_000)
    page.get_by_role("button", name="Try this turn again").first.click()
    page.locator(".quiz").wait_for()
    assert page.evaluate(_COVERED) == []

    at = page.locator(".game").get_attribute("data-at")
    turn = next(it for it in turns_of(game) if it.end > int(at) and it.seat == 1)
    asked = [
        move
        for number, move in enumerate(turn.moves, turn.at)
        if not automatic_move(game.at(number), 1)
    ]

    for move in asked:
        visitor.choices()
        visitor.control(move).click()
    page.locator(".tried").wait_for()
    assert page.evaluate(_COVERED) == []
    page.get_by_role("button", name="Undo").click()
    # It asks first if the rival has shown a card since.
    confirm = page.get_by_role("button", name="Take it back")
    confirm.or_(page.locator(".quiz")).wait_for()
    if confirm.count():
        confirm.click()
    page.locator(".quiz").wait_for()
    assert page.locator(".tried").count() == 0

    visitor.choices()
    visitor.control(asked[-1]).click()
    page.get_by_role("link", name="Back to the review").click()
    page.get_by_role("heading", name="Costliest turns: Bo").wait_for()
