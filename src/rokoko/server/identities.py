"""Which player a request comes from: by a program's header, or by the page's cookie.

Another site cannot act with the cookie: it is SameSite, and the guard refuses a foreign Origin.
"""

import secrets

from sqlalchemy import Connection
from starlette.requests import HTTPConnection
from starlette.responses import Response

from rokoko.club.players import device_label, plain_code
from rokoko.server.limits import TokenBucket, address_of
from rokoko.server.refusals import Refusal
from rokoko.server.settings import Settings
from rokoko.server.store import players
from rokoko.server.store.store import Store
from rokoko.table import tokens
from rokoko.table.tokens import ME, Credential, PlayerId, digest

HEADER = "rokoko-player"

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.


class Identities:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._store = store
        self._guesses = TokenBucket(settings.guesses_per_address, 600, "too_many_guesses")
        self._public_url = settings.public_url
        self._cookie = ""

    async def start(self) -> None:
        # Cookies take no notice of ports, and two servers on one computer must not share one.
        self._cookie = f"rokoko-{await self._store.key('cookie', secrets.token_hex(4))}"

    def key_of(self, request: HTTPConnection) -> str | None:
        """Returns the digest of the device key in the request's header or cookie."""
        key = request.headers.get(HEADER, request.cookies.get(self._cookie))
        return None if key is None else digest(key.strip())

    async def player_of(self, request: HTTPConnection) -> str | None:
        """A wrong header is refused. A cookie that was signed out is as good as none."""
        if (key := self.key_of(request)) is None:
            return None
        player = await self._store.query(players.owner, key)
        if player is None and HEADER in request.headers:
            self._guesses.spend(address_of(request.scope))
            raise Refusal(
                401, "signed_out" if await self.was_signed_out(request) else "wrong_player"
            )
        return player

    async def was_signed_out(self, request: HTTPConnection) -> bool:
        key = self.key_of(request)
        return key is not None and await self._store.is_revoked(key)

    async def credential(self, request: HTTPConnection, token: str) -> Credential:
        """Returns the token, or the request's player if the token is `ME` or has been revoked."""
        if token != ME and not await self._store.is_revoked(digest(token)):
            return token
        if (player := await self.player_of(request)) is None:
            signed_out = token != ME or await self.was_signed_out(request)
            raise Refusal(401, "signed_out" if signed_out else "no_player")
        return PlayerId(player)

    async def enrol(
        self, request: HTTPConnection, name: str, secret: str | None
    ) -> tuple[str, str]:
        """Returns a new player's id and device key. The same `secret` gives the same ones."""
        secret = secret or tokens.new_secret()
        player, key = tokens.derive("player", secret), digest(f"device {secret}")

        def work(connection: Connection) -> None:
            if players.add(connection, player, name):
                players.add_device(connection, player, digest(key), _label(request))

        if await self._store.is_revoked(digest(key)):
            raise Refusal(401, "signed_out")
        await self._store.write(work)
        return player, key

    async def sign_in(self, request: HTTPConnection, typed: str, secret: str) -> tuple[str, str]:
        """The player whose link or recovery code that is, and a key for this device."""
        code, old = digest(plain_code(typed)), self.key_of(request) or ""
        key = digest(f"device {code} {secret}")

        def work(connection: Connection) -> str | None:
            # On a retry after a lost answer, the code is already spent but this key is known.
            if player := players.owner(connection, digest(key)):
                return player
            if player := players.redeem(connection, code):
                if players.owner(connection, old) == player:
                    players.remove_key(connection, old)
                else:
                    players.sign_out(connection, old)
                players.add_device(connection, player, digest(key), _label(request))
            return player

        self._guesses.spend(address_of(request.scope))
        if await self._store.is_revoked(digest(key)):
            raise Refusal(401, "signed_out")
        if (player := await self._store.write(work)) is None:
            raise Refusal(401, "wrong_code")
        return player, key

    async def redeem(self, request: HTTPConnection, typed: str) -> str:
        """The player whose link or recovery code that is."""
        self._guesses.spend(address_of(request.scope))
        code = digest(plain_code(typed))
        if (player := await self._store.write(players.redeem, code)) is None:
            raise Refusal(401, "wrong_code")
        return player

    def set_cookie(self, request: HTTPConnection, response: Response, key: str = "") -> None:
        """With no key, it renews the one that came."""
        response.set_cookie(
            self._cookie,
            key or request.cookies.get(self._cookie, ""),
            max_age=_COOKIE_SECONDS,
            secure=self._is_https(request),
            httponly=True,
            samesite="strict",
        )

    def _is_https(self, request: HTTPConnection) -> bool:
        """A proxy may hide the scheme and rewrite Host, but the browser's Origin is true. It is
        plain HTTP where a server with a public address is also reached in its own network."""
        origin = request.headers.get("origin") or self._public_url or ""
        return request.scope["scheme"] == "https" or origin.startswith("https:")


def _label(request: HTTPConnection) -> str:
    return device_label(request.headers.get("user-agent", ""))
