"""Writing posts, and the ways in which readers find them."""

import io

import lxml.etree
import pytest
from PIL import Image

from tests.support.blog import html

ATOM = {"a": "http://www.w3.org/2005/Atom"}


def titles(reader, path="/"):
    return reader.page(path).xpath("//article/h2/a/text()")


def test_a_post_is_markdown_with_highlighted_code_and_no_script(admin, reader):
    admin.write_post(
        "Two words", "Some *stress*.\n\n```python\ndef one(): pass\n```\n\n<script>alert(1)</script>"
    )
    page = reader.page("/posts/two-words")
    assert page.xpath("//article//em/text()") == ["stress"]
    assert page.xpath("//pre//span[@class='hl-k']/text()") == ["def", "pass"]
    assert not page.xpath("//article//script")


def test_a_draft_is_nowhere_that_a_reader_can_look(admin, moderator, reader):
    admin.write_post("Secret plans", do="draft", tags="plots")
    for path in ("/", "/feed.xml", "/sitemap.xml", "/search?q=plans", "/tags/plots"):
        assert "secret" not in reader.get(path).text.lower()
    answers = [visitor.get("/posts/secret-plans").status_code for visitor in (reader, moderator, admin)]
    assert answers == [404, 404, 200]


def test_an_edit_shows_on_the_next_read_and_the_old_address_redirects(admin, reader):
    editor = admin.write_post("First title", "Old words")
    assert "Old words" in reader.get("/posts/first-title").text
    admin.post(editor, {"title": "First title", "body": "New words", "do": "publish"})
    assert "New words" in reader.get("/posts/first-title").text
    admin.post(editor, {"title": "Moved", "body": "New words", "slug": "moved", "do": "publish"})
    assert reader.get("/posts/first-title").location == "/posts/moved"


def test_a_save_over_someone_elses_is_stopped_with_the_text_kept(admin):
    editor = admin.write_post("Shared")
    opened = dict(admin.page(editor).get_element_by_id("editor").fields)
    admin.post(editor, {"title": "Shared", "body": "Theirs", "do": "publish"})
    reply = admin.post(editor, {"title": "Shared", "body": "Mine", "version": opened["version"]})
    assert reply.status_code == 409
    assert html(reply).xpath("//textarea")[0].text.strip() == "Mine"


def test_a_deleted_post_comes_back_with_its_comments(admin, blog, reader):
    editor = admin.write_post("Fleeting")
    number = blog.comment(slug="fleeting")
    assert reader.sees("/posts/fleeting") == [number]
    admin.post(f"{editor}/delete")
    assert reader.get("/posts/fleeting").status_code == 404
    admin.post(f"{editor}/restore")
    assert admin.sees("/posts/fleeting") == [number]


def test_the_list_is_paged_newest_first(admin, reader):
    for number in range(11):
        admin.write_post(f"Part {number}")
    assert titles(reader) == [f"Part {number}" for number in range(10, 0, -1)]
    assert titles(reader, reader.page("/").xpath("//a[@rel='next']/@href")[0]) == ["Part 0", "Welcome"]


def test_posts_are_found_by_tag_and_by_words(admin, reader):
    admin.write_post("Rye", "Dense and 100% sour.", tags="Bread, C#/.NET")
    admin.write_post("Beans", "Sow them late.", tags="garden")
    for address in reader.page("/posts/rye").xpath("//a[@rel='tag']/@href"):
        assert titles(reader, address) == ["Rye"]
    assert titles(reader, "/search?q=SOUR+dense") == titles(reader, "/search?q=%25") == ["Rye"]


def test_tags_are_suggested_from_the_blogs_own_posts(admin):
    admin.write_post("Rye", "Flour, starter and a hot oven.", tags="bread")
    admin.write_post("Beans", "Compost, seedlings and slugs.", tags="garden")
    reply = admin.post(
        "/admin/posts/new", {"title": "Pests", "body": "Slugs ate the seedlings.", "do": "tags"}
    )
    assert html(reply).xpath("//*[@data-tag]/text()") == ["garden"]


def test_the_feed_and_sitemap_are_well_formed_whatever_a_post_holds(admin, reader):
    title = "<b>Fish & chips</b> ]]> 谢谢"
    admin.write_post(f"{title}\x0b", "A & B", slug="fish", tags='"quoted" <tag>')
    feed = lxml.etree.fromstring(reader.get("/feed.xml").data)
    assert feed.xpath("a:entry/a:title/text()", namespaces=ATOM) == [title, "Welcome"]
    assert "A &amp; B" in feed.findtext("a:entry/a:content", namespaces=ATOM)
    assert "http://localhost/posts/fish" in lxml.etree.fromstring(reader.get("/sitemap.xml").data).itertext()


def test_times_are_shown_in_the_blogs_zone(blog, reader):
    blog.comment()
    reader.page()
    blog.configure(time_zone="Asia/Kathmandu")
    assert {stamp[-6:] for stamp in reader.page().xpath("//time/@datetime")} == {"+05:45"}


def add_image(admin, content):
    form = {"title": "Pictures", "body": "Look.", "do": "image", "image": (io.BytesIO(content), "photo.jpg")}
    return admin.post("/admin/posts/new", form)


def test_an_uploaded_photo_is_served_without_its_metadata(admin, reader):
    photo, facts = io.BytesIO(), Image.Exif()
    facts[0x010F] = "Private camera"
    Image.new("RGB", (40, 30)).save(photo, "JPEG", exif=facts)
    body = html(add_image(admin, photo.getvalue())).xpath("//textarea")[0].text
    admin.write_post("Pictures", body)
    served = reader.get(reader.page("/posts/pictures").xpath("//article//img/@src")[0])
    assert Image.open(io.BytesIO(served.data)).size == (40, 30)
    assert b"Private camera" not in served.data


@pytest.mark.parametrize("content", [b"<svg onload='alert(1)'/>", b"\xff\xd8\xff\xe0 cut off"])
def test_what_is_not_an_image_is_refused_and_the_post_is_kept(admin, content):
    reply = add_image(admin, content)
    assert reply.status_code == 400
    assert html(reply).xpath("//textarea")[0].text.strip() == "Look."
