"""How a process of a running blog comes to its end."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator


def end_with_parent(parent_id: int) -> None:
    """Ties this process to its parent, so that `kill -9` of the parent leaves nothing behind."""

    def watch() -> None:
        while os.getppid() == parent_id:
            time.sleep(0.1)
        os._exit(1)

    # Ctrl-C reaches the whole group. The parent answers it, and stops its children in order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, name="lifeline", daemon=True).start()


@contextlib.contextmanager
def until_terminated() -> Iterator[None]:
    """SIGTERM leaves the block in good order. A later one does not cut the cleaning up short."""

    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        sys.exit()

    signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
