"""Named classifiers, with any categories."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import BeforeValidator, Field

from hamsieve.models import NamedClassifier
from hamsieve.training import named_classifiers
from hamsieve.web.api.calls import Calls
from hamsieve.web.api.shapes import LONGEST_NAME, NOT_BLANK, STORABLE, Name, Shape, example

MOST_CATEGORIES_AT_ONCE = 20

blueprint = Calls("api_classifiers")

Category = Annotated[str, Field(max_length=LONGEST_NAME, pattern=NOT_BLANK), STORABLE]
Categories = Annotated[list[Category], Field(min_length=1, max_length=MOST_CATEGORIES_AT_ONCE)]


class Text(Shape):
    model_config = example(text="meow")

    text: Annotated[str, Field(max_length=named_classifiers.LONGEST_TEXT, pattern=NOT_BLANK), STORABLE]


class Example(Text):
    model_config = example(category="Cats", text="cat kitten meow")

    category: Annotated[
        Categories,
        BeforeValidator(
            lambda sent: sent if isinstance(sent, list) else [sent],
            json_schema_input_type=Category | Categories,
        ),
    ]
    """One category, or a list of them."""


class CopyChoice(Shape):
    copy_id: int | None = None
    """The newest if left out."""


class Knowledge(Shape):
    examples: int
    categories: dict[str, int]
    """The number of examples in each."""


class Classifier(Knowledge):
    name: str


class Copy(Knowledge):
    copy_id: int
    cleared_at: datetime


class ClassifierWithCopies(Classifier):
    copies: list[Copy]
    """Newest first."""


class Classifiers(Shape):
    classifiers: list[Classifier]


class Rank(Shape):
    category: str
    probability: Annotated[float, Field(ge=0, le=1)]


class Ranking(Shape):
    best: str | None
    """Null means neutral: no word of the text is known."""
    ranking: list[Rank]


def _summary(classifier: NamedClassifier) -> Classifier:
    return Classifier.model_validate(classifier, from_attributes=True)


def _with_copies(classifier: NamedClassifier) -> ClassifierWithCopies:
    summary = _summary(classifier)
    copies = [
        Copy(
            copy_id=copy.id,
            cleared_at=copy.cleared_at.replace(tzinfo=UTC),
            examples=copy.examples,
            categories=copy.categories,
        )
        for copy in named_classifiers.copies(summary.name)
        if copy.cleared_at
    ]
    return ClassifierWithCopies(**dict(summary), copies=copies)


@blueprint.call("GET", "/classifiers", changes=False)
def list_classifiers() -> Classifiers:
    """Every classifier, by name."""
    return Classifiers(classifiers=list(map(_summary, named_classifiers.live())))


@blueprint.call("GET", "/classifiers/<name>", changes=False)
def show_classifier(name: Name) -> ClassifierWithCopies:
    """A classifier's categories, and the copies that can be restored."""
    return _with_copies(named_classifiers.require(name))


@blueprint.call("POST", "/classifiers/<name>/learn", changes=True, refusals=(409,))
def learn(name: Name, body: Example) -> Classifier:
    """Learn a text under one or several categories. Makes the classifier on first use."""
    return _summary(named_classifiers.learn(name, body.text, body.category))


@blueprint.call("POST", "/classifiers/<name>/classify", changes=False)
def rank(name: Name, body: Text) -> Ranking:
    """Rank the categories for a text."""
    ranking = [
        Rank(category=found, probability=share) for found, share in named_classifiers.rank(name, body.text)
    ]
    return Ranking(best=ranking[0].category if ranking else None, ranking=ranking)


@blueprint.call("POST", "/classifiers/<name>/clear", changes=True)
def clear(name: Name) -> ClassifierWithCopies:
    """Empty a classifier, keeping a copy of what it knew."""
    return _with_copies(named_classifiers.clear(name))


@blueprint.call("POST", "/classifiers/<name>/restore", changes=True)
def restore(name: Name, body: CopyChoice) -> ClassifierWithCopies:
    """Bring back a copy. What was learned since becomes a copy in its turn."""
    return _with_copies(named_classifiers.restore(name, body.copy_id))


@blueprint.call("DELETE", "/classifiers/<name>", changes=True)
def delete_classifier(name: Name) -> Classifiers:
    """Delete a classifier and its copies for good. Replies with those that are left."""
    named_classifiers.remove(name)
    return list_classifiers()
