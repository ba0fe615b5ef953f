// The whole game in four pictures, for someone who has never played.

import { art, bale, figure } from "../art/art.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";

export function primer() {
  const pictures = {
    staff: [art("master", "cameo")],
    silk: [bale("red"), bale("yellow"), art("lace"), art("yarn")],
    sew: [figure({ id: "a", colour: "red", prestige: 4 })],
    ball: [art("prestige", "cameo")],
  };
  const steps = Object.entries(pictures).map(([step, picture]) => {
    const words = h("p", h("b", t(`primer_${step}`)), t(`primer_${step}_text`));
    return h("li.inline", h("span.picture", picture), words);
  });
  return h("ol.primer", steps);
}
