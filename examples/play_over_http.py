"""Plays a game at random against a bot, over HTTP, with the standard library alone.

Start `rokoko serve --no-browser`, then: python examples/play_over_http.py [http://127.0.0.1:8715]
"""

import json
import random
import sys
import time
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8715"


def call(path, body=None, token=None):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{SERVER.rstrip('/')}/api/v1{path}", data, headers)) as answer:
        return json.load(answer)


created = call("/games", {"seats": [{"name": "Ana"}, {"bot": "apprentice"}]})
game, token = f"/games/{created['id']}", created["seats"][0]["token"]

state = call(game, token=token)
while not state["is_over"]:
    if state["legal_moves"]:
        move = random.choice(state["legal_moves"])
        state = call(f"{game}/moves", {"move": move, "version": state["version"]}, token)
    else:
        time.sleep(0.05)  # The bot is thinking.
        state = call(game, token=token)

record = call(f"{game}/record", token=token)
print(f"game {created['id']} is over after {len(record['moves'])} moves")
