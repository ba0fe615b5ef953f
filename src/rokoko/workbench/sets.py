"""Sets for the editor: the shipped ones, a draft's mistakes, and files in and out."""

import base64
from typing import Any

from rokoko.components import SHIPPED, shipped, validate_components
from rokoko.components.export import ENDINGS, exported
from rokoko.components.fields import word_among
from rokoko.components.reader import report_on_data, report_on_file
from rokoko.components.validation import Finding
from rokoko.errors import InputError


def shipped_set(args: dict[str, Any], lang: str) -> object:
    return {"components": shipped(word_among(args.get("name"), SHIPPED)).data()}


def review(args: dict[str, Any], lang: str) -> object:
    """Each finding has its `path` in the data, and a `text` that leaves the place out."""

    def told(finding: Finding) -> object:
        return {"path": finding.path, "text": InputError(finding.error.reason).say(lang)}

    report = report_on_data(args.get("components"))
    return {"mistakes": [*map(told, report.mistakes)], "warnings": [*map(told, report.warnings)]}


def read_set(content: bytes, lang: str) -> object:
    """The `components` in a file of either kind; or null, and all its `mistakes`."""
    box, mistakes, _ = report_on_file(content)
    return {"components": box and box.data(), "mistakes": [it.error.say(lang) for it in mistakes]}


def export(args: dict[str, Any], lang: str) -> object:
    box, ending = validate_components(args.get("components")), args.get("ending")
    return {"base64": base64.b64encode(exported(box, word_among(ending, ENDINGS), lang)).decode()}
