"""From one command, or a double click, to a game of four devices. Nothing leaves this machine."""

import os
import re
import shutil
import signal
import socket
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import FLAGS, NETBOOK, PHONE, Visitor, chromium
from tests.clones import ROOT, clone_into, run
from tests.server.cloudflared import StandIn
from tests.server.processes import eventually, free_port
from tests.shipping.home_network import COMPUTER, home_network, inside, launcher
from tests.shipping.programs import Started, finish_a_game_against_a_search, need

expect.set_options(timeout=120_000)
_PICK_A_HAND = """() => void setInterval(() => {
  const controls = document.querySelectorAll('[data-move]:not([data-move^=use], [data-move=undo])');
  controls[Math.floor(Math.random() * controls.length)]?.click();
}, 200)"""
GUESTS = ["Bo", "Cy", "Di"]


@pytest.fixture
def user(tmp_path):
    """The variables of someone whose browser only notes the address, in opened.txt."""
    need(sys.platform == "linux" and os.geteuid() == 0 and shutil.which("ip"), "root and iproute2")
    need(chromium(), "Chromium")
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> {tmp_path}/opened.txt\n')
    browser.chmod(0o755)
    return {"XDG_DATA_HOME": str(tmp_path / "data"), "BROWSER": str(browser), "LANGUAGE": "en"}


@contextmanager
def party(command, env, folder):
    """The server and a browser on the computer, and a browser on each of three phones."""
    with ExitStack() as stack:
        names = stack.enter_context(home_network(phones=3))
        server = stack.enter_context(Started(inside(names[0], *command), env=env))
        engine = stack.enter_context(sync_playwright()).chromium
        browsers = [
            stack.enter_context(
                engine.launch(executable_path=launcher(name, chromium(), folder), args=FLAGS)
            )
            for name in names
        ]

        def visit(number, device=PHONE):
            options = {"reduced_motion": "reduce", "ignore_https_errors": True}
            visitor = Visitor(browsers[number], server, device, **options)
            visitor.page.set_default_timeout(120_000)
            return visitor

        yield server, visit, names[0]


def press(visitor, name):
    visitor.page.get_by_role("button", name=name).click()


def invite(host, way):
    host.home()
    press(host, "Play with friends")
    host.page.get_by_test_id(f"open-to-{way}").click()
    host.page.get_by_role("textbox").fill("Ana")
    press(host, "Add a seat")
    press(host, "Make the table")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    return host.page.get_by_label("Invitation link").input_value()


def sit_down(guests, link):
    for guest, name in zip(guests, GUESTS, strict=True):
        guest.page.goto(link)
        guest.page.get_by_label("Your name").fill(name)
        guest.page.keyboard.press("Enter")
        expect(guest.page.get_by_text("Waiting for Ana")).to_be_visible()


def reach_the_first_turn(everyone):
    """All pick their hands, at once, and then one of them is asked to play a card."""
    for visitor in everyone:
        visitor.page.evaluate(_PICK_A_HAND)
    eventually(lambda: any(it.page.locator("[data-move^=use]").count() for it in everyone), 300)


def play_on_the_wifi(server, visit):
    host, guests = visit(0, NETBOOK), [visit(number) for number in (1, 2, 3)]
    address = f"http://{COMPUTER}:{server.port}"
    with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
        guests[0].context.new_page().goto(address)
    link = invite(host, "wifi")
    assert link.startswith(f"{address}/#/join/")
    sit_down(guests, link)
    press(host, "Start the game")
    reach_the_first_turn([host, *guests])
    return host, guests


def play_through_the_tunnel(visit):
    # The stand-in's edge is on the computer's loopback, so these guests' browsers run there too.
    host, guests = visit(0, NETBOOK), [visit(0) for _ in GUESTS]
    link = invite(host, "tunnel")
    assert re.match(r"https://tunnel-\w+\.localhost:\d+/#/join/", link)
    sit_down(guests, link)
    press(host, "Start the game")
    reach_the_first_turn([host, *guests])
    return host, guests


@contextmanager
def another_program():
    """The port of a server that is no Rokokó. The port after it is free."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", (port := free_port()) + 1)):
            break
    with HTTPServer(("127.0.0.1", port), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        yield port
        other.shutdown()


def leave(*visitors):
    for visitor in visitors:
        visitor.close()


def test_a_fresh_clone(user, tmp_path):
    clone, cloudflared = clone_into(tmp_path), StandIn(tmp_path)
    env = os.environ | user | {"PATH": cloudflared.path(), "ROKOKO_NO_COMPILE": "1"}
    env.pop("PYTHONPATH", None)
    # Only because the namespaces reach no package index.
    run(sys.executable, clone / "run.py", "--version", env=env)
    with party([sys.executable, clone / "run.py"], env, tmp_path) as (server, visit, computer):
        host, guests = play_on_the_wifi(server, visit)

        # A guest's page has none of the owner's controls.
        guests[0].page.goto(f"http://{COMPUTER}:{server.port}")
        press(guests[0], "Play with friends")
        expect(guests[0].page.get_by_text("Each on their own device")).to_be_visible()
        expect(guests[0].page.locator("[data-testid^=open-to], .quit")).to_have_count(0)

        run("ip", "-netns", computer, "address", "delete", f"{COMPUTER}/24", "dev", "wlan0")
        expect(host.home().get_by_text("has left the network")).to_be_visible()
        run("ip", "-netns", computer, "address", "add", f"{COMPUTER}/24", "dev", "wlan0")
        expect(host.page.get_by_text("Open to this Wi-Fi")).to_be_visible()
        press(host, "Close to others")
        expect(host.page.locator(".open-notice")).to_have_count(0)
        expect(guests[1].page.get_by_text("Connection lost")).to_be_visible()
        with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
            guests[0].page.reload()
        leave(host, *guests)

        host, guests = play_through_the_tunnel(visit)
        os.kill(cloudflared.pid, signal.SIGKILL)
        expect(guests[0].page.get_by_text("ask your host for your new link")).to_be_visible()
        press(host, "New links")
        for guest, name in zip(guests, GUESTS, strict=True):
            press(host, f"Link for {name}")
            link = host.page.get_by_role("textbox", name=f"Link for {name}")
            expect(link).to_have_value(re.compile("/#/seat/"))
            guest.page.goto(link.input_value())
        expect(host.page.get_by_text("Everybody is back")).to_be_visible()


def test_the_built_program(user, tmp_path):
    folder, cloudflared = tmp_path / "El programa de Begoña", StandIn(tmp_path)
    run(sys.executable, ROOT / "run.py", "app", folder)
    assert "NumPy Developers" in (folder / "licences.txt").read_text(encoding="utf-8")
    program, env = folder / "rokoko", user | {"PATH": str(cloudflared.folder)}

    env["ROKOKO_BOT_SECONDS"] = "0.05"
    with (
        another_program() as taken,
        Started([program], env=env | {"ROKOKO_PORT": str(taken)}) as server,
    ):
        assert server.port > taken
        game = finish_a_game_against_a_search(server)
        children = psutil.Process(server.process.pid).children()
        workers = [it for it in children if "--multiprocessing-fork" in it.cmdline()]
        mapped = {part.path for worker in workers for part in worker.memory_maps()}
        assert [path for path in mapped if "rokoko/engine/compiled" in path]
        assert not [path for path in mapped if "python" in path and str(folder) not in path]
        run(program, env=env)
        opened = tmp_path / "opened.txt"
        eventually(lambda: opened.read_text().split() == [server.url] * 2)
        server.stop_as_the_page_does()
    assert "app-icon" in (tmp_path / "data/applications/rokoko.desktop").read_text()
    with Started([program], env=env) as again:
        assert (again.port, game.on(again).read()["is_over"]) == (server.port, True)

    with party([program], env, tmp_path) as (server, visit, _):
        host, guests = play_on_the_wifi(server, visit)
        leave(host, *guests)
        host, guests = play_through_the_tunnel(visit)
        host.home()
        press(host, "Quit Rokokó")
        host.page.get_by_role("dialog").get_by_role("button", name="Quit Rokokó").click()
        expect(host.page.get_by_text("Rokokó has stopped")).to_be_visible()
        assert server.process.wait(120) == 0
        assert not psutil.pid_exists(cloudflared.pid)
