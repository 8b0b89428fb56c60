"""Failures that are told to a person as they stand."""


class Refusal(Exception):
    """Something cannot be done; the message is a plain sentence that says why."""

    status = 400


class Missing(Refusal):
    status = 404


class Forbidden(Refusal):
    status = 403


class Conflict(Refusal):
    status = 409


class TooFrequent(Refusal):
    status = 429

    def __init__(self, what: str, wait_seconds: int) -> None:
        self.wait_seconds = wait_seconds
        count, unit = (wait_seconds, "second") if wait_seconds < 90 else (-(-wait_seconds // 60), "minute")
        super().__init__(f"Too many {what}. Please try again in {count} {unit}{'' if count == 1 else 's'}.")


class Unavailable(Refusal):
    status = 503
