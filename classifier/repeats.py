"""Notice the same text arriving again and again, with small changes or none."""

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
local prefix, size, indexed, seconds = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
local function likeness(sketch, other)
  local a, b, shared, all = 1, 1, 0, 0
  while all < size and (a < #sketch or b < #other) do
    local mine, theirs = tonumber(sketch:sub(a, a + 7), 16), tonumber(other:sub(b, b + 7), 16)
    if mine == theirs then shared = shared + 1 end
    if mine and (not theirs or mine <= theirs) then a = a + 8 end
    if theirs and (not mine or theirs <= mine) then b = b + 8 end
    all = all + 1
  end
  return shared / all
end
local function sight(sketch)
  local group, best, indexes, tried = redis.sha1hex(sketch):sub(1, 24), 0.5, {}, {}
  for n = 1, math.min(indexed, #sketch / 8) do
    indexes[n] = prefix .. 'index:' .. sketch:sub(8 * n - 7, 8 * n)
  end
  for _, candidate in ipairs(redis.call('MGET', unpack(indexes))) do
    if candidate and not tried[candidate] then
      tried[candidate] = true
      local other = redis.call('HGET', prefix .. candidate, 'sketch')
      local alike = other and likeness(sketch, other) or 0
      if alike > best then best, group = alike, candidate end
    end
  end
  local key = prefix .. group
  redis.call('HSETNX', key, 'sketch', sketch)
  local count = redis.call('HINCRBY', key, 'count', 1)
  if count == 1 then redis.call('EXPIRE', key, seconds) end
  for _, index in ipairs(indexes) do redis.call('SET', index, group, 'EX', seconds) end
  return {group, count - 1}
end
local sightings = {}
for n = 5, #ARGV do sightings[n - 4] = sight(ARGV[n]) end
return sightings
"""


class RepeatCounter:
    """Counts near-copies for a day from the first of them."""

    def __init__(self, redis: Redis, namespace: str) -> None:
        self._settings = (f"{namespace}:repeats:", _SKETCH_SIZE, _INDEXED, _REMEMBERED_SECONDS)
        self._sight = redis.register_script(_SIGHT)

    def observe(self, *texts: str) -> list[Sighting]:
        """Count each text in turn, and say how many like it came before. One round trip."""
        sightings = self._sight(args=[*self._settings, *map(_sketch, texts)])
        return [Sighting(group.decode(), repeats) for group, repeats in sightings]


def _sketch(text: str) -> str:
    # Links and numbers are what a spammer changes between copies, unless they are all there is.
    kept = list(words(_LINK.sub(" ", text)))
    if _DIGIT.search(text):
        kept = ["0" if _DIGIT.search(word) else word for word in kept]
    if len(kept) < 3:
        kept = list(words(text)) or [text.strip().encode(errors="replace").decode()]
    parts = {*kept, *map(" ".join, pairwise(kept))}
    return "".join([f"{part:08x}" for part in sorted(map(crc32, map(str.encode, parts)))[:_SKETCH_SIZE]])
