"""The help to plan, and following the rivals."""

import pytest
from playwright.sync_api import expect

from rokoko.game.outlook import outlook
from tests.browser.harness import NETBOOK, PHONE, at_step, position

PEOPLE = [{"name": "Ana"}, {"name": "Bo"}]
RINGED = "(all) => all.map((it) => it.querySelector('[data-piece]').dataset.piece)"


@pytest.fixture(scope="module")
def game():
    """A card is to be chosen. Ana can sew one dress, a rival another, and tiles would help."""

    def interesting(game):
        facts = outlook(game, 0)
        payers = [it["can_pay"] for it in facts["dresses"].values()]
        sewing = [cards for move, cards in facts["cards_for"].items() if move.startswith("sew")]
        picky = any(len(cards) < len(game.legal_moves(0)) for cards in sewing)
        picky = picky and game.round < 5
        return picky and any(set(seats) - {0} for seats in payers) and any(facts["nearer"].values())

    return position(3, at_step("use", 2, interesting))


def button(page, piece):
    return page.locator(f'button:has([data-piece="{piece}"])')


@pytest.mark.parametrize("device", [PHONE, NETBOOK], ids=["phone", "wide"])
def test_dresses_are_marked_and_point_to_tiles_and_a_purist_turns_it_off(visit, game, device):
    page, facts = visit(device).sit(game), outlook(game, 0)
    printed = {dress.id: dress for dress in game.components.dresses}
    for name, it in facts["dresses"].items():
        window, lack = button(page, f"dress:{name}"), it["lacking"]
        assert window.get_attribute("data-can-sew") == " ".join(map(str, it["can_pay"]))
        assert window.locator(".makers .seal").count() == len(it["can_pay"])
        assert window.locator(".leaving-mark").count() == it["leaves"]
        unticked = sum(lack["silk"].values()) + lack["yarn"] + lack["lace"]
        assert window.locator(".need:not(.met)").count() == unticked, printed[name]
    helps = {
        tile: {dress for dresses in uses.values() for dress in dresses}
        for tile, uses in facts["nearer"].items()
    }
    tile = max(helps, key=lambda tile: len(helps[tile]))
    dress = min(helps[tile])
    for touched, ringed in [
        (f"tile:{tile}", {f"dress:{it}" for it in helps[tile]}),
        (f"dress:{dress}", {f"tile:{it}" for it in helps if dress in helps[it]}),
    ]:
        button(page, touched).click(force=True)
        assert set(page.locator("button[data-related]").evaluate_all(RINGED)) == ringed
    expect(page.get_by_role("tooltip")).to_contain_text("You lack")
    expect(page.locator(".top .outlook")).to_contain_text(
        f"+{game.view(0)['players'][0]['income']}"
    )
    page.locator(".top .outlook").click()
    expect(page.locator("dialog .card")).to_have_count(game.view(0)["piles"]["employees"])
    expect(page.get_by_role("dialog")).to_contain_text(f"in round {facts['discards_return']}.")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Help me plan").uncheck()
    page.reload()
    button(page, f"tile:{tile}").click()
    expect(page.get_by_role("tooltip")).to_be_visible()
    assert page.locator(".met, .makers, .leaving-mark, .outlook, [data-related]").count() == 0


def test_the_piece_may_be_touched_first_and_the_card_second(visit, game):
    visitor = visit(PHONE)
    page = visitor.sit(game)
    options = outlook(game, 0)["cards_for"]
    move = min((it for it in options if it.startswith("sew")), key=lambda it: len(options[it]))
    dress = button(page, f"dress:{move.split()[1]}")
    glowing = "(all) => all.map((it) => it.dataset.move.split(' ')[1])"
    for cards in (options[move], game.view(0)["players"][0]["hand"], options[move]):
        dress.tap()
        assert page.locator(".hand .can").evaluate_all(glowing) == cards
    visitor.press(f"use {options[move][0]}")
    assert visitor.people[0].read()["view"]["dress"] == move.split()[1]


def test_a_rivals_turn_is_followed_into_the_palace_and_stays_in_a_line_until_one_moves(visit):
    def placing(game):
        later = game.view(0)["players"][0]["hand_size"] > 1 and "rent hall3.2" in game.legal_moves(
            1
        )
        return later and game.view(0)["card"] in ("m1", "m2")

    game = position(2, placing)
    visitor = visit(PHONE, pace="fast")
    page = visitor.sit(game, PEOPLE, alone=True, wait=False)
    expect(page.locator(".acting .card")).to_contain_text("Master")
    page.evaluate("""() => {
      window.seen = new Set();
      const note = () => seen.add(document.querySelector('.palace .news')?.dataset.piece);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    }""")
    visitor.people[1].move("rent hall3.2")
    choices = visitor.choices()
    assert page.evaluate("seen.has('space:hall3.2')")
    line = page.get_by_test_id("last-turns")
    expect(line).to_contain_text("for hall 3")
    expect(page.locator(".facade .news")).to_have_count(1)
    expect(page.locator(".shop .taker")).to_have_count(1)

    page.locator("button.rivals").tap()
    entry = page.locator(".log li").first.inner_text()
    assert entry.startswith("Bo plays a master, makes")
    assert "in hall 3" in entry
    page.get_by_role("button", name="Market").tap()
    visitor.press(choices[0])
    expect(line).to_contain_text("for hall 3")
    visitor.control("pass").tap()
    expect(line).to_have_text("")


def test_a_rounds_last_move_is_drawn_before_the_next_round_is_dealt(visit):
    def last(game):
        hands = [player["hand_size"] for player in game.view(0)["players"]]
        return not any(hands) and "favour" in game.legal_moves(0) and game.view(0)["card"][0] == "m"

    game = position(2, at_step("action", 1, last))
    visitor = visit(PHONE)
    page = visitor.sit(game)
    page.evaluate("""() => {
      window.seen = new Set();
      const round = () => document.querySelector('.pip.now').textContent;
      const note = () => seen.add(`${round()} ${!!document.querySelector('.boon.held')}`);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    }""")
    visitor.press("favour")
    assert page.evaluate("[...seen]")[-2:] == [f"{game.round} true", f"{game.round + 1} false"]
