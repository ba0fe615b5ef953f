"""The peer: a FastAPI route that commits one row through the driver itself, just as durably."""

import asyncio
import sqlite3
import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Row(BaseModel):
    move: str
    version: int


def on_sqlite(app: FastAPI, file: str) -> None:
    connection = sqlite3.connect(file, isolation_level=None)
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (move, version)"
    )

    @app.post("/")
    async def commit(row: Row) -> dict[str, bool]:
        connection.execute("INSERT INTO bare VALUES (?, ?)", (row.move, row.version))
        return {"stored": True}


def on_postgres(app: FastAPI, url: str) -> None:
    import psycopg

    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE bare (move text, version integer)")
    idle: list[psycopg.AsyncConnection] = []
    pool = asyncio.Semaphore(8)

    @app.post("/")
    async def commit(row: Row) -> dict[str, bool]:
        async with pool:
            own = (
                idle.pop() if idle else await psycopg.AsyncConnection.connect(url, autocommit=True)
            )
            await own.execute("INSERT INTO bare VALUES (%s, %s)", (row.move, row.version))
            idle.append(own)
        return {"stored": True}


if __name__ == "__main__":
    database, port = sys.argv[1:]
    bare = FastAPI()
    if database.startswith("sqlite:///"):
        on_sqlite(bare, database.removeprefix("sqlite:///"))
    else:
        on_postgres(bare, database)
    uvicorn.run(bare, host="127.0.0.1", port=int(port), log_level="warning")
