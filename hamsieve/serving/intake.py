"""Receives a request's body before the application sees the request."""

import io
import queue
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_MORE_THAN_ANY_LIMIT = 2**62


def _receive(environ: WSGIEnvironment, largest_body: int) -> None:
    stream = environ["wsgi.input"]
    if "HTTP_TRANSFER_ENCODING" in environ:
        body = stream.read(largest_body + 1)
        del environ["HTTP_TRANSFER_ENCODING"]
        environ["CONTENT_LENGTH"] = str(len(body) if len(body) <= largest_body else _MORE_THAN_ANY_LIMIT)
        environ["wsgi.input"] = io.BytesIO(body)
    elif 0 < (length := int(environ.get("CONTENT_LENGTH") or 0)) <= largest_body:
        environ["wsgi.input"] = io.BytesIO(stream.read(length))
    # Granian ends a body that was cut off as if it were whole. This makes Werkzeug check its length.
    environ.pop("wsgi.input_terminated", None)


def with_intake(app: WSGIApplication, largest_body: int, at_once: int) -> WSGIApplication:
    """Lets `at_once` requests into the application. One whose sender has stalled takes no place.

    A body over `largest_body` is left unread: the application refuses it or, from an admin, streams it.
    """
    # A semaphore that is written in C.
    places: queue.SimpleQueue[None] = queue.SimpleQueue()
    for _ in range(at_once):
        places.put(None)

    def intake(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _receive(environ, largest_body)
        places.get()
        try:
            return app(environ, start_response)
        finally:
            places.put(None)

    return intake
