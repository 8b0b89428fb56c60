"""When a digest of held comments is due, and the job that sends it.

An address that a digest does not reach is noted in `Site.notice_failures`. It is tried again by
itself, with a digest of the whole queue, so it misses nothing and the others get nothing twice.
"""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, select, update

from hamsieve import jobs
from hamsieve.blog.editing import EDIT_WINDOW
from hamsieve.database import in_steps, writing
from hamsieve.errors import Refusal, Unavailable
from hamsieve.models import Comment, Job, Site, Status, db, now
from hamsieve.moderation import delivery, digest, queue

# So that a burst of comments makes one digest.
GATHERING = timedelta(seconds=30)
# Near-certain spam alone is not worth more than this.
SPAM_ONLY_INTERVAL = timedelta(days=1)
LONGEST_WAIT_MINUTES = 60
_MARKED_PER_STEP = 1000


def _is_news(site: Site) -> ColumnElement[bool]:
    if site.noticed_at is None:
        return queue.IS_HELD & ~Comment.noticed
    # An edit can make a comment news again, and a digest may take minutes. The concatenation has the
    # planner read recent comments by date, and not the whole queue by status.
    recent = Comment.created_at >= site.noticed_at - 2 * EDIT_WINDOW
    return recent & (Comment.status + "" == Status.HELD.value) & ~Comment.noticed


def _news_is_due(site: Site) -> bool:
    quiet_for = now() - site.noticed_at if site.noticed_at else timedelta.max
    if quiet_for < timedelta(minutes=site.notice_minutes):
        return False
    gathered = select(Comment.id).where(_is_news(site), Comment.created_at <= now() - GATHERING)
    if quiet_for < SPAM_ONLY_INTERVAL:
        gathered = gathered.where(digest.is_doubtful(site))
    return db.session.scalar(gathered.limit(1)) is not None


def _due_addresses(site: Site) -> list[str]:
    failing = site.notice_failures
    retries = [address for address, failure in failing.items() if failure["retry_at"] <= now().isoformat()]
    working = [address for address in site.notice_urls.splitlines() if address not in failing]
    return retries + (working if working and _news_is_due(site) else [])


def request_when_due() -> None:
    """The chore."""
    last = jobs.latest("notice")
    # A fault of the job's own, which notes no failure, must not bring it back every few seconds.
    if last and (last.is_open or (last.state == "failed" and now() - last.created_at < timedelta(minutes=1))):
        return
    if _due_addresses(Site.current()):
        jobs.request("notice")


def request_test() -> Job:
    if not Site.current().notice_urls:
        raise Refusal("Give an address for notices first.")
    return jobs.enqueue("notice", {"test": True})


def set_addresses(site: Site, typed: str) -> None:
    addresses = delivery.checked_addresses(typed)
    # An address put in the place of a failing one is owed what that one missed.
    unknown = [address for address in addresses if address not in site.notice_urls.splitlines()]
    kept = {address: failure for address, failure in site.notice_failures.items() if address in addresses}
    if len(kept) < len(site.notice_failures):
        kept |= dict.fromkeys(unknown, _owed())
    site.notice_urls, site.notice_failures = "\n".join(addresses), kept


def _owed(cause: str | None = None, tries: int = 0) -> dict[str, Any]:
    wait = timedelta(minutes=min(2 ** (tries - 1), LONGEST_WAIT_MINUTES) if tries else 0)
    return {"cause": cause, "tries": tries, "retry_at": (now() + wait).isoformat()}


def failures(site: Site) -> list[tuple[int, str, datetime]]:
    """For each failing address: its line in the settings, the cause, and when it is tried again."""
    return [
        (number, failure["cause"], datetime.fromisoformat(failure["retry_at"]))
        for number, address in enumerate(site.notice_urls.splitlines(), 1)
        if (failure := site.notice_failures.get(address)) and failure["cause"]
    ]


def _note(address: str, cause: str | None) -> None:
    with writing():
        site = Site.current()
        noted = dict(site.notice_failures)
        tries = noted.pop(address, {}).get("tries", 0)
        if cause and address in site.notice_urls.splitlines():
            noted[address] = _owed(cause, tries + 1)
        site.notice_failures = noted


def _send_test(site: Site) -> dict[str, Any]:
    addresses, test = site.notice_urls.splitlines(), digest.as_test(site)
    # No connection is held while a server hangs.
    db.session.close()
    causes = {address: delivery.deliver(address, test) for address in addresses}
    with writing():
        site = Site.current()
        site.notice_failures = {
            address: failure if causes.get(address, "not tried") else _owed()
            for address, failure in site.notice_failures.items()
        }
    return {"causes": list(causes.values())}


def _mark_noticed(comment_ids: list[int]) -> None:
    for step in in_steps(comment_ids, _MARKED_PER_STEP):
        told = Comment.id.in_(step)
        with writing(alone=False):
            db.session.connection().execute(update(Comment).where(told).values(noticed=True))
    with writing():
        Site.current().noticed_at = now()


def send_digest(job: Job, progress: jobs.Progress) -> dict[str, Any]:
    progress(0.1, "Sending")
    site = Site.current()
    if job.payload.get("test"):
        return _send_test(site)
    due, failing = _due_addresses(site), site.notice_failures
    working = [address for address in site.notice_urls.splitlines() if address not in failing]
    news = list(db.session.scalars(select(Comment.id).where(_is_news(site))))
    # What arrives from here on waits for the next digest.
    of_news = digest.of_held(site, _is_news(site), Comment.id <= max(news, default=0))
    of_queue = digest.of_held(site) if failing else None
    db.session.close()
    failed = 0
    for address in due:
        owed = of_queue if address in failing else of_news
        cause = delivery.deliver(address, owed) if owed else None
        failed += bool(cause)
        _note(address, cause)
    if news and due and set(working) <= set(due):
        _mark_noticed(news)
    if failed:
        raise Unavailable(f"A notice did not reach {failed} of {len(due)} addresses. Settings shows why.")
    return {"addresses": len(due)}
