"""Named classifiers through the JSON API."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hamsieve import jobs
from hamsieve.models import ClassifierExample, NamedClassifier, db
from tests.support.blog import REAL, spam

CATS = "cat kitten meow barf furry hairball playful"
DOGS = "dog puppy bark woof drool smell stink wretch hairy loyal loud stupid"


class Named:
    def __init__(self, blog, name="pets"):
        self.blog, self.path = blog, f"/classifiers/{name}"

    def call(self, verb, **body):
        reply = self.blog.api("POST", f"{self.path}/{verb}", body or None)
        assert reply.status_code == 200, reply.text
        return reply.json

    def learn(self, category, text):
        return self.call("learn", category=category, text=text)

    def rank(self, text):
        return self.call("classify", text=text)

    def best(self, text):
        return self.rank(text)["best"]


def taught(blog, name="pets"):
    named = Named(blog, name)
    named.learn("Cats", CATS)
    named.learn("Dogs", DOGS)
    return named


@pytest.fixture
def pets(blog):
    return taught(blog)


def test_it_tells_cats_from_dogs_and_is_neutral_on_turtles(pets):
    assert (pets.best("meow"), pets.best("loyal")) == ("Cats", "Dogs")
    assert pets.rank("Turtle") == {"best": None, "ranking": []}
    ranking = pets.rank("a loud puppy")["ranking"]
    assert [rank["category"] for rank in ranking] == ["Dogs", "Cats"]
    assert sum(rank["probability"] for rank in ranking) == pytest.approx(1)


def test_a_text_can_be_learned_under_several_categories(blog, pets):
    learned = pets.learn(["Birds", "鸟", "Birds"], "feather beak")
    assert learned == {
        "name": "pets",
        "examples": 3,
        "categories": {"Cats": 1, "Dogs": 1, "Birds": 1, "鸟": 1},
    }
    assert {rank["category"] for rank in pets.rank("beak")["ranking"][:2]} == {"Birds", "鸟"}
    assert blog.api("GET", "/classifiers").json == {"classifiers": [learned]}


def test_an_unknown_classifier_or_copy_is_named_as_such(blog, pets):
    for verb in ("classify", "clear", "restore"):
        reply = blog.api("POST", f"/classifiers/pest/{verb}", {"text": "meow"})
        assert (reply.status_code, "pest" in reply.json["error"]["message"]) == (404, True)
    assert blog.api("POST", "/classifiers/pets/restore").status_code == 404
    assert pets.best("meow") == "Cats"


def test_clearing_twice_still_leaves_the_copy_to_restore(pets):
    before = pets.rank("furry and loyal")
    pets.call("clear")
    cleared = pets.call("clear")
    assert (cleared["examples"], [copy["examples"] for copy in cleared["copies"]]) == (0, [2])
    assert pets.best("meow") is None
    assert pets.call("restore")["copies"] == []
    assert pets.rank("furry and loyal") == before


def test_restoring_loses_nothing_that_was_learned_since(blog, pets):
    first = pets.call("clear")["copies"][0]["copy_id"]
    pets.learn("Fish", "gills fins")
    pets.call("clear")
    pets.learn("Birds", "feather beak")
    restored = pets.call("restore", copy_id=first)
    assert [list(copy["categories"]) for copy in restored["copies"]] == [["Birds"], ["Fish"]]
    assert (pets.best("meow"), pets.best("beak")) == ("Cats", None)
    pets.call("restore")
    assert pets.best("beak") == "Birds"
    taught(blog, "other")
    assert blog.api("POST", "/classifiers/other/restore", {"copy_id": first}).status_code == 404


def test_deleting_leaves_nothing_behind(blog, pets):
    pets.call("clear")
    pets.learn("Fish", "gills fins")
    assert blog.api("DELETE", pets.path).json == {"classifiers": []}
    assert blog.services.redis.keys("*:named:*") == []
    with blog.app.app_context():
        assert [db.session.query(table).count() for table in (NamedClassifier, ClassifierExample)] == [0, 0]


@pytest.mark.parametrize("name", ["spam", "tags", "spam:generation:1", "*"])
def test_no_classifier_can_touch_the_spam_filter_or_another(blog, pets, name):
    scores = blog.score(spam()), blog.score(REAL)
    other = Named(blog, name)
    other.learn("ham", spam())
    other.learn("spam", REAL + " meow")
    assert (blog.score(spam()), blog.score(REAL)) == scores
    other.call("clear")
    blog.api("DELETE", other.path)
    assert (blog.score(spam()), blog.score(REAL), pets.best("meow")) == (*scores, "Cats")


def test_it_survives_the_loss_of_redis_and_an_old_snapshot(make_blog, own_redis):
    pets = taught(make_blog(REDIS_URL=own_redis.url))
    pets.rank("meow")
    own_redis.client.save()
    pets.learn("Birds", "feather beak loud")
    before = pets.rank("loud beak")
    own_redis.kill()
    own_redis.start()
    assert pets.rank("loud beak") == before
    own_redis.client.flushall()
    assert pets.rank("loud beak") == before

    pets.call("clear")
    own_redis.kill()
    pets.learn("Fish", "gills fins")
    assert pets.blog.api("POST", f"{pets.path}/classify", {"text": "fins"}).status_code == 503
    own_redis.start()
    assert (pets.best("fins"), pets.best("meow")) == ("Fish", None)


def test_it_follows_a_database_that_was_set_back(blog, pets):
    assert pets.best("loyal") == "Dogs"
    with blog.app.app_context():
        db.session.query(ClassifierExample).filter_by(text=DOGS).delete()
        db.session.query(NamedClassifier).update({"position": len(CATS)})
        db.session.commit()
    assert (pets.best("loyal"), pets.best("meow")) == (None, "Cats")


def test_the_job_rebuilds_a_large_classifier_in_steps(blog, pets):
    for category in ("Cats", "Dogs", "Cats"):
        pets.learn(category, f"{category} sleep ".ljust(400_000))
    before = pets.rank("dogs sleep"), blog.services.redis.hgetall(blog.services.redis.keys("*:named:*")[0])
    (key,) = blog.services.redis.keys("*:named:*")
    blog.services.redis.delete(key)
    with blog.app.app_context():
        jobs.request("rebuild-classifiers")
    blog.run_jobs()
    assert blog.services.redis.hgetall(key) == before[1]
    assert pets.rank("dogs sleep") == before[0]


def test_examples_sent_all_at_once_each_count_once(blog):
    examples = [(f"kind{number % 3}", f"shared word{number % 7}") for number in range(40)]
    together, in_turn = Named(blog, "together"), Named(blog, "in-turn")
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda example: (together.learn(*example), together.rank("shared")), examples))
    for example in examples:
        in_turn.learn(*example)
    assert together.rank("shared word3") == in_turn.rank("shared word3")


def test_an_example_past_the_limit_of_categories_is_refused_whole(blog):
    wide = Named(blog)
    for start in range(0, 1000, 20):
        wide.learn([str(number) for number in range(start, start + 20)], "word")
    reply = blog.api("POST", f"{wide.path}/learn", {"category": ["0", "one more"], "text": "extra"})
    assert (reply.status_code, wide.best("extra")) == (409, None)
