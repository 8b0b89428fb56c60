"""Ties a child process to its parent, so that `kill -9` of the parent leaves nothing behind."""

import os
import threading
import time


def end_with_parent(parent_id: int) -> None:
    def watch() -> None:
        while os.getppid() == parent_id:
            time.sleep(0.1)
        os._exit(1)

    threading.Thread(target=watch, name="lifeline", daemon=True).start()
