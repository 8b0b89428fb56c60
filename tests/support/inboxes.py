"""Servers on loopback that receive notices."""

import contextlib
import email
import email.policy
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from aiosmtpd.controller import Controller

from tests.support.servers import free_port


class MailServer:
    """Until it is started, its port refuses connections."""

    def __init__(self):
        self.port, self.mails, self._controller = free_port(), [], None
        self.address = f"mailto://127.0.0.1:{self.port}?from=blog@blog.example&to=owner@blog.example"

    async def handle_DATA(self, _server, _session, envelope):
        self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def start(self):
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=60)
        self._controller.start()
        return self

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def texts(self):
        return [mail.get_content() for mail in self.mails]


@contextlib.contextmanager
def webhook(status=200):
    """Gives its host and port, and the bodies that it is sent."""
    bodies = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", bodies
        server.shutdown()
