"""What the job worker does: the kinds of job, and the chores that it repeats.

Both are named as "module:function", so that a process imports only what it comes to run.
A job takes its `Job` and a `jobs.Progress`, and returns its result or None. It may be run again
after a crash. A chore takes nothing and must be quick.
"""

JOBS = {
    "retrain": "hamsieve.training.retrain:run",
    "rescore": "hamsieve.moderation.rescoring:rescore_queue",
    "score-waiting": "hamsieve.moderation.rescoring:score_waiting",
    "teach-files": "hamsieve.training.uploads:run",
    "import": "hamsieve.importers.job:run",
    "notice": "hamsieve.moderation.notices:send_digest",
    "rebuild-classifiers": "hamsieve.training.named_classifiers:rebuild_all",
    "erase-traces": "hamsieve.moderation.traces:scrub_database",
}

# Seconds between runs.
CHORES = {
    "hamsieve.serving.chores:mend_model": 1,
    "hamsieve.serving.chores:retrain_nightly": 60,
    "hamsieve.serving.chores:drop_old_jobs": 3600,
    "hamsieve.blog.comments:expire_submission_keys": 10,
    "hamsieve.job_files:drop_expired": 60,
    "hamsieve.moderation.notices:request_when_due": 5,
    "hamsieve.moderation.traces:finish_erasure": 0.5,
}
