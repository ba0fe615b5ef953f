"""What the page asks for first: its words, the rules, and what is on offer.

The answers never change, so the pocket edition's build writes them to files.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict

from rokoko import words as catalogues
from rokoko.bots import LEVELS, RATINGS
from rokoko.messages import Message
from rokoko.service.ports import Context
from rokoko.service.registry import use_case
from rokoko.table.names import NAME_LENGTH

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

UPLOAD_BYTES = 1024 * 1024

_AREAS = ("table", "online", "game", "coach", "sets", "club", "levels", "study", "friends")


class Limits(TypedDict):
    name: int
    upload: int
    chat: NotRequired[int]
    shortest_turn: NotRequired[int]


class HostingState(TypedDict):
    """How a server on one's own computer is open to others. A URL is given only while it works."""

    key_url: str
    wifi_url: str | None
    other_addresses: list[str]
    tunnel: Literal["closed", "connecting", "open", "failed"]
    tunnel_url: str | None
    may_close: bool
    problem: str | None


class About(TypedDict):
    """Only a server sends the optional keys."""

    version: str
    bots: list[str]
    ratings: dict[str, int]
    limits: Limits
    open_tables: NotRequired[bool]
    share_url: NotRequired[str | None]
    hosting: NotRequired[HostingState | None]
    may_move: NotRequired[bool]
    """Whether this is a guest of somebody's own computer, whose address may change."""
    push_key: NotRequired[str | None]
    friends_url: NotRequired[str | None]
    """The server that a pocket edition leads to."""


class Rules(TypedDict):
    nodes: list[Any]


@use_case
async def words(context: Context) -> dict[str, Message]:
    return messages(context.lang)


@use_case
async def rules(context: Context) -> Rules:
    return rulebook(context.lang)


def about(version: str) -> About:
    return {
        "version": version,
        "bots": list(LEVELS),
        "ratings": RATINGS,
        "limits": {"name": NAME_LENGTH, "upload": UPLOAD_BYTES},
    }


@cache
def messages(lang: str) -> dict[str, Message]:
    files = sorted((Path(catalogues.__file__).parent / "catalogue").glob("*.toml"))
    return catalogues.catalogue(lang, *(it.stem for it in files if it.stem.startswith(_AREAS)))


@cache
def rulebook(lang: str) -> Rules:
    # The pocket edition does not carry this library.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return {"nodes": _children(SyntaxTreeNode(parser.parse(catalogues.rules(lang))))}


def _children(parent: "SyntaxTreeNode") -> list[Any]:
    """Tags and text, from which the page builds elements without parsing any HTML."""
    nodes: list[Any] = []
    for node in parent.children:
        if node.type in ("inline", "link") or node.hidden:
            nodes += _children(node)
        elif node.type in ("softbreak", "hardbreak"):
            nodes.append(" ")
        elif node.type == "text":
            nodes.append(node.content)
        else:
            nodes.append({"tag": node.tag, "children": _children(node) or [node.content]})
    return nodes
