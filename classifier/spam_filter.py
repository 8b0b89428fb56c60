"""The spam filter: a model in Redis that many processes score with and teach."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from redis import Redis

from classifier.atomic import update
from classifier.features import Source
from classifier.fitting import distinct, fit_with_pulls
from classifier.model import NO_EVIDENCE, Model
from classifier.progress import Progress
from classifier.reading import Reading
from classifier.records import Clue, Comment, Evidence, Lesson, NoModelError, State, Verdict
from classifier.store import Fields, Store, change_fields, lesson_field, snapshot_fields
from classifier.tables import Change

# Past this many changes the model is written anew, which bounds both Redis and a worker's start-up.
_MOST_CHANGES = 1000


class SpamFilter:
    """Safe to share between threads and processes. Errors from Redis are passed on."""

    def __init__(self, redis: Redis, namespace: str) -> None:
        self._redis = redis
        self._store = Store(redis, namespace)

    def score(self, comment: Comment, evidence: Evidence = NO_EVIDENCE, *, explain: bool = True) -> Verdict:
        """Judge a comment with the serving generation, or raise NoModelError."""
        return self.score_all([(comment, evidence)], explain=explain)[0]

    def score_all(self, cases: Sequence[tuple[Comment, Evidence]], *, explain: bool = True) -> list[Verdict]:
        """Several comments for the one round trip."""
        sources: list[Source] = []

        def read() -> None:
            sources[:] = [Source(Reading(comment)) for comment, _ in cases]

        copy = self._store.current(meanwhile=read)
        with copy.lock:
            judge = copy.model.judge
            return [
                judge(source, case[1], explain=explain) for source, case in zip(sources, cases, strict=True)
            ]

    def strongest_clues(self, count: int) -> tuple[list[Clue], list[Clue]]:
        """The words that speak most for spam, and most against it."""
        copy = self._store.current()
        with copy.lock:
            return copy.model.strongest_clues(count)

    def state(self, generation: int | None = None) -> State | None:
        """The state of a generation, by default the serving one; None if Redis does not hold it."""
        generation = self._store.serving() if generation is None else generation
        return None if generation is None else self._store.state(generation)

    def build(
        self,
        lessons: Iterable[Lesson],
        *,
        generation: int | None = None,
        position: int = 0,
        progress: Progress | None = None,
    ) -> int:
        """Fit a generation and write it beside the serving one. Returns its number, for `activate`."""
        taught = distinct(lessons)
        model, pulls = fit_with_pulls(taught, progress)
        generation = self._store.next_generation() if generation is None else generation
        labels = Counter(lesson.label for lesson in taught)
        state = State(generation, position, labels["spam"], labels["ham"])
        self._store.write(model, state, zip((lesson.id for lesson in taught), pulls, strict=True))
        return generation

    def activate(self, generation: int) -> None:
        """Make a generation the serving one, for every process at once."""
        self._store.activate(generation)

    def keep_only(self, generations: Collection[int]) -> None:
        """Delete every other generation."""
        self._store.keep_only(generations)

    def learn(self, lesson: Lesson) -> None:
        """Teach the serving generation, unless it holds a lesson with this id."""
        self._teach(None, [], [lesson], None)

    def forget(self, lesson: Lesson) -> None:
        """Take a lesson's effect away, if the serving generation holds it."""
        self._teach(None, [lesson], [], None)

    def apply(
        self,
        *,
        forget: Sequence[Lesson],
        learn: Sequence[Lesson],
        since: int,
        until: int,
        generation: int | None = None,
    ) -> bool:
        """Forget, then learn, and move the position from `since` to `until`, in one atomic step.

        Does nothing and returns False if the generation is at another position, or is not there.
        """
        try:
            return self._teach(generation, forget, learn, (since, until))
        except NoModelError:
            return False

    def _teach(
        self,
        generation: int | None,
        forget: Sequence[Lesson],
        learn: Sequence[Lesson],
        move: tuple[int, int] | None,
    ) -> bool:
        generation = self._store.current().model.generation if generation is None else generation
        key = self._store.key(generation)
        names = [lesson_field(lesson.id) for lesson in (*forget, *learn)]

        def attempt(step: Any) -> bool:
            copy = self._store.current(generation)
            held = step.hmget(key, ["position", "base", "pieces", *names])
            if held[0] is None or (move and int(held[0]) != move[0]):
                return False
            position, base, pieces = map(int, held[:3])
            pulls = {name: int(pull) for name, pull in zip(names, held[3:], strict=True) if pull is not None}
            fields: Fields = {"position": move[1] if move else position}
            stale: list[str] = []
            changes: list[Change] = []
            with copy.lock:
                head = copy.mark[0]
                try:
                    gained = _rehearse(copy.model, forget, learn, pulls, changes)
                    if head + len(changes) - base > _MOST_CHANGES:
                        fields |= snapshot_fields(copy.model, head + len(changes))
                        stale += [
                            f"{part}:{n}" for n in range(base, head + 1) for part in ("change", "stamp")
                        ]
                        stale += [f"piece:{n + 1}" for n in range(pieces)]
                    else:
                        fields |= change_fields(changes, head)
                finally:
                    # The copy only ever follows Redis, which may yet refuse this step.
                    for change in changes:
                        copy.model.add(-change)
            step.multi()
            if names or stale:
                step.hdel(key, *names, *stale)
            step.hset(key, mapping={**fields, **pulls})
            for label, count in gained.items():
                step.hincrby(key, label, count)
            return True

        return update(self._redis, key, attempt)


def _rehearse(
    model: Model,
    forget: Sequence[Lesson],
    learn: Sequence[Lesson],
    pulls: dict[bytes, int],
    changes: list[Change],
) -> Counter[str]:
    """Teach the model, keeping `pulls` and `changes` up to date. Returns the lessons gained, by label."""
    gained: Counter[str] = Counter()

    def make(change: Change) -> None:
        model.add(change)
        changes.append(change)

    for lesson in forget:
        if (pull := pulls.pop(lesson_field(lesson.id), None)) is not None:
            make(-model.change(lesson, pull))
            gained[lesson.label] -= 1
    for lesson in learn:
        if (name := lesson_field(lesson.id)) not in pulls:
            pulls[name] = model.pull(lesson)
            make(model.change(lesson, pulls[name]))
            gained[lesson.label] += 1
    return gained
