"""The examples of the pages on moving in and on backup."""

import gzip
import shlex

from tests.moving.exports import disqus, dq_post, dq_thread, isso, wp_comment, wp_item, wxr
from tests.support.manual import examples
from tests.support.traffic import query


def run_example(page, installation, install):
    """Each line's output. A line may start with settings of its own."""
    outputs = []
    for line in examples(page, "sh")[0].splitlines():
        own, _, arguments = line.partition("hamsieve ")
        settings = installation.settings | dict(setting.split("=") for setting in own.split())
        outputs.append(install(**settings).run(*shlex.split(arguments)).stdout)
    return outputs


def test_the_moving_in_example_runs_on_a_new_blog_with_no_server(install, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    comments = wp_comment(1), wp_comment(2, approved=0), wp_comment(3, type="pingback")
    (tmp_path / "wordpress.xml").write_bytes(wxr(wp_item(7, *comments)))
    thread = disqus(dq_thread(1, "https://old.example/2015/03/tides/"), dq_post(1, 1, at="11:00:00"))
    (tmp_path / "disqus.xml.gz").write_bytes(gzip.compress(thread))
    isso(tmp_path / "comments.db", [("/2015/03/tides/", "Tides")], [{"mode": 2}])
    installation = install()
    dry, real, *_ = run_example("moving-in.md", installation, install)
    assert real == examples("moving-in.md", "text")[0]
    assert dry.startswith(real)
    status = installation.status()
    assert (status["posts"], status["lessons"]["ham"], status["retraining"]) == (2, 2, False)
    assert len(query(installation, "SELECT id FROM comments WHERE status = 'held' AND score >= 0")) == 2


def test_the_backup_example_runs(blog, moderator, command, install, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    moderator.decide("spam", blog.comment())
    run_example("backup.md", command, install)
    assert install(HAMSIEVE_HOME="copy", DATABASE_URL="").status()["comments"] == blog.counts()
    other = install()
    other.run("train", "lessons")
    assert other.status()["lessons"] == {"spam": 1, "ham": 0}
