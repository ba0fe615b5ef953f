"""The parts of one running server, started and stopped together."""

import hmac
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from sqlalchemy import Engine

from rokoko.server.club import Club
from rokoko.server.limits import TokenBucket
from rokoko.server.live.hub import Hub
from rokoko.server.live.push import Pusher
from rokoko.server.repository import Repository
from rokoko.server.settings import Settings
from rokoko.server.store.database import parse_url
from rokoko.server.store.store import Store
from rokoko.server.thinking.reviews import Reviews
from rokoko.server.thinking.runner import Runner
from rokoko.server.thinking.workers import Workers

_LEAGUE_SWEEP_SECONDS = 2.0


class Services:
    def __init__(self, settings: Settings, engine: Engine) -> None:
        self.settings = settings
        self.store = Store(engine)
        self.tables = Repository(self.store, settings.idle_seconds)
        self.club = Club(self.store, self.tables)
        self.hub = Hub(settings, self.store, self.tables)
        self.runner = Runner(settings, self.store, self.tables)
        self.reviews = Reviews(settings, self.tables, self.store.tasks)
        self.pusher = Pusher(settings, self.store, self.tables, self.hub.presence)
        self.hint_workers = Workers(max(1, settings.bot_workers // 2), niceness=0)
        self.file_workers = Workers(1, niceness=10)
        """For heavy work that is no game's next move, such as reading an upload."""
        self.new_games = TokenBucket(settings.games_per_address, 600, "too_many_games")
        self.uploads = TokenBucket(settings.uploads_per_address, 600, "too_many_uploads")
        self.new_players = TokenBucket(settings.players_per_address, 600, "too_many_players")
        self.club_changes = TokenBucket(settings.club_changes_per_address, 600, "too_many_changes")
        self.listings = TokenBucket(settings.listings_per_address, 600, "too_many_listings")
        self.exports = TokenBucket(3, 600, "too_many_exports")
        self.memory_kilobytes = TokenBucket(100 * 1024, 600, "too_much_to_keep")
        self.chat_lines = TokenBucket(settings.chat_per_minute, 60, "too_much_chat")
        self.guesses = TokenBucket(settings.guesses_per_address, 600, "too_many_guesses")
        self.hints = TokenBucket(settings.hints_per_minute, 60, "too_many_hints")
        self._salt = secrets.token_bytes()

    def client(self, address: str) -> str:
        """Returns a salted hash that tells clients apart, so that their addresses are not kept."""
        return hmac.digest(self._salt, address.encode(), "sha256").hex()[:12]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            others = self.hint_workers, self.reviews.workers, self.file_workers
            for workers in (*self.runner.lanes, *others):
                stack.callback(workers.close)
            stack.callback(self.pusher.sender.close)
            stack.push_async_callback(self.store.aclose)
            await self.pusher.sender.start(self.store)
            # Cookies take no notice of ports, and two servers on one computer must not share one.
            self.cookie = f"rokoko-{await self.store.key('cookie', secrets.token_hex(4))}"
            if self.store.is_shared:
                from rokoko.server.store.listener import keep_listening

                url = parse_url(self.settings.listen_db or self.settings.db)
                listening = keep_listening(self.store, url, self.hub.hear, self.hub.catch_up)
                self.store.tasks.start(listening)
                self.store.tasks.start(self.hub.presence.keep_announcing())
            self.runner.start()
            self.store.tasks.repeat(self.club.open_waiting_tables, _LEAGUE_SWEEP_SECONDS)
            yield
