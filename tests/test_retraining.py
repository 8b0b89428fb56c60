"""Retrain: from the button, at night, and when it goes wrong."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest
from sqlalchemy import func, select, update

from hamsieve import jobs
from hamsieve.config import ASSETS
from hamsieve.database import writing
from hamsieve.errors import Refusal
from hamsieve.models import Generation, Job, db, now
from hamsieve.serving import chores
from hamsieve.training import retrain
from tests.support.blog import REAL, spam
from tests.support.training import lesson_counts, section, site


def teach(blog, name, text, label):
    assert blog.api("PUT", f"/lessons/{name}", {"text": text, "label": label}).status_code in (200, 201)


def press_retrain(blog, admin):
    assert admin.post("/admin/model/retrain").status_code == 303
    blog.run_jobs()


def retrains(blog):
    with blog.app.app_context():
        return db.session.scalar(select(func.count()).where(Job.kind == "retrain"))


def test_no_decision_made_during_a_retrain_is_lost_and_comments_are_scored_all_the_while(blog, moderator):
    taught_before = blog.services.spam_filter.state().spam
    undone = moderator.decide("spam", blog.comment("quillium bargains"))
    generations, steps = [], set()

    def visit():
        comment_id = blog.comment(f"zorbex deal number {len(generations)}")
        generations.append(blog.stored(comment_id).generation)
        moderator.decide("spam", comment_id)
        if len(generations) == 2:
            moderator.undo(undone)

    def at_each_step(_share, step):
        # The retrain waits here while another thread visits, so the overlap does not rest on timing.
        if step not in steps:
            steps.add(step)
            visitors.submit(visit).result()

    with ThreadPoolExecutor(1) as visitors, blog.app.app_context():
        retrain.run(jobs.request("retrain"), at_each_step)
    assert len(generations) >= 3
    assert set(generations) == {1}
    state = blog.services.spam_filter.state()
    assert (state.generation, state.spam) == (2, taught_before + len(generations))
    assert lesson_counts(blog) == {"spam": len(generations), "ham": 0}


def test_two_presses_start_one_run(blog, admin):
    admin.post("/admin/model/retrain")
    admin.post("/admin/model/retrain")
    assert admin.page("/admin/model").xpath("//*[@id='retrain']//progress")
    blog.run_jobs()
    assert (retrains(blog), site(blog).generation) == (1, 2)
    assert "Too few to tell" in section(admin, "comparison")


def test_a_broken_starter_file_is_named_and_the_old_model_serves_on(make_blog, tmp_path):
    starter = shutil.copytree(ASSETS / "data", tmp_path / "starter")
    (starter / "SpamComments.xml").write_text("<comments>\n<comment><text>Cut off</comment>")
    blog = make_blog(HAMSIEVE_STARTER=str(starter))
    admin, before = blog.staff("boss", "admin"), blog.score(spam())
    with pytest.raises(Refusal):
        press_retrain(blog, admin)
    assert "The last retrain failed. SpamComments.xml, line 2" in section(admin, "retrain")
    assert blog.score(spam()) == before


def test_redis_running_out_of_memory_fails_the_retrain_clearly_and_the_old_model_serves_on(
    make_blog, own_redis
):
    blog = make_blog(REDIS_URL=own_redis.url)
    admin, before = blog.staff("boss", "admin"), blog.score(spam())
    keys = own_redis.client.keys("*:spam:generation:*")
    # Room for comments, but not for a second model.
    room = own_redis.client.memory_usage(keys[0], samples=0) // 2
    own_redis.client.config_set("maxmemory", own_redis.client.info()["used_memory"] + room)
    with pytest.raises(Refusal):
        press_retrain(blog, admin)
    assert "The last retrain failed. Redis is out of memory." in section(admin, "retrain")
    assert blog.score(spam()) == before
    assert blog.stored(blog.comment()).status == "published"
    assert own_redis.client.keys("*:spam:generation:*") == keys

    own_redis.client.config_set("maxmemory", 0)
    press_retrain(blog, admin)
    assert "failed" not in section(admin, "retrain")


def test_it_retrains_once_a_night_and_only_with_new_lessons(blog, monkeypatch):
    blog.configure(time_zone="Asia/Tokyo")

    def retrains_after_chore_at(moment):
        with blog.app.app_context():
            monkeypatch.setattr(chores, "now", lambda: moment)
            known = db.session.scalar(select(func.max(Job.id))) or 0
            chores.retrain_nightly()
            with writing():
                db.session.execute(update(Job).where(Job.id > known).values(created_at=moment))
        return retrains(blog)

    night_in_tokyo = datetime(2030, 5, 1, 18, 40)
    assert retrains_after_chore_at(night_in_tokyo) == 0
    teach(blog, "one", "zorbex deals", "spam")
    assert retrains_after_chore_at(datetime(2030, 5, 1, 3, 40)) == 0
    assert retrains_after_chore_at(night_in_tokyo) == 1
    blog.run_jobs()
    teach(blog, "two", "quillium deals", "spam")
    assert retrains_after_chore_at(night_in_tokyo + timedelta(minutes=5)) == 1
    assert retrains_after_chore_at(night_in_tokyo + timedelta(days=1)) == 2


def test_the_report_tests_both_trials_on_lessons_that_neither_has_seen(blog, admin):
    # Taught upside down. Only the older half may be learned, and the newest spam says the opposite of it.
    for number in range(40):
        teach(blog, f"ham-{number}", spam(number), "ham")
        teach(blog, f"spam-{number}", f"{REAL} {number}" if number < 20 else spam(number), "spam")
    with blog.app.app_context(), writing():
        db.session.get_one(Generation, 1).created_at = now() - timedelta(days=1)
    blog.retrain()
    shown = section(admin, "comparison")
    assert "Real comments held20 of 200 of 20 Spam let through0 of 2020 of 20" in shown
    assert "No clear difference." in shown


def test_the_previous_model_comes_back_in_one_click_with_the_lessons_since(blog, admin):
    teach(blog, "one", "zorbex deals", "spam")
    before = blog.score("zorbex offers")
    press_retrain(blog, admin)
    for _double_click in range(2):
        assert admin.post("/admin/model/restore", {"generation": 1}).status_code == 303
    assert (site(blog).generation, blog.score("zorbex offers")) == (1, before)

    teach(blog, "two", "quillium deals", "spam")
    admin.post("/admin/model/restore", {"generation": 2})
    state = blog.services.spam_filter.state()
    assert (state.generation, state.position) == (2, site(blog).lesson_position)
    assert admin.post("/admin/model/restore", {"generation": 9}).status_code == 409


def test_a_retrain_rescores_the_queue_and_offers_to_release_what_it_no_longer_holds(blog, admin):
    held = blog.comment(spam("friend"))
    for number in range(30):
        teach(blog, number, f"{spam('friend')} {number}", "ham")
    press_retrain(blog, admin)
    assert blog.stored(held).status == "held"
    [offer] = admin.page("/admin/model").xpath("//*[contains(@class, 'offer')]//form")
    admin.post(offer.action, dict(offer.fields))
    assert (blog.stored(held).status, blog.stored(held).label) == ("published", None)
