"""Split text into tokens, undo their disguises, and remember where each one stood."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces: each character is a token.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
# Vowel signs of Indic scripts are marks, which \w leaves out.
_INDIC = "\u0900-\u0963\u0966-\u0dff"
_WORD = rf"(?:[^\W_{_UNSPACED}]+|[{_INDIC}])+(?:'[a-z]{{1,2}}\b)?"
_TOKEN = re.compile(rf"({_WORD}|\S)")
_ASCII_TOKEN = re.compile(r"([a-z0-9]+(?:'[a-z]{1,2}\b)?|\S)")
_SPACED_OUT = re.compile(r"(?<![\w'])[a-z]([ .\-_*·])[a-z](?:\1[a-z]){3,}(?![\w'])")
_LATIN = re.compile("[a-z]")

_LOOK_ALIKES = {
    "a": "аАαΑɑᴀᎪ", "b": "ВЬьƄΒʙᏴᏏ", "c": "сСϲϹᴄⅽᏟ", "d": "ԁԀɗᴅᎠᏧ", "e": "еЕҽΕεᴇᎬ", "f": "ϜꜰғҒ",
    "g": "ɡցɢԌᏀᏳ", "h": "һҺНнΗհʜᎻᏂ", "i": "іІιΙɩɪӀᎥ", "j": "јЈϳᴊᎫ", "k": "кКκΚᴋᏦ", "l": "ӏⅼʟᏞ",
    "m": "мМΜᴍᎷ", "n": "пոռηΝɴ", "o": "оОοΟσօՕᴏߋ૦൦᧐", "p": "рРρΡᴘᏢ", "q": "ԛԚզգ", "r": "гʀᎡᏒ",
    "s": "ѕЅՏꜱᏚᏕ", "t": "тТτΤᴛᎢ", "u": "υսՍцᴜ", "v": "νѵѴᴠᏙ", "w": "ԝԜѡաωᴡᎳᏔ", "x": "хХχΧ",
    "y": "уУүҮγΥʏᎩ", "z": "ΖᴢᏃ",
}  # fmt: skip
_TO_LATIN = {ord(twin.lower()): letter for letter, twins in _LOOK_ALIKES.items() for twin in twins}
_PLAIN_PUNCTUATION = dict(zip("‘’`´“”„", "''`'\"\"\"", strict=True))
_NAMED_LETTER = re.compile(
    r"(?:NEGATIVE (?:SQUARED|CIRCLED) LATIN CAPITAL LETTER|LATIN LETTER SMALL CAPITAL) ([A-Z])"
)


@lru_cache(maxsize=8192)
def _fold(character: str) -> str:
    """One character in lower case, without styling or accents; nothing if it cannot be seen."""
    if unicodedata.category(character) in ("Cf", "Cs", "Me") or character in "\u115f\u1160\u3164\uffa0":
        return ""
    if letter := _NAMED_LETTER.fullmatch(unicodedata.name(character, "")):
        return letter[1].lower()
    plain = unicodedata.normalize("NFKD", _PLAIN_PUNCTUATION.get(character, character)).lower()
    bare = re.sub("[\u0300-\u036f\u064b-\u065f\u0591-\u05c7\ufe00-\ufe0f]", "", plain)
    return unicodedata.normalize("NFC", bare)[:3]


class Tokens:
    """The words and punctuation marks of a string, in their plain lower-case form."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.disguised: dict[str, list[int]] = {}
        """For each kind of disguise that was undone, the tokens that wore it."""
        self._forms = None if original.isascii() else list(map(_fold, original))
        self.plain = original.lower() if self._forms is None else "".join(self._forms)
        self._pieces = (_ASCII_TOKEN if self.plain.isascii() else _TOKEN).split(self.plain)
        self.items: list[str] = self._pieces[1::2]

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(map(len, self._pieces)))

    @cached_property
    def _origins(self) -> list[int] | None:
        if self._forms is None:
            return None
        return [place for place, form in enumerate(self._forms) for _ in form]

    def span(self, first: int, last: int) -> tuple[int, int]:
        """Where the tokens from `first` to `last` stand in the original string."""
        start, end = self._ends[2 * first], self._ends[2 * last + 1]
        origins = self._origins
        return (start, end) if origins is None else (origins[start], origins[end - 1] + 1)


def words(text: str) -> Iterator[str]:
    """The tokens of a text that are not punctuation."""
    return (token for token in Tokens(text).items if token[0].isalnum() or not token.isascii())
