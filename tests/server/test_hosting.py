"""Who may open, close and stop a server, and its tunnel. Every request stays on loopback."""

import asyncio
import os
import re
import signal
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from rokoko.server import tunnel
from rokoko.server.refusals import Refusal
from rokoko.server.settings import Settings
from tests.server.cloudflared import StandIn
from tests.server.players import ANA, BO, friends, http, ok, refusal
from tests.server.processes import eventually, listens


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path)
    monkeypatch.setenv("PATH", stand_in.path())
    return stand_in


def call(server, name, **fields):
    return http.post(f"{server.url}/api/web/{name}", json=fields)


def hosting(server):
    return ok(call(server, "about"))["hosting"]


def key_of(server):
    return http.get(hosting(server)["key_url"], headers={"Origin": server.url}).text


def guest(url, address="127.0.0.2"):
    """A client of the stand-in's edge, from that address."""
    edge = urlsplit(url)
    transport = httpx.HTTPTransport(verify=False, local_address=address)
    base = f"https://127.0.0.1:{edge.port}/api"
    return httpx.Client(
        base_url=base, headers={"Host": edge.netloc}, transport=transport, timeout=60
    )


def test_a_server_starts_closed_and_its_own_address_is_no_proof(serve, cloudflared):
    server = serve()
    listening = psutil.Process(server.process.pid).net_connections()
    assert {it.laddr.ip for it in listening} == {"127.0.0.1"}
    assert ok(call(server, "about"))["share_url"] is None
    # As through a forwarder that the user has pointed at the server's own port.
    for name in ("open_tunnel", "close_server", "stop_server"):
        for key in ("", "ñ", key_of(server)[:-1]):
            assert refusal(call(server, name, key=key)) == (403, "owner_only")
    assert hosting(server)["tunnel"] == "closed"


def test_the_key_is_for_the_servers_own_page_alone(serve):
    server = serve()
    url = hosting(server)["key_url"]
    assert f"connect-src 'self' {url};" in http.get(server.url).headers["content-security-policy"]
    for headers in ({}, {"Origin": "https://other.example"}, {"Origin": "http://127.0.0.1:1"}):
        answer = http.get(url, headers=headers)
        assert (answer.status_code, answer.text) == (403, "")
    ok(call(server, "stop_server", key=key_of(server)))
    assert server.process.wait(60) == 0


@pytest.mark.parametrize("setting", [{"proxies": "127.0.0.1"}, {"public_url": "https://a.example"}])
def test_a_server_behind_a_proxy_has_no_owner(serve, setting):
    server = serve(**setting)
    assert (hosting(server), ok(call(server, "about"))["may_move"]) == (None, False)
    assert refusal(call(server, "stop_server", key="")) == (403, "owner_only")


def test_a_tunnels_guests_are_counted_apart_and_none_is_the_owner(serve, cloudflared):
    server = serve(tunnel=True, games_per_address=1)
    url = eventually(lambda: re.search(r"From anywhere: (\S+)\n", server.log))[1]
    key, game = key_of(server), {"seats": [ANA, BO]}
    with guest(url) as bo, guest(url, "127.0.0.3") as cy:
        ok(bo.post("/v1/games", json=game), 201)
        claims = {"X-Forwarded-For": "127.0.0.9", "CF-Connecting-IP": "127.0.0.9"}
        assert refusal(bo.post("/v1/games", json=game, headers=claims)) == (429, "too_many_games")
        ok(cy.post("/v1/games", json=game), 201)
        assert (
            "; Secure"
            in cy.post("/web/enrol", json={"name": "Cy", "request": "r" * 22}).headers["set-cookie"]
        )
        assert (
            f'content="{url}/static/art/' in cy.get(f"https://{cy.base_url.netloc.decode()}/").text
        )

        as_if_local = {"Host": f"127.0.0.1:{server.port}", "Origin": server.url}
        told = ok(bo.post("/web/about", headers=as_if_local))
        assert (told["hosting"], told["may_move"]) == (None, True)
        for name in ("open_tunnel", "close_server", "stop_server"):
            refused = bo.post(f"/web/{name}", json={"key": key}, headers=as_if_local)
            assert refusal(refused) == (403, "owner_only")
    ok(http.post(f"{server.url}/api/v1/games", json=game), 201)
    pid = cloudflared.pid
    server.stop()
    assert not psutil.pid_exists(pid)


def test_an_address_is_given_only_while_its_tunnel_is_connected(serve, cloudflared):
    server = serve()
    key = key_of(server)

    def shared():
        return ok(call(server, "about"))["share_url"]

    cloudflared.set("offline")
    for _ in range(2):
        ok(call(server, "open_tunnel", key=key))
    eventually((cloudflared.folder / "announced").exists)
    assert (hosting(server)["tunnel"], shared()) == ("connecting", None)
    assert ".localhost" not in server.log
    cloudflared.set("offline", False)
    first = eventually(shared)
    cloudflared.set("offline")
    eventually(lambda: not shared())
    cloudflared.set("offline", False)
    assert eventually(shared) == first

    os.kill(cloudflared.pid, signal.SIGKILL)
    second = eventually(lambda: (url := shared()) != first and url)
    assert second in server.log
    assert "this address is new" in hosting(server)["problem"]
    with guest(second) as bo:
        ok(bo.get("/v1/health"))
    pid, port = cloudflared.pid, urlsplit(cloudflared.origin).port
    ok(call(server, "close_server", key=key))
    assert (shared(), psutil.pid_exists(pid), listens(port)) == (None, False, False)

    cloudflared.set("refuse")
    ok(call(server, "open_tunnel", key=key))
    assert "no such host" in eventually(lambda: hosting(server)["problem"])
    assert (hosting(server)["tunnel"], shared()) == ("failed", None)


def test_a_tunnel_that_never_connects_is_given_up(cloudflared, monkeypatch):
    cloudflared.set("offline")
    monkeypatch.setattr(tunnel, "_CONNECT_SECONDS", 0.1)

    async def states():
        seen = asyncio.Queue()
        opened = tunnel.Tunnel(None, Settings(), lambda: seen.put_nowait(opened.state))
        opened.open()
        return [await seen.get(), await seen.get()]

    assert asyncio.run(states()) == ["connecting", "failed"]


@pytest.mark.parametrize(
    ("system", "how"), [("linux", ".deb"), ("darwin", "brew"), ("win32", ".msi")]
)
def test_a_missing_cloudflared_is_explained_for_this_system(monkeypatch, system, how):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    with monkeypatch.context() as patch, pytest.raises(Refusal) as refused:  # noqa: PT012
        patch.setattr("sys.platform", system)
        tunnel.find_cloudflared()
    assert how in refused.value.text("en")
    assert how in refused.value.text("es")


def test_in_a_rated_game_only_the_owner_gives_a_guest_a_new_link_and_the_old_one_ends(serve):
    server = serve()
    ana, bo = friends(server, 2, rated=True)
    assert refusal(ana.ask("new_link", seat=1, request="r" * 22)) == (403, "rated_no_new_link")

    def link(key):
        fields = {"key": key, "seat": 1, "request": "r" * 22}
        return http.post(
            f"{server.url}/api/web/guest_link/{ana.id}", json=fields, headers=ana.headers
        )

    assert refusal(link("")) == (403, "owner_only")
    token = ok(link(key_of(server)))["token"]
    assert bo.get().status_code == 401
    assert type(bo)(server, bo.id, token).read()["seat"] == 1
