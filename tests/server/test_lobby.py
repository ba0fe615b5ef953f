from concurrent.futures import ThreadPoolExecutor

from tests.server.players import ANA, OPEN, Player, ask, create, join, ok, players_of, refusal


def lobby(server, *seats, **options):
    made = ok(create(server, *seats, **options), 201)
    return made, *players_of(server, made)


def guest(server, made, name):
    return Player(server, made["id"], ok(join(server, made, name))["token"])


def test_an_open_seat_gives_its_token_only_to_its_guest(server):
    made, ana = lobby(server, ANA, OPEN, {})
    assert made["seats"][1:] == [{"seat": 1, "open": True}, {"seat": 2, "open": True}]
    bo = guest(server, made, "Bo")
    assert bo.read()["seat"] == 1
    assert bo.token not in ana.ask("state").text


def test_nothing_is_dealt_or_played_before_the_start(server):
    _, ana = lobby(server, ANA, OPEN)
    assert (ana.read()["view"], ana.read()["legal_moves"]) == (None, [])
    assert refusal(ana.post("/moves", move="pick m1", version=0)) == (409, "not_started")
    assert ana.ask("position", at=0).status_code == 403


def test_of_two_people_who_claim_one_seat_one_gets_it(server):
    made, ana = lobby(server, ANA, OPEN, OPEN)
    with ThreadPoolExecutor(6) as pool:
        claims = list(pool.map(lambda n: join(server, made, f"Guest {n}", seat=2), range(6)))
    assert sorted(claim.status_code for claim in claims) == [200] + [409] * 5
    winner = next(n for n, claim in enumerate(claims) if claim.status_code == 200)
    assert [seat["name"] for seat in ana.page()["seats"]] == ["Ana", "Open seat", f"Guest {winner}"]


def test_a_guest_needs_the_invitation_a_new_name_and_a_free_seat(server):
    made, ana = lobby(server, ANA, OPEN)
    assert refusal(join(server, made | {"invitation": "guess"}, "Bo")) == (403, "wrong_invitation")
    assert refusal(join(server, made, "ANA")) == (409, "name_taken")
    guest(server, made, "Bo")
    assert refusal(join(server, made, "Cy")) == (409, "table_full")
    ok(ana.post("/start"))
    assert refusal(join(server, made, "Cy")) == (409, "already_started")


def test_only_the_host_sees_the_invitation_again(server):
    made, ana = lobby(server, ANA, OPEN, OPEN)
    others = guest(server, made, "Bo"), ana.spectator
    assert ana.page()["invitation"] == made["invitation"]
    assert [other.page()["invitation"] for other in others] == [None, None]


def test_the_host_fills_the_rest_with_bots_and_starts(server):
    made, ana = lobby(server, ANA, OPEN, OPEN, OPEN)
    bo = guest(server, made, "Bo")
    assert refusal(bo.post("/start", bot="random")) == (403, "host_only")
    ok(ana.ask("reseat", seat=3, bot="random"))
    assert ok(ana.post("/start", bot="apprentice"))["legal_moves"]
    assert [seat["bot"] for seat in bo.page()["seats"]] == [None, None, "apprentice", "random"]


def test_the_host_may_start_without_those_who_did_not_come(server):
    made, ana = lobby(server, ANA, OPEN, OPEN, OPEN)
    assert refusal(ana.post("/start")) == (409, "too_few")
    bo = Player(server, made["id"], ok(join(server, made, "Bo", seat=3))["token"])
    ok(ana.post("/start"))
    assert (bo.read()["seat"], len(bo.read()["view"]["players"])) == (1, 2)


def test_a_seat_is_freed_by_the_host_or_its_guest_and_only_in_the_lobby(server):
    made, ana = lobby(server, ANA, OPEN, OPEN)
    bo, cy = guest(server, made, "Bo"), guest(server, made, "Cy")
    assert refusal(bo.ask("reseat", seat=2)) == (403, "host_only")
    ok(bo.ask("reseat", seat=1)), ok(ana.ask("reseat", seat=2))
    assert (bo.get().status_code, cy.get().status_code) == (401, 401)
    guest(server, made, "Di")
    ok(ana.post("/start"))
    assert refusal(ana.ask("reseat", seat=1, bot="random")) == (409, "already_started")


def test_with_no_named_seat_the_first_guest_is_the_host(server):
    (made,) = lobby(server, OPEN, OPEN)
    bo, cy = guest(server, made, "Bo"), guest(server, made, "Cy")
    assert (cy.post("/start").status_code, bo.post("/start").status_code) == (403, 200)


def test_a_link_becomes_a_qr_code(server):
    import segno

    link = f"{server.url}/#/join/{'a' * 24}/{'b' * 24}"
    rows = ok(ask(server, "qr", text=link))
    expected = segno.make_qr(link, error="m", mask=2).matrix
    assert [list(map(int, row)) for row in rows] == [list(row) for row in expected]
