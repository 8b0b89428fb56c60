"""Notice the same text arriving again and again, with small changes or none."""

import hashlib
import re
from itertools import pairwise
from zlib import crc32

from redis import Redis

from classifier.records import Sighting
from classifier.text import words

_REMEMBERED_SECONDS = 24 * 3600
_SKETCH_SIZE = 24
_INDEXED = 4
_LINK = re.compile(r"(?:https?://|www\.)[^\s\"'<>\]]+", re.IGNORECASE)
_DIGIT = re.compile(r"\d")

# A text's sketch is the smallest hashes of its words and word pairs. The smallest few lead to
# candidate groups; it joins the one whose first text's sketch is most like its own, if like enough.
_SIGHT = """
local prefix, group, sketch, size, seconds, counting = unpack(ARGV)
local function likeness(other)
  local a, b, shared, all = 1, 1, 0, 0
  while all < tonumber(size) and (a < #sketch or b < #other) do
    local mine, theirs = tonumber(sketch:sub(a, a + 7), 16), tonumber(other:sub(b, b + 7), 16)
    if mine == theirs then shared = shared + 1 end
    if mine and (not theirs or mine <= theirs) then a = a + 8 end
    if theirs and (not mine or theirs <= mine) then b = b + 8 end
    all = all + 1
  end
  return shared / all
end
local best, tried = 0.5, {}
for _, candidate in ipairs(redis.call('MGET', unpack(KEYS))) do
  if candidate and not tried[candidate] then
    tried[candidate] = true
    local other = redis.call('HGET', prefix .. candidate, 'sketch')
    local alike = other and likeness(other) or 0
    if alike > best then best, group = alike, candidate end
  end
end
local key = prefix .. group
if counting == '0' then return {group, tonumber(redis.call('HGET', key, 'count') or 0)} end
redis.call('HSETNX', key, 'sketch', sketch)
local count = redis.call('HINCRBY', key, 'count', 1)
if count == 1 then redis.call('EXPIRE', key, seconds) end
for _, index in ipairs(KEYS) do redis.call('SET', index, group, 'EX', seconds) end
return {group, count - 1}
"""


class RepeatCounter:
    """Counts near-copies for a day from the first of them. Each call is one round trip."""

    def __init__(self, redis: Redis, namespace: str) -> None:
        self._prefix = f"{namespace}:repeats:"
        self._sight = redis.register_script(_SIGHT)

    def observe(self, text: str) -> Sighting:
        """Count this text, and say how many like it came before."""
        return self._look_up(text, counting=True)

    def peek(self, text: str) -> Sighting:
        """What `observe` would say, without counting."""
        return self._look_up(text, counting=False)

    def _look_up(self, text: str, *, counting: bool) -> Sighting:
        hashes = _sketch(text)
        sketch = "".join(hashes)
        own_group = hashlib.blake2b(sketch.encode(), digest_size=12).hexdigest()
        keys = [f"{self._prefix}index:{part}" for part in hashes[:_INDEXED]]
        settings = [_SKETCH_SIZE, _REMEMBERED_SECONDS, int(counting)]
        group, repeats = self._sight(keys, [self._prefix, own_group, sketch, *settings])
        return Sighting(group.decode(), repeats)


def _sketch(text: str) -> list[str]:
    # Links and numbers are what a spammer changes between copies, unless they are all there is.
    kept = ["0" if _DIGIT.search(word) else word for word in words(_LINK.sub(" ", text))]
    if len(kept) < 3:
        kept = list(words(text)) or [text.strip().encode(errors="replace").decode()]
    parts = {*kept, *map(" ".join, pairwise(kept))}
    return [f"{part:08x}" for part in sorted(map(crc32, map(str.encode, parts)))[:_SKETCH_SIZE]]
