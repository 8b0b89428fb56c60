import io
import json
import stat
import threading
import zipfile

import pytest
import requests
from PIL import Image

from classifier.corpus import read_comments
from hamsieve.backup import saving, tables
from hamsieve.models import Base, db
from hamsieve.training.files import STARTER_FILES
from tests.moving.exports import wp_comment, wp_item, wxr
from tests.support.blog import REAL, Blog, spam

PAGES = ("/", "/posts/welcome", "/posts/tides", "/posts/photo", "/feed.xml", "/2015/03/tides/")
PROBES = ("zorbex deals", REAL, spam("two"))


@pytest.fixture
def archive(blog, tmp_path):
    """A quick backup of the blog as it now stands."""

    def save(name="blog.zip"):
        with blog.app.app_context():
            saving.save(tmp_path / name, lambda share, step: None)
        return tmp_path / name

    return save


def repacked(path, change):
    with zipfile.ZipFile(path) as packed:
        members = {name: packed.read(name) for name in packed.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest, members)
    with zipfile.ZipFile(path.with_name("changed.zip"), "w") as packed:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            packed.writestr(name, content)
    return path.with_name("changed.zip")


def everything(blog):
    """Every row, but for what a restore makes afresh."""
    fresh = {"revision", "blog_id", "generation", "previous_generation", "score", "clues"}
    with blog.app.app_context():
        return {
            table.name: [
                {name: value for name, value in row._asdict().items() if name not in fresh}
                for rows in tables.read(db.session.connection(), table)
                for row in rows
            ]
            for table in tables.backed_up(Base.metadata)
            if table.name not in ("generations", "lesson_changes", "api_keys")
        }


def test_a_backup_restores_to_the_same_pages_and_scores_and_back(
    blog, mover, admin, command, install, tmp_path
):
    """With PostgreSQL under test, it goes from there to SQLite and back."""
    mover.bring(wxr(wp_item(7, wp_comment(1), wp_comment(2, "谢谢 👍🏽\u2028", parent=1))))
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")
    admin.post("/admin/posts/new", {"do": "image", "image": (io.BytesIO(picture.getvalue()), "a.png")})
    admin.write_post("Photo", tags="sea")
    admin.undo(admin.decide("delete", blog.comment()))
    admin.decide("spam", blog.comment("cheap zorbex deals"))
    blog.comment(spam())
    blog.retrain()
    blog.retrain()

    source = command
    for number, target in enumerate((install(DATABASE_URL=""), install())):
        target.settings["REDIS_URL"] = blog.settings["REDIS_URL"]
        source.run("backup", tmp_path / f"{number}.zip")
        target.run("restore", tmp_path / f"{number}.zip")
        copy, source = Blog(target.settings), target
        copy.key = blog.key
        assert everything(copy) == everything(blog)
        assert len(everything(copy)["uploads"]) == 1
        for path in PAGES:
            assert copy.reader().get(path).text == blog.reader().get(path).text
        assert [copy.score(text) for text in PROBES] == [blog.score(text) for text in PROBES]
        copy.close()
    assert stat.S_IMODE((tmp_path / "0.zip").stat().st_mode) == 0o600

    copy = Blog(source.settings)
    assert copy.comment() == blog.comment()
    assert "zorbex" in copy.staff("second", "admin").get("/moderate?tab=spam&q=zorbex").text
    copy.close()


def test_a_backup_shows_one_instant_though_readers_post_meanwhile(blog, tmp_path):
    def post_meanwhile(share, step):
        poster = threading.Thread(target=blog.comment, args=(f"{REAL} {share}",))
        poster.start()
        poster.join()

    blog.comment()
    with blog.app.app_context():
        manifest = saving.save(tmp_path / "blog.zip", post_meanwhile)
    assert manifest.rows["comments"] == 1
    assert sum(blog.counts().values()) > 3


def test_a_restore_replaces_nothing_unasked_and_keeps_what_it_replaces(blog, command, archive):
    empty = archive()
    blog.comment()
    before = everything(blog)
    assert "--replace" in command.run("restore", empty, check=False).stderr
    assert everything(blog) == before
    set_aside = command.run("restore", empty, "--replace").stdout.split()[-1]
    assert sum(blog.counts().values()) == 0
    command.run("restore", set_aside, "--replace")
    assert everything(blog) == before


def test_a_running_server_shows_the_restored_blog_and_none_of_its_cache(blog, archive, make_blog, install):
    blog.comment(f"{REAL} Restored.")
    other = make_blog()
    other.comment(f"{REAL} Replaced.")
    server = install(**other.settings).start()

    def pages():
        return "".join(requests.get(f"{server.url}/posts/welcome").text for _ in range(10))

    assert "Replaced." in pages()
    server.run("restore", archive(), "--replace")
    assert "Replaced." not in pages()
    assert "Restored." in pages()
    assert server.comment("The second approach worked for my project as well.").status_code == 303
    assert other.stored(2).score is not None


def test_a_damaged_archive_changes_nothing(blog, command, archive, tmp_path):
    blog.comment()
    path, before = archive(), everything(blog)
    whole = path.read_bytes()
    inside = whole.index(b"tables/comments.jsonl") + 60

    def orphan(manifest, members):
        manifest["rows"]["posts"], members["tables/posts.jsonl"] = 0, b""

    def changed(change):
        return repacked(path, change).read_bytes()

    for content, cause in [
        (whole[:-30], "cut off or damaged"),
        (whole[:inside] + bytes([whole[inside] ^ 1]) + whole[inside + 1 :], "cut off or damaged"),
        (changed(lambda manifest, members: members.pop("tables/lessons.jsonl")), "is missing"),
        (changed(orphan), "cut off or damaged"),
        (changed(lambda manifest, members: manifest.update(hamsieve_backup=99)), "newer Hamsieve"),
        (changed(lambda manifest, members: manifest.update(schema="9999")), "newer Hamsieve"),
        (wxr(), "not a Hamsieve backup"),
    ]:
        (tmp_path / "bad.zip").write_bytes(content)
        done = command.run("restore", tmp_path / "bad.zip", "--replace", check=False)
        assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
        assert everything(blog) == before


def test_an_archive_of_an_earlier_schema_is_migrated_on_the_way_in(blog, command, archive):
    blog.comment()
    before = everything(blog)
    # The second migration adds only triggers and an index, so these rows are also those of the first.
    earlier = repacked(archive(), lambda manifest, members: manifest.update(schema="0001"))
    command.run("restore", earlier, "--replace")
    assert everything(blog) == before


def test_a_backup_replaces_a_file_only_when_forced(command, tmp_path):
    (tmp_path / "precious").write_text("keep")
    assert "--force" in command.run("backup", tmp_path / "precious", check=False).stderr
    assert (tmp_path / "precious").read_text() == "keep"
    command.run("backup", tmp_path / "precious", "--force")
    assert zipfile.is_zipfile(tmp_path / "precious")


def test_exported_lessons_hold_no_email_or_ip_address(blog, admin, command, tmp_path):
    text = (
        "Write to a.b+c@mail.example.org from 203.0.113.9 or 2001:db8::7. Python 3.11.7 has std::map & <b>."
    )
    admin.decide("approve", blog.comment(text, author="ada@example.org", email="private@example.org"))
    admin.decide("spam", blog.comment(spam()))
    command.run("export-lessons", tmp_path / "out")
    [ham], [junk] = (list(read_comments(tmp_path / "out" / name)) for name in STARTER_FILES.values())
    assert ham.text == (
        "Write to email-removed from ip-removed or ip-removed. Python 3.11.7 has std::map & <b>."
    )
    assert (ham.author, ham.post_title, junk.text) == ("email-removed", "Welcome", spam())
    exported = (tmp_path / "out" / "comments.xml").read_bytes()
    assert b"@" not in exported
    assert admin.get("/admin/import/lessons/ham").data == exported
