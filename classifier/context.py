"""Clues from beyond a comment's words: its post, and how it arrived. Their weights are set, not learned."""

import math
from collections.abc import Iterator

from classifier.features import Source
from classifier.reading import STEM
from classifier.records import Clue, Evidence
from classifier.tables import Tables

# A word in more than one comment in 30 is no sign of a subject, and none counts for more than one in 3,000.
_COMMON, _RAREST = 3.5, 8.0
# Two rare words' worth, so that one lucky word does not put a short comment on topic.
_DOUBT = 10
# A real comment's fit is about 0.3. Beyond 0.5 are mostly machine-written comments that echo the post.
_USUAL_FIT, _BEST_FIT = 0.3, 0.5
_FIT_WEIGHT = 5.0
# A post with fewer distinct words offers too few to share, and counts in proportion.
_FULL_POST = 150
# A comment that shares fewer words than this, even plain ones, is brief or in another language.
# Neither is held against it in full.
_SAME_LANGUAGE = 6

# Browsers fill hidden fields too, so this must not outweigh a plainly real comment.
_HONEYPOT = 4.0
# Enough to hold the most innocent text by its eighth copy.
_EACH_REPEAT, _MOST_FOR_REPEATS = 2.0, 16.0
# Strangers write the same five words by chance, but not the same ten.
_STOCK_PHRASE, _OWN_PHRASE = 5, 10
# Frees a doubtful comment but not plain spam, which a spammer may send once approved.
_APPROVED = -2.5


def fit_to_post(source: Source, tables: Tables, passage: range | None) -> Iterator[Clue]:
    """Real readers use the post's rarer words. Spam is written for any post."""
    words, stems = source.reading.words, source.reading.post.stems
    if not stems:
        return
    places = source.worded
    if passage:
        places = places[slice(*places.searchsorted((passage.start, passage.stop)))]
    rarities = tables.rarity(source.word_slots[places]).tolist()
    whole = shared = plain_words = 0.0
    for word, rarity in dict(zip(map(words.__getitem__, places.tolist()), rarities, strict=True)).items():
        worth = 0 if rarity < _COMMON else (rarity if rarity < _RAREST else _RAREST) - _COMMON
        whole += worth
        if word[:STEM] in stems:
            shared += worth
            plain_words += 1
    fit = min(_BEST_FIT, math.sqrt(shared / (whole + _DOUBT)))
    weight = _FIT_WEIGHT * (_USUAL_FIT - fit)
    if weight < 0:
        yield Clue("post", "it takes up the post's subject", weight)
        return
    if weight := weight * min(1, len(stems) / _FULL_POST) * min(1, plain_words / _SAME_LANGUAGE) ** 2:
        yield Clue("post", "it has little to do with the post", weight)


def circumstances(source: Source, evidence: Evidence) -> Iterator[Clue]:
    if evidence.honeypot:
        yield Clue("honeypot", "a hidden field, which people do not see, was filled in", _HONEYPOT)
    if evidence.repeats > 0:
        length = _OWN_PHRASE if source.reading.links else len(source.worded) or 1
        unlikely = min(1, (length - _STOCK_PHRASE) / (_OWN_PHRASE - _STOCK_PHRASE))
        # The first repeat is often a reader who thought that their comment was lost.
        weight = min(_MOST_FOR_REPEATS, unlikely * _EACH_REPEAT * (evidence.repeats - 0.5))
        if weight > 0:
            times = "once" if evidence.repeats == 1 else f"{evidence.repeats} times"
            yield Clue("repeats", f"nearly the same text came {times} before", weight)
    if evidence.approved_before > 0:
        yield Clue("reader", "a moderator approved this reader before", _APPROVED)
