"""Sets for the editor: a draft's mistakes, and files in and out."""

import base64
from contextlib import suppress

from rokoko.components import report_on_data, report_on_file
from rokoko.components.drafts import draft_of
from rokoko.components.export import exported
from rokoko.errors import InputError
from rokoko.workbench.contract import SetFile, SetReview
from rokoko.workbench.findings import worded


def review(data: object, lang: str) -> SetReview:
    report = report_on_data(data)
    return {"mistakes": worded(report.mistakes, lang), "warnings": worded(report.warnings, lang)}


def read_file(content: bytes, lang: str) -> SetFile:
    report, components = report_on_file(content), None
    with suppress(InputError):  # The report names the same mistake, with its place.
        components = draft_of(report.data).data()
    return {"components": components, "mistakes": [it.error.say(lang) for it in report.mistakes]}


def file_in_base64(data: object, ending: str, lang: str) -> str:
    return base64.b64encode(exported(draft_of(data), ending, lang)).decode()
