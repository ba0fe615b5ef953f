"""The site as an app: its first load, installing, new versions, and plain HTTP."""

import gzip
import shutil
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.harness import chromium
from tests.pocket.visitor import PocketVisitor
from tests.server.processes import eventually
from tools.site import build, pages
from tools.steps import Failed


def version_in(folder):
    return next(folder.glob("v*")).name


def next_version(site, folder):
    """The same site, but that a button has another name."""
    files = shutil.copytree(site / version_in(site), folder / "files")
    words = files / "answers/words-en.gzip"
    text = gzip.decompress(words.read_bytes())
    words.write_bytes(gzip.compress(text.replace(b"Play now", b"Play anew")))
    version = pages.version_of(files)
    files.rename(folder / version)
    pages.write_root(folder, version)
    return folder


def test_the_home_page_comes_first_and_a_tap_outlives_a_failed_download(visit, host, axe):
    let_through, failing = threading.Event(), [True]
    host.before = lambda path: "/python/" not in path or (let_through.wait(60) and not failing)
    visitor = visit()
    page = visitor.home()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.get_by_test_id("offline-ready").count() == 0
    assert page.get_by_role("button", name="friends").count() == 0
    page.get_by_test_id("quick-start").dblclick()
    expect(page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
    assert axe(page) == []

    let_through.set()
    expect(page.get_by_role("dialog")).to_contain_text("could not be downloaded")
    failing.clear()
    page.get_by_role("button", name="Try again").click()
    assert "pick m1" in visitor.choices()
    visitor.wait_until_kept()
    visitor.problems[:] = [it for it in visitor.problems if "status of 404" not in it]
    expect(visitor.home().locator(".saved li")).to_have_count(1, timeout=60_000)

    tools = visitor.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{host.url}/"
    reasons = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {reason["errorId"] for reason in reasons} <= {"in-incognito"}


def test_a_new_version_comes_whole_or_not_at_all_and_waits_for_the_game(
    visit, host, site, tmp_path
):
    visitor = visit()
    page = visitor.page
    visitor.quick_start()
    visitor.wait_until_kept()
    page.evaluate("window.undisturbed = true")
    update = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
      return Boolean(worker) && worker.state !== "redundant";
    }"""

    # An upload that is half done.
    host.folder = next_version(site, tmp_path)
    game = tmp_path / version_in(tmp_path) / "python/game.gzip"
    whole = game.read_bytes()
    game.write_bytes(whole[:1000])
    assert not page.evaluate(update)
    game.write_bytes(whole)
    # A browser folds a request into the update that is still ending.
    eventually(lambda: page.evaluate(update))
    host.stop()
    assert visitor.play(5)
    assert page.evaluate("undisturbed")

    # The new version opens beside the old, which still finds the files that it had not needed.
    page.evaluate("location.hash = ''")
    page.get_by_role("button", name="A new version is ready").wait_for()
    other = visitor.context.new_page()
    other.goto(f"{host.url}/")
    expect(other.get_by_test_id("quick-start")).to_contain_text("Play anew")
    page.get_by_role("button", name="ES: Español").click()
    expect(page.get_by_test_id("quick-start")).to_contain_text("Jugar")
    page.get_by_role("button", name="EN: English").click()
    expect(page.get_by_test_id("quick-start")).to_contain_text("Play now")
    other.close()

    page.get_by_role("button", name="A new version is ready").click()
    expect(page.get_by_test_id("quick-start")).to_contain_text("Play anew")
    page.locator(".saved a").click()
    assert visitor.choices()
    newest = [f"rokoko {host.url}/ {version_in(tmp_path)}"]
    eventually(lambda: page.evaluate("caches.keys()") == newest)
    visitor.problems[:] = [it for it in visitor.problems if "fetching the script" not in it]


def test_on_plain_http_it_plays_and_says_that_it_needs_the_connection(browser, host):
    rule = "--host-resolver-rules=MAP pocket.test 127.0.0.1"
    flags = ["--disable-gpu", "--no-proxy-server", rule]
    with browser.browser_type.launch(executable_path=chromium(), args=flags) as insecure:
        named = SimpleNamespace(url=host.url.replace("127.0.0.1", "pocket.test"))
        visitor = PocketVisitor(insecure, named)
        page = visitor.page
        visitor.quick_start()
        assert not page.evaluate("isSecureContext")
        visitor.play(6)
        stored = visitor.moves()
        page.reload()
        assert visitor.choices()
        assert visitor.moves() == stored != []
        visitor.home().get_by_test_id("device").click()
        expect(page.get_by_role("dialog")).to_contain_text("needs a connection to start")
        assert page.get_by_test_id("offline-ready").count() == 0
        assert visitor.problems == []


def test_a_site_replaces_an_older_one_and_leaves_the_hosts_own_files(site, tmp_path):
    folder = next_version(site, tmp_path / "site")
    (folder / "CNAME").write_text("example.org")
    build.build(folder)

    def contents(root):
        return {path.relative_to(root): path.read_bytes() for path in pages.files_in(root)}

    assert (folder / "CNAME").read_text() == "example.org"
    (folder / "CNAME").unlink()
    # The same sources give the same site, so a rebuild sends nobody a new version.
    assert contents(folder) == contents(site)


def test_a_folder_with_another_site_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Failed):
        build.build(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
