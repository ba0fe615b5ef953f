"""A component set as an .xlsx workbook: its layout, and writing and reading it."""
