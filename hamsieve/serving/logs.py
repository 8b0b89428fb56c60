"""One line for each event, on standard error."""

import logging


def start_logging(level: int = logging.INFO) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)-7s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    # Only our own: libraries log addresses, which may hold secrets, at lower levels.
    logging.getLogger("hamsieve").setLevel(level)
