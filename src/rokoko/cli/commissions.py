"""`rokoko commissions`: list the commissions that ship."""

import json

from rokoko.career.commission import season
from rokoko.cli.common import Json, language
from rokoko.words import say


def commissions(as_json: Json = False) -> None:
    """List the commissions of the season at court."""
    lang, listed = language(), []
    for it in season():
        gold = it.gold_game()
        record = gold and gold.record(["human", *it.rivals])
        listed.append({**it.brief(lang), "chapter": it.chapter, "record": record})
        if not as_json:
            print(f"{it.chapter}  {it.id:24} {it.brief(lang)['title']}")
    print(json.dumps({"commissions": listed}) if as_json else say(lang, "career.listed"))
