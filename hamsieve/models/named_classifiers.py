from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from hamsieve.models.base import NEVER_REUSE_IDS, Base, now


class NamedClassifier(Base):
    __tablename__ = "named_classifiers"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(unique=True)
    position: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime] = mapped_column(default=now)


class ClassifierExample(Base):
    __tablename__ = "classifier_examples"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    classifier_id: Mapped[int] = mapped_column(ForeignKey("named_classifiers.id"), index=True)
    category: Mapped[str]
    text: Mapped[str]
