"""Receives a request's body before the application sees the request."""

import io
import queue
import tempfile
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

LARGEST_CHUNKED_BODY = 16 * 1024 * 1024
_MORE_THAN_ANY_LIMIT = 2**62


def _receive(environ: WSGIEnvironment, largest_body: int) -> None:
    stream = environ["wsgi.input"]
    if "HTTP_TRANSFER_ENCODING" in environ:
        # Given a length, since Werkzeug would cut a chunked form short at its limit instead of refusing it.
        del environ["HTTP_TRANSFER_ENCODING"]
        environ["wsgi.input"] = body = tempfile.SpooledTemporaryFile(largest_body)  # noqa: SIM115
        while (piece := stream.read(65536)) and body.tell() < LARGEST_CHUNKED_BODY:
            body.write(piece)
        environ["CONTENT_LENGTH"] = str(_MORE_THAN_ANY_LIMIT if piece else body.tell())
        body.seek(0)
    elif 0 < (length := int(environ.get("CONTENT_LENGTH") or 0)) <= largest_body:
        environ["wsgi.input"] = io.BytesIO(stream.read(length))
    # Granian ends a body that was cut off as if it were whole. This makes Werkzeug check its length.
    environ.pop("wsgi.input_terminated", None)


def with_intake(app: WSGIApplication, largest_body: int, at_once: int) -> WSGIApplication:
    """Lets `at_once` requests into the application. One whose sender has stalled takes no place.

    A body over `largest_body` is left unread, for the application to refuse or to stream.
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
