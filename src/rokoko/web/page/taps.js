// The second half of a double tap must not fall on whatever the first half brought under the finger.

export const DOUBLE_TAP_MS = 500;

/** @param {number} x @param {number} y */
const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest("button, a, label, select");

/** An element may be kept for another job, so it is known by what it does and says.
 * @param {Element | null | undefined} control */
const meaning = (control) => `${control?.getAttribute("data-move")} ${control?.textContent}`;

/** Such a control lets taps through for a moment. A script that clicks sees that, and waits. */
export function watchForDoubleTaps() {
  let timer = 0;
  let check = () => {};
  const changes = new MutationObserver(() => check());
  function settle() {
    changes.disconnect();
    for (const control of document.querySelectorAll("[data-new]"))
      control.removeAttribute("data-new");
  }
  /** @param {MouseEvent} click */
  function clicked({ detail, clientX: x, clientY: y }) {
    // By keyboard.
    if (!detail) return;
    const tapped = controlAt(x, y);
    const meant = meaning(tapped);
    check = () => {
      const control = controlAt(x, y);
      if (control !== tapped || meaning(control) !== meant) control?.setAttribute("data-new", "");
    };
    changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    clearTimeout(timer);
    timer = setTimeout(settle, DOUBLE_TAP_MS);
  }
  addEventListener("click", clicked, true);
}
