"""The tables. SQL is the record: all that Redis holds can be rebuilt from these and data/."""

from hamsieve.models.accounts import ApiKey, User
from hamsieve.models.base import Base, db, in_zone, now
from hamsieve.models.comments import Comment, Decision, DecisionItem, Status
from hamsieve.models.jobs import Job, JobFile
from hamsieve.models.named_classifiers import ClassifierExample, NamedClassifier
from hamsieve.models.posts import Post, PostTag, Redirect, Upload
from hamsieve.models.site import Site
from hamsieve.models.training import Batch, Generation, Lesson, LessonChange

__all__ = [
    "ApiKey", "Base", "Batch", "ClassifierExample", "Comment", "Decision", "DecisionItem", "Generation",
    "Job", "JobFile", "Lesson", "LessonChange", "NamedClassifier", "Post", "PostTag", "Redirect", "Site",
    "Status", "Upload", "User", "db", "in_zone", "now",
]  # fmt: skip
