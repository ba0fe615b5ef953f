"""Unguessable names for games, seats and invitations. Only a token's digest is ever stored."""

import hashlib
import re
import secrets

_GAME_ID = re.compile(r"[0-9a-f]{24}")


def new_game_id() -> str:
    """It is also the spectators' link, so it is as hard to guess as a token."""
    return secrets.token_hex(12)


def is_game_id(text: str) -> bool:
    return _GAME_ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """A fast hash is enough: a token is random, so there is no list of likely ones to try."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def invitation_of(host_token: str) -> str:
    """Derived, so that a host can show it again on any device though it is not stored."""
    return digest(f"invitation {host_token}")[:24]


def rematch_of(game_id: str) -> str:
    """Derived, so that two people who ask at once make the same game."""
    return digest(f"rematch {game_id}")[:24]
