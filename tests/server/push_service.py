"""A push service on loopback, and devices that decrypt what it is sent."""

import base64
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Device:
    def __init__(self, origin, status, location):
        self.path = f"/{secrets.token_urlsafe()}"
        self.status, self.location = status, location
        self.alerts, self.headers, self.times = [], [], []
        self.refusals = []
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _encoded(point), "auth": _encoded(self._secret)}
        self.subscription = {"endpoint": origin + self.path, "keys": keys}

    def receive(self, headers, body):
        self.headers.append(headers)
        self.times.append(time.monotonic())
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret)
        self.alerts.append(json.loads(plain))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        device.receive(self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        status, retry_after = device.refusals.pop(0) if device.refusals else (device.status, None)
        self.send_response(status)
        if retry_after:
            self.send_header("Retry-After", retry_after)
        if device.location:
            self.send_header("Location", device.location)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *arguments):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.devices = {}
        self.connections = 0

    def device(self, status=201, location=None):
        device = Device(self.origin, status, location)
        self.devices[device.path] = device
        return device

    def verify_request(self, request, client_address):
        self.connections += 1
        return True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
