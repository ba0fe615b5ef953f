"""Every use case, sent what its signature allows and what it does not."""

import random
import secrets
import subprocess
import sys

import msgspec
import pytest

import rokoko
from rokoko.pocket.adapter import USE_CASES as IN_THE_POCKET
from rokoko.server.routes.page import USE_CASES as ON_A_SERVER
from tests.server.processes import Server
from tests.service.editions import ANA, BO, InPocket, OnServer, Refused, refusal

ODD = [None, True, -1, 0, 1, 2, 10**30, 1.5, "", "x", "\0", "x" * 30, "ñ" * 300, [], [[]], [{}] * 2]
ODD += [{}, {"a": 1}, ["x"], [ANA, BO], [{"id": "\0"}], [{"name": "\0", "total": 1}]]
ENDS_THE_VISIT = {"delete_player", "sign_out"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": "0", "moves": ["pass"]}, "got `str` - at `$.version`"),
        ({"version": 0}, "missing required field `moves`"),
        ({"version": 0, "moves": ["pass"] * 21}, "length <= 20"),
        ({"version": 0, "moves": ["pass"], "colour": 1}, "unknown field `colour`"),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused_with_its_cause(edition, fields, cause):
    ana, _ = edition.create(ANA, BO)
    with pytest.raises(Refused) as refused:
        ana.ask("play", **fields)
    assert refused.value.args[:2] == (422, "bad_request")
    assert cause in refused.value.args[2]


@pytest.mark.parametrize("name", ["juggle", "use_case", "store_new"])
def test_only_a_use_case_can_be_called(edition, name):
    assert refusal(edition.ask, name) == (404, "not_found")


def accepted(value, kind):
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True


def test_no_request_that_passes_the_checks_breaks_a_use_case(edition):
    game = rokoko.Game(players=2, seed=1)
    game.playout(1)
    seats = [edition.open(game, ANA, BO)[0], edition.create(ANA, BO)[0]]
    in_pocket, chance, answered = isinstance(edition, InPocket), random.Random(1), set()
    if not in_pocket:
        edition.ask("enrol", name="Ana", request=secrets.token_hex())
    for name, use_case in IN_THE_POCKET if in_pocket else ON_A_SERVER:
        if name in {"review", "words", "rules", *ENDS_THE_VISIT}:
            continue
        for seat in seats * 5:
            request = {
                field.name: chance.choice(odd)
                for field in msgspec.structs.fields(use_case.request)
                if field.required or chance.random() < 0.4
                if (odd := [it for it in ODD if accepted(it, field.type)])
            }
            if "id" in request and chance.random() < 0.8:
                request["id"] = seat.id
            if use_case.takes_file:
                request["file"] = chance.randbytes(20)
            try:
                edition.ask(name, token=seat.token, **request)
                answered.add(name)
            except Refused as refused:
                assert refused.args[0] < 500, (name, request)  # noqa: PT017
    assert {"state", "position", "rematch", "summaries"} <= answered


GREETING = """
from rokoko.service.ports import Context
from rokoko.service.registry import use_case

@use_case
async def greet(context: Context, name: str) -> list[str]:
    return [context.lang, name]
"""


def test_one_new_file_gives_a_use_case_its_route_its_worker_and_its_type(tmp_path):
    (tmp_path / "greeting.py").write_text(GREETING)
    added = f"import rokoko.service; rokoko.service.__path__.append({str(tmp_path)!r})\n"
    serving = sys.executable, "-c", added + "from rokoko.cli.app import main; main()"
    with Server(f"sqlite:///{tmp_path / 'games.db'}", tmp_path, serving) as server:
        assert OnServer(server).ask("greet", lang="es", name="Ana") == ["es", "Ana"]
        assert refusal(OnServer(server).ask, "greet", name=1) == (422, "bad_request")
    script = added + "from tests import contract; from tests.pocket.memory import Browser, Tab\n"
    script += "print(Tab(Browser())('greet', name='Bo'), ascii(contract.typescript()))"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.startswith("['en', 'Bo']")
    assert r"greet: {\n    request: { name: string; };\n    answer: string[];" in printed
