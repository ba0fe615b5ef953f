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
  return h(
    "ol.primer",
    Object.entries(pictures).map(([step, picture]) =>
      h(
        "li",
        h("span.picture", picture),
        h("p", h("b", t(`primer_${step}`)), t(`primer_${step}_text`)),
      ),
    ),
  );
}
