// Asking before something that cannot be undone.

import { h } from "../page/dom.js";
import { say } from "../page/words.js";
import { button, buttons, primary } from "./controls.js";
import { openDialog } from "./dialogs.js";

/** Says what will be lost, and offers the way back first.
 * @param {string} action @param {Child} warning @param {() => unknown} act
 * @param {string} [back] the label of the way back */
export function confirm(action, warning, act, back = say("club.cancel")) {
  openDialog("menu", ({ close }) => {
    const onclick = () => {
      close();
      act();
    };
    const choices = buttons(primary(back, close), button(action, onclick));
    return { title: action, body: [h("p", warning), choices] };
  });
}
