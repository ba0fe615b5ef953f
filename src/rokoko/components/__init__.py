"""What is in the box: the schema of a component set, its reader, and the standard set."""

from rokoko.components.reader import (
    MAX_BYTES,
    parse_components,
    read_components,
    standard,
    standard_text,
    validate_components,
)
from rokoko.components.schema import ComponentSet

__all__ = [
    "MAX_BYTES",
    "ComponentSet",
    "parse_components",
    "read_components",
    "standard",
    "standard_text",
    "validate_components",
]
