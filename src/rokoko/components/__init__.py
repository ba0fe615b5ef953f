"""What is in the box: the schema of a component set, its reader, and the shipped sets."""

from rokoko.components.reader import (
    MAX_BYTES,
    SHIPPED,
    is_named,
    parse_components,
    read_components,
    report_on,
    requested_set,
    shipped,
    shown_name,
    standard,
    standard_text,
    validate_components,
)
from rokoko.components.schema import ComponentSet

__all__ = [
    "MAX_BYTES",
    "SHIPPED",
    "ComponentSet",
    "is_named",
    "parse_components",
    "read_components",
    "report_on",
    "requested_set",
    "shipped",
    "shown_name",
    "standard",
    "standard_text",
    "validate_components",
]
