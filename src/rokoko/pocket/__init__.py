"""The door for one device: it runs in a Web Worker, and keeps its tables in the browser.

`web/pocket/` is its other half. To offer a new call, add a function to a module in `calls/`.
"""
