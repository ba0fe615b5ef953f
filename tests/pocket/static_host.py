"""The plainest static host: no compression, no headers of its own, and a sub-path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/some/where"


class StaticHost:
    """`before(path)` may hold a request up, or refuse it with False."""

    def __init__(self, folder):
        self.folder = folder
        self.before = lambda path: True
        self.port = 0
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PATH}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # A browser that hangs up.
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        self.host = host
        super().__init__(*request, directory=host.folder)

    def do_GET(self):
        if self.path.startswith(f"{PATH}/") and self.host.before(self.path) is not False:
            self.path = self.path.removeprefix(PATH)
            super().do_GET()
        else:
            self.send_error(404)

    def log_message(self, *_):
        pass
