"""Scoring and teaching the spam filter."""

import contextlib
from typing import Annotated

from pydantic import Field
from redis import RedisError

from classifier import records
from hamsieve import jobs
from hamsieve.accounts import Grant
from hamsieve.blog import judging, outside, posts
from hamsieve.services import services
from hamsieve.training import lessons, model
from hamsieve.web.api.calls import Calls
from hamsieve.web.api.shapes import NOT_BLANK, STORABLE, Name, Shape, example

blueprint = Calls("api")

Line = Annotated[str, Field(max_length=outside.LONGEST_LINE), STORABLE]


class Comment(Shape):
    model_config = example(text="Step 3 fails for me on Debian.", author="Robin")

    text: Annotated[str, Field(max_length=outside.LONGEST_TEXT, pattern=NOT_BLANK), STORABLE]
    """As it was typed. Leave its markup in: that is evidence."""
    author: Line | None = None
    url: Line | None = None
    """The author's website."""
    post_title: Line | None = None
    post_text: Annotated[str, Field(max_length=posts.LONGEST_BODY), STORABLE] | None = None
    """The post that it stands under, as text, Markdown or HTML. Only the opening is read."""

    def content(self) -> records.Comment:
        optional = (self.author, self.url, self.post_title, self.post_text)
        return outside.content(self.text, *(field or "" for field in optional))


class Lesson(Comment):
    model_config = example(text="Cheap zorbex, no prescription", label="spam")

    label: records.Label


class Verdict(Shape):
    score: Annotated[float, Field(ge=0, le=1)]
    held: bool
    """Whether the score is above the threshold."""
    threshold: float
    clues: tuple[records.Clue, ...]
    generation: int


class Change(Shape):
    id: str
    changed: bool
    """False if the filter had this very lesson already, or had none to forget."""


class ModelState(Shape):
    retraining: bool
    ready: bool
    """Whether a score can be had."""
    generation: int | None
    threshold: float
    lessons: dict[records.Label, int] | None
    """What the serving generation has learned from, the starter corpus included."""
    failure: str | None
    """Why the last retrain failed, if it did."""


@blueprint.call("POST", "/classify", changes=False)
def classify(body: Comment, grant: Grant) -> Verdict:
    """Score a comment. Nothing is stored, and it is not counted as a repeat."""
    verdict = judging.score(body.content())
    return Verdict(
        score=verdict.score,
        held=judging.is_held(verdict.score, grant.threshold),
        threshold=grant.threshold,
        clues=verdict.clues,
        generation=verdict.generation,
    )


@blueprint.call("PUT", "/lessons/<path:id>", changes=True)
def teach(id: Name, body: Lesson) -> Change:
    """Teach a lesson, in effect on reply. The same id again replaces it."""
    lesson = lessons.Teaching(f"api:{id}", body.content(), body.label)
    with model.teaching():
        taught = lessons.teach([lesson])
    return Change(id=id, changed=bool(taught))


@blueprint.call("DELETE", "/lessons/<path:id>", changes=True)
def forget(id: Name) -> Change:
    """Forget a lesson, if there is one with this id."""
    with model.teaching():
        forgotten = lessons.forget([f"api:{id}"])
    return Change(id=id, changed=bool(forgotten))


@blueprint.call("POST", "/retrain", changes=True, status=202)
def retrain(grant: Grant) -> ModelState:
    """Refit the filter in the background, or join the run that is under way."""
    jobs.request("retrain")
    return show_model(grant)


@blueprint.call("GET", "/model", changes=False)
def show_model(grant: Grant) -> ModelState:
    """The state of the spam filter."""
    # The job before Redis: read in this order, a finished retrain never comes with the old generation.
    retraining, last, state = jobs.is_open("retrain"), jobs.latest("retrain"), None
    with contextlib.suppress(RedisError), services().unless_redis_hangs():
        state = services().spam_filter.state()
    return ModelState(
        retraining=retraining,
        ready=state is not None,
        generation=state.generation if state else None,
        threshold=grant.threshold,
        lessons={"spam": state.spam, "ham": state.ham} if state else None,
        failure=last.message if last and last.state == "failed" else None,
    )
