"""Runs the web workers, and ends them together.

This process only supervises. It imports almost nothing of the application, which keeps it small.
"""

import multiprocessing
import os
import signal
import socket
from functools import partial
from multiprocessing.connection import Connection
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from hamsieve.config import Config
from hamsieve.embedded.lease import RedisLease
from hamsieve.errors import Refusal
from hamsieve.serving.intake import with_intake
from hamsieve.serving.lifeline import end_with_parent, until_terminated

_spawn = multiprocessing.get_context("spawn")
# Comments that wait together are scored and committed together. At 4, posting was a fifth slower.
REQUESTS_AT_ONCE = 16
# Made on demand. Those beyond REQUESTS_AT_ONCE only wait, for a slow sender or for their turn.
THREADS_PER_WORKER = 64


def _bindable(host: str, port: int) -> str:
    """The host's address. Granian would share a taken port with its owner instead of failing."""
    try:
        family, kind, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.socket(family, kind) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except OSError as error:
        raise Refusal(
            f"Cannot listen on {host} port {port}: {error.strerror}. Choose another with --host or --port."
        ) from error
    return str(address[0])


def _load_web_app(parent_id: int, banner: Connection) -> WSGIApplication:
    end_with_parent(parent_id)
    from hamsieve.serving.startup import open_web_app

    app = open_web_app()
    print(os.read(banner.fileno(), 4096).decode(), end="", flush=True)
    return with_intake(app, app.config["MAX_CONTENT_LENGTH"], REQUESTS_AT_ONCE)


def _prepare(parent_id: int, supervisor: Connection) -> None:
    end_with_parent(parent_id)
    from hamsieve.serving.startup import prepare

    with until_terminated():
        try:
            supervisor.send(prepare()[1])
        except Refusal as refusal:
            supervisor.send(refusal)


def _start_embedded_redis() -> None:
    config = Config.from_environment()
    config.make_home()
    if config.redis_url is None:
        # The lease lasts as long as this process, however workers come and go.
        RedisLease(config.home).ensure_running()


def _setup_token_once_prepared() -> str | None:
    """Migrates and trains in a process of its own, which takes the memory for that with it."""
    receiver, sender = _spawn.Pipe(duplex=False)
    process = _spawn.Process(target=_prepare, args=(os.getpid(), sender))
    process.start()
    sender.close()
    try:
        answer: str | Refusal | None = receiver.recv()
        if isinstance(answer, Refusal):
            raise answer
        return answer
    except EOFError as error:
        raise Refusal("Hamsieve was cut off while starting. The machine may be short of memory.") from error
    finally:
        process.terminate()
        process.join(10)
        process.kill()


def _banner(host: str, port: int, setup_token: str | None) -> Connection:
    """A pipe for the first web worker that is ready to print, so that the links work once they show."""
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"
    text = f"Hamsieve is serving at {url}/\n"
    if setup_token:
        text += f"Create the admin account with this one-time link: {url}/setup/{setup_token}\n"
    receiver, sender = _spawn.Pipe(duplex=False)
    with sender:
        os.write(sender.fileno(), text.encode())
    return receiver


def serve(host: str, port: int, workers: int) -> None:
    address = _bindable(host, port)
    with until_terminated():
        _start_embedded_redis()
        setup_token = _setup_token_once_prepared()
        server = Granian(
            "hamsieve",
            # Asked again, since training may have taken a while.
            address=_bindable(address, port),
            port=port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=workers,
            blocking_threads=THREADS_PER_WORKER,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
            log_level=LogLevels.error,
        )
        # Granian would take a closed terminal for an order to reload, and serve on unseen.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))
        loader = partial(_load_web_app, os.getpid(), _banner(host, port, setup_token))
        server.serve(target_loader=loader, wrap_loader=False)
