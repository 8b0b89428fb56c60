"""The job that imports a file uploaded on the admin page."""

from typing import Any

from hamsieve import job_files
from hamsieve.importers.loader import import_export
from hamsieve.jobs import Progress
from hamsieve.models import Job


def run(job: Job, progress: Progress) -> dict[str, Any]:
    with job_files.unpacked(job) as (path,):
        return import_export(path, progress, dry_run=job.payload["dry_run"])
