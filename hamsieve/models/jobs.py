from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from hamsieve.models.base import NEVER_REUSE_IDS, Base, now


class Job(Base):
    """Background work. Queued in SQL because rebuilding a lost Redis is itself a job."""

    __tablename__ = "jobs"
    __table_args__ = (Index("ix_jobs_kind", "kind", "id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    # "receiving" (its files), "queued", "running", "done" or "failed".
    state: Mapped[str] = mapped_column(default="queued", index=True)
    payload: Mapped[dict[str, Any]] = mapped_column(default=dict)
    result: Mapped[dict[str, Any] | None]
    progress: Mapped[float] = mapped_column(default=0.0)
    # The step under way or, after a failure, its cause.
    message: Mapped[str] = mapped_column(default="")
    attempts: Mapped[int] = mapped_column(default=0)
    leased_until: Mapped[datetime | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
    finished_at: Mapped[datetime | None]

    @property
    def is_open(self) -> bool:
        return self.state not in ("done", "failed")


class JobFile(Base):
    """A piece of an uploaded file, on its way to a job that may run on another machine."""

    __tablename__ = "job_files"

    job_id: Mapped[int] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True)
    piece: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[bytes]
