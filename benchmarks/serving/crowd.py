"""The processor time of joining and of a move, with 50 spectators and with 500."""

import asyncio

import aiohttp
import msgspec
import psutil

from benchmarks.serving.rig import Rig, answer, bearer, client

CROWDS = (50, 500)
MOVES = 30


async def reach(socket: aiohttp.ClientWebSocketResponse, at: int) -> None:
    while msgspec.json.decode(await socket.receive_str()).get("state", {}).get("at", -1) < at:
        pass


async def measure(rig: Rig) -> None:
    with rig.server(spectators=max(CROWDS)) as server:
        process = psutil.Process(server.process.pid)

        def worked() -> float:
            return 1000 * sum(process.cpu_times()[:2])

        for crowd in map(rig.scaled, CROWDS):
            async with client() as http:
                seats = [{"name": "Ana"}, {"name": "Bo"}]
                made = await answer(http.post(f"{server.url}/api/v1/games", json={"seats": seats}))
                game, began, sockets = f"{server.url}/api/v1/games/{made['id']}", worked(), []
                for _ in range(crowd):
                    sockets.append(await http.ws_connect(f"{game.replace('/v1/', '/web/')}/live"))
                    await sockets[-1].send_json({"type": "watch"})
                    await reach(sockets[-1], 0)
                await asyncio.sleep(1.5)
                joined = worked()
                for at in range(1, MOVES + 1):
                    mover = (await answer(http.get(game)))["view"]["to_move"][0]
                    headers = bearer(made["seats"][mover]["token"])
                    state = await answer(http.get(game, headers=headers))
                    move = {"move": state["legal_moves"][0], "version": state["version"]}
                    await answer(http.post(f"{game}/moves", json=move, headers=headers))
                    await asyncio.gather(*(reach(socket, at) for socket in sockets))
                print(
                    f"  {crowd} spectators: {(joined - began) / crowd:.1f} ms for each to join,"
                    f" {(worked() - joined) / MOVES:.1f} ms a move"
                )
