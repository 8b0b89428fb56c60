"""Runs the web workers and the job worker, and ends them together.

This process only supervises. It imports no part of the application, which keeps it small.
"""

import contextlib
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from functools import partial
from multiprocessing.connection import Connection
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from hamsieve.errors import Refusal
from hamsieve.serving.intake import with_intake
from hamsieve.serving.lifeline import end_with_parent, until_terminated

_spawn = multiprocessing.get_context("spawn")
# Enough that a password check or an upload does not stall a worker; more only fight over the GIL.
REQUESTS_AT_ONCE = 4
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


def _work(parent_id: int, ready: Connection | None) -> None:
    end_with_parent(parent_id)
    from hamsieve.serving.startup import run_job_worker

    try:
        run_job_worker(ready.send if ready else None)
    except Refusal as refusal:
        if ready is None:
            sys.exit(str(refusal))
        ready.send(refusal)


@contextlib.contextmanager
def _job_worker() -> Iterator[str | None]:
    """Keeps a job worker running. Gives the admin's set-up token once the blog is ready to serve."""
    receiver, sender = _spawn.Pipe(duplex=False)
    process = _spawn.Process(target=_work, args=(os.getpid(), sender))
    process.start()
    sender.close()
    stopping, restarting = threading.Event(), threading.Lock()

    def restart_when_dead() -> None:
        nonlocal process
        while not stopping.wait(0.5):
            with restarting:
                if not process.is_alive() and not stopping.is_set():
                    process = _spawn.Process(target=_work, args=(os.getpid(), None))
                    process.start()

    try:
        try:
            answer = receiver.recv()
        except EOFError as error:
            raise Refusal("The job worker ended while starting.") from error
        if isinstance(answer, Refusal):
            raise answer
        threading.Thread(target=restart_when_dead, daemon=True).start()
        yield answer
    finally:
        with restarting:
            stopping.set()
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
    with until_terminated(), _job_worker() as setup_token:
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
