"""`rokoko commissions`: list the commissions that ship."""

import json

from rokoko.career.commission import season
from rokoko.cli.common import Json, language
from rokoko.errors import InputError, raising
from rokoko.words import say


def commissions(as_json: Json = False) -> None:
    """List the commissions of the season at court."""
    lang, listed = language(), []
    for it in season():
        with raising(InputError, f"{it.id}.toml"):  # Its set and position are read only now.
            gold = it.gold_game()
        listed.append({**it.brief(lang), "record": gold and gold.record(["human", *it.rivals])})
        if not as_json:
            print(f"{it.chapter}  {it.id:24} {it.brief(lang)['title']}")
    print(json.dumps({"commissions": listed}) if as_json else say(lang, "career.listed"))
