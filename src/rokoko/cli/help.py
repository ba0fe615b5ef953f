"""`--help` and Typer's own messages in the user's language.

A command's help is its docstring and each parameter's `help`, in English. The catalogue's
`help.COMMAND.about` and `help.COMMAND.PARAMETER` replace them, where they exist.
"""

from typing import Any

from rokoko.cli.common import language
from rokoko.words import catalogue


def translate_help(command: Any, key: str = "help") -> None:
    words = catalogue(language())
    command.help = words.get(f"{key}.about", command.help)
    for parameter in command.params:
        parameter.help = words.get(f"{key}.{parameter.name}", parameter.help)
        if parameter.param_type_name == "argument":
            # Typer would add its Python type, such as <list[str]>.
            parameter.display_type = lambda context: None
    in_english = command.get_help
    command.get_help = lambda context: in_our_language(in_english(context))
    for name, subcommand in getattr(command, "commands", {}).items():
        translate_help(subcommand, f"{key}.{name}")


def in_our_language(text: str) -> str:
    """Typer speaks only English, so its phrases are looked up by their English words."""
    ours = catalogue(language(), "cli")
    for key, english in catalogue("en", "cli").items():
        if key.startswith("cli.typer."):
            text = text.replace(str(english), str(ours[key]))
    return text
