"""Lets one thread do the work of all that are waiting, so that they share a commit."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(eq=False)
class Ticket(Generic[Item, Result]):
    item: Item
    outcome: Result | Exception | None = None


class Batcher(Generic[Item, Result]):
    """Nothing waits for a batch to fill: a batch is whatever arrived during the one before.

    `work` gives each ticket an outcome. If it raises, that is the outcome of those still without one.
    """

    def __init__(self, work: Callable[[Sequence[Ticket[Item, Result]]], None]) -> None:
        self._work = work
        self._waiting: deque[Ticket[Item, Result]] = deque()
        self._turn = threading.Lock()

    def run(self, item: Item) -> Result:
        ticket: Ticket[Item, Result] = Ticket(item)
        self._waiting.append(ticket)
        with self._turn:
            if ticket.outcome is None:
                self._work_on([self._waiting.popleft() for _ in range(len(self._waiting))])
        if isinstance(ticket.outcome, Exception):
            raise ticket.outcome
        assert ticket.outcome is not None
        return ticket.outcome

    def _work_on(self, tickets: Sequence[Ticket[Item, Result]]) -> None:
        try:
            self._work(tickets)
        except Exception as error:
            for ticket in tickets:
                if ticket.outcome is None:
                    ticket.outcome = error
