"""A phone at the pocket edition, for the tests and the benchmark."""

import json
import pickle
import random
from functools import partial

from tests.browser.harness import PHONE, Visitor
from tests.server.processes import eventually

MAC_SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
IPHONE_SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.3 Mobile Safari/604.1"
ROWS = """async () => {
  const result = (it) => new Promise((resolve) => (it.onsuccess = () => resolve(it.result)));
  const database = await result(indexedDB.open("rokoko"));
  const rows = await result(database.transaction("rows").objectStore("rows").getAll());
  database.close();
  return rows;
}"""
# A worker of the site's own, spoken to as the page does.
_THINK = """async (job) => {
  const script = document.querySelector("script[src]").src;
  const worker = new Worker(new URL("worker.js", script), { type: "module" });
  const ask = (name, ...args) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data.name || (data.error ? reject(new Error(data.error.message)) : resolve(data.value));
    worker.postMessage({ id: 0, name, args });
  });
  await ask("start", await ask("download"));
  const thought = await ask("think", new Uint8Array(job));
  worker.terminate();
  return [...thought];
}"""


class PocketVisitor(Visitor):
    def __init__(self, browser, host, device=PHONE, **options):
        super().__init__(browser, host, device, **{"reduced_motion": "reduce", **options})
        self.context.on("request", self._note_other_site)

    def wait_until_kept(self):
        self.page.get_by_test_id("offline-ready").wait_for()

    def wait_for_snapshot(self):
        count = 'caches.open("rokoko snapshots").then(async (it) => (await it.keys()).length)'
        eventually(lambda: self.page.evaluate(count), 60)

    def quick_start(self):
        self.home().get_by_test_id("quick-start").click()
        return self.choices()

    def play(self, presses, seed=0):
        chance, choices = random.Random(seed), self.choices()
        for _ in range(presses):
            choices = self.press(chance.choice(choices))
        return choices

    def open_record(self, text):
        record = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        self.home().get_by_label("Open a record").set_input_files(record)

    def moves(self):
        """Those stored, of the game on the screen."""
        shown = self.page.url.rpartition("/")[2]
        (row,) = [
            row for row in self.page.evaluate(ROWS) if (row["kind"], row["id"]) == ("game", shown)
        ]
        return json.loads(row["text"])["moves"]

    def python(self, source):
        """Runs it in WebAssembly, and gives what it calls `result`."""
        job = partial(eval, f"(exec({source!r}, names := {{}}), names['result'])[1]", {})
        return pickle.loads(bytes(self.page.evaluate(_THINK, list(pickle.dumps(job)))))
