"""The one-screen rule, for the tests and the benchmark."""

_FAULTS = """(selectors) => {
  const faults = [];
  const name = (it) => it.dataset.move ?? it.dataset.piece ?? it.textContent.slice(0, 40);
  const inView = (element) => {
    const target = element.closest("button") ?? element;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const { x, y, width, height } = target.getBoundingClientRect();
    // Four points, since a price or a mark may lie on a corner or on the middle.
    const clear = [[0.5, 0.15], [0.5, 0.85], [0.3, 0.5], [0.7, 0.5]].every(([across, down]) => {
      const found = document.elementFromPoint(x + across * width, y + down * height);
      // A control that has just come under the finger lets taps through for a moment.
      return target.contains(found) || (target.matches("[data-new]") && found?.contains(target));
    });
    return clear && Math.min(left, top, innerWidth - right, innerHeight - bottom) >= -1;
  };
  for (const selector of selectors) {
    const found = [...document.querySelectorAll(selector)];
    if (!found.some(inView)) faults.push(`out of view: ${selector}`);
  }
  for (const button of document.querySelectorAll(".game :is(button, a.button)")) {
    const { offsetWidth: width, offsetHeight: height } = button;
    if (width && Math.min(width, height) < 44) faults.push(`small target: ${name(button)}`);
  }
  const texts = document.createTreeWalker(document.querySelector(".game"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: holder, data } = texts.currentNode;
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    if (data.trim() && size < 12 && holder.checkVisibility()) faults.push(`small text: ${data}`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("scrolls: the page");
  return faults;
}"""


def _piece(name):
    return f'[data-piece="{name}"]'


def market(view):
    """Selectors for all that a turn is weighed by, besides one's own things."""
    names = [f"dress:{dress}" for dress in view["workshop"] if dress]
    names += [f"tile:{tile}" for tiles in view["warehouse"] for tile in tiles]
    names += [f"card:{card}" for card in view["hire"]] + ["favour"]
    for seat in range(len(view["players"])):
        names += [f"seat:{seat}", f"livres:{seat}", f"prestige:{seat}"]
    return [*map(_piece, names), '[data-testid="last-turns"]']


def faults(page, view=None):
    """What breaks the rule, for the viewer of `view`. To place a dress, the halls are wanted.

    With no view, only the sizes of targets and text are checked."""
    if view is None:
        return page.evaluate(_FAULTS, [])
    own = view["players"][view["seat"]]
    wanted = [_piece(f"{good}:{view['seat']}") for good in ("livres", "yarn", "lace")]
    wanted += [".own-silk, .kept", ".prompt, .coach"]
    if page.locator(".dock .card").count() <= 12:  # A larger supply or staff may scroll.
        wanted += [_piece(f"card:{card}") for card in own["hand"]]
    if page.locator('.game[data-tab="palace"]').count():
        assert view["step"] in ("place", "bonus") or page.locator(".lesson").count()
        spaces = page.locator('[data-move^="rent"]').evaluate_all("a => a.map(e => e.dataset.move)")
        wanted += [f'[data-move="{move}"]' for move in spaces]
    else:
        wanted += market(view)
    return page.evaluate(_FAULTS, wanted)
