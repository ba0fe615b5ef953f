"""The site as an app: its first load, installing, new versions, and plain HTTP."""

import gzip
import json
import re
import shutil
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.harness import chromium
from tests.pocket.visitor import MAC_SAFARI, PocketVisitor
from tests.server.processes import eventually
from tools.project import PACKAGE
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
    pages.write_root(folder, version, None)
    return folder


def test_the_home_page_comes_first_and_a_tap_outlives_a_failed_download(visit, host, axe):
    let_through, failing = threading.Event(), [True]
    host.before = lambda path: "/python/" not in path or (let_through.wait(60) and not failing)
    visitor = visit()
    page = visitor.home()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.get_by_test_id("offline-ready").count() == 0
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
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{host.url}/index.html"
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
    eventually(lambda: [it for it in page.evaluate("caches.keys()") if host.url in it] == newest)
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


def test_what_the_browser_threw_away_is_missed_and_fetched_again(visit, host):
    # Like some hosts, it has no directory index.
    host.before = lambda path: not path.endswith("/")
    visitor = visit()
    page, ready = visitor.page, visitor.page.get_by_test_id("offline-ready")
    page.goto(f"{host.url}/index.html")
    visitor.wait_until_kept()
    lose_python = """async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const it of await cache.keys()) if (it.url.includes("/python/")) await cache.delete(it);
      dispatchEvent(new Event("visibilitychange"));
    }"""
    host.stop()
    visitor.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(lose_python)
    expect(ready).to_have_count(0)

    host.start()
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    visitor.wait_until_kept()
    host.stop()
    visitor.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert visitor.quick_start()
    visitor.problems[:] = [it for it in visitor.problems if "fetching the script" not in it]


def with_prelude(site, folder, script):
    """A copy of the site whose workers first run that script."""
    worker = next(shutil.copytree(site, folder / "site").glob("v*/pocket/worker.js"))
    worker.write_text(f"{script}\n{worker.read_text(encoding='utf-8')}", encoding="utf-8")
    return folder / "site"


@pytest.mark.parametrize(("touch_points", "uses"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_only_ios_is_kept_off_webassembly_gc(visit, host, site, tmp_path, touch_points, uses):
    spy = """self.uses = 0;
      for (const [name, trap] of [["compile", "apply"], ["Module", "construct"]])
        WebAssembly[name] = new Proxy(WebAssembly[name], { [trap](...call) {
          const start = new TextDecoder().decode(call.find(Array.isArray)[0].slice(0, 300));
          self.uses += /trampoline_call|JsvError_Check/.test(start);
          return Reflect[trap](...call);
        } });"""
    host.folder = with_prelude(site, tmp_path, spy)
    visitor = visit(service_workers="block", user_agent=MAC_SAFARI)
    visitor.context.add_init_script(f"""
      Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }});
      // As in Safari 16.
      delete StorageManager.prototype.estimate;
      StorageManager.prototype.persist = async () => (window.persistAsked = true);""")
    assert visitor.quick_start()
    assert visitor.page.workers[0].evaluate("uses") == uses
    visitor.page.wait_for_function("window.persistAsked")


@pytest.mark.parametrize(
    ("hang", "message"),
    [
        ("self.fetch", "could not be downloaded"),
        ("Response.prototype.arrayBuffer", "could not start"),
    ],
)
def test_a_start_that_hangs_ends_in_a_message(visit, host, site, tmp_path, hang, message):
    hanging = f"{hang} = () => new Promise(() => (self.hung = true));"
    host.folder = with_prelude(site, tmp_path, hanging)
    page = visit(service_workers="block").page
    page.clock.install()
    page.goto(f"{host.url}/")
    page.get_by_test_id("quick-start").click()
    eventually(
        lambda: page.evaluate("true") and page.workers and page.workers[0].evaluate("self.hung"), 60
    )
    page.clock.run_for(130_000)
    expect(page.get_by_role("dialog")).to_contain_text(message)


def test_a_browser_that_is_too_old_is_told_which_will_do(visit, host):
    page = visit().page
    page.add_init_script("delete window.DecompressionStream")
    page.goto(f"{host.url}/")
    expect(page.locator("main:visible")).to_contain_text("iOS 16.4")
    assert "could not be loaded" not in page.locator("body").inner_text()


def test_the_licences_name_what_is_inside_the_interpreter(site):
    text = next(site.glob("v*/licences.txt")).read_text(encoding="utf-8-sig")
    notices = dict(
        part.split("\n\n", 1) for part in re.split(r"^# (?=.*\n\n)", text, flags=re.M)[1:]
    )
    for name in ("libmpdec", "expat", "libffi", "zstd", "bzip2", "HACL*", "Emscripten", "musl"):
        assert "copyright" in notices[name].lower()
        assert "warrant" in notices[name].lower()


def test_the_site_holds_every_network_and_stays_small(site):
    files = site / version_in(site)
    packed = json.loads(gzip.decompress((files / "python/game.gzip").read_bytes()).split(b"\n")[0])
    networks = {f"rokoko/bots/{path.name}" for path in (PACKAGE / "bots").glob("*.npz")}
    assert "rokoko/bots/weights.npz" in networks
    assert networks <= packed.keys()
    unneeded = ("licences.txt", "rules-", "-es.gzip")  # By a first game in English.
    needed = [it for it in pages.files_in(files) if not any(map(it.name.count, unneeded))]
    assert sum(path.stat().st_size for path in needed) < 9_500_000
