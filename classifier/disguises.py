"""Undo the ways in which spam hides its words, and note where it did."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"

_LOOK_ALIKES = {
    "a": "аАαΑɑᎪ", "b": "ВЬьвƄƅΒᏴᏏ", "c": "сСϲϹςᏟⲥ", "d": "ԁԀɗƊᎠᏧ", "e": "еЕєҽΕεᎬ", "f": "Ϝϝғ",
    "g": "ɡցԌᏀᏳ", "h": "һҺНнΗհᎻᏂ", "i": "іІιΙɩӀᎥ", "j": "јЈϳᎫ", "k": "кКκΚᏦқ", "l": "ӏᏞᒪ",
    "m": "мМΜᎷ", "n": "пոռηΝ", "o": "оОοΟσօՕⲟⲞߋ૦൦᧐", "p": "рРρΡᏢⲣⲢ", "q": "ԛԚզգ", "r": "гГЯяᎡᏒ",
    "s": "ѕЅՏᏚᏕ", "t": "тТτΤᎢƬⲦ", "u": "υսՍᥙц", "v": "νѵѴᏙ", "w": "ԝԜѡաᎳᏔ", "x": "хХχΧⲭ",
    "y": "уУүҮγΥᎩ", "z": "ΖᏃ",
}  # fmt: skip
_TO_LATIN = {
    ord(twin): letter.upper() if twin.isupper() else letter
    for letter, twins in _LOOK_ALIKES.items()
    for twin in twins
}
_TO_CYRILLIC = str.maketrans("aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ")
_TWIN = f"[{''.join(_LOOK_ALIKES.values())}]"
_MIXED = re.compile(f"[a-zA-Z]{_TWIN}|{_TWIN}[a-zA-Z]")
_LATIN_IN_CYRILLIC = re.compile("[а-я][aceopxy]{1,3}[а-я]")
_RUN = re.compile(rf"(?:[^\W\d_{UNSPACED}]|{_TWIN})+")
_LATIN = re.compile("[a-zA-Z]")

_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,14});")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_QUOTES = dict(zip("‘’´“”„", "'''\"\"\"", strict=True))
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\ufe00-\ufe0f]")
_NAMED_LETTER = re.compile(
    r"(?:NEGATIVE (?:SQUARED|CIRCLED) LATIN CAPITAL LETTER|LATIN LETTER SMALL CAPITAL) ([A-Z])"
)
_STYLED = re.compile("[\U0001d400-\U0001d7ff\U0001f130-\U0001f189\u24b6-\u24e9\u1d00-\u1d22]+")
_WIDE = re.compile("[\uff21-\uff3a\uff41-\uff5a]+")
_HAS_UNSPACED = re.compile(f"[{UNSPACED}]")
# Not the soft hyphen or the direction marks, which come along with honestly pasted text.
_HIDDEN_IN_WORD = re.compile("[a-zA-Z](?:[\u200b-\u200d\u2060-\u2064\ufeff\u034f\u180e]{1,9}[a-zA-Z])+")
_SPACED_HINT = re.compile(r"[ .\-_*·]\w[ .\-_*·]\w[ .\-_*·]\w[ .\-_*·]")
_SPACED = re.compile(r"(?<![\w'])[a-zA-Z]([ .\-_*·])[a-zA-Z](?:\1[a-zA-Z0-9])+(?![\w'])")
# Shorter runs are initials, or the variables of a formula.
_FEWEST_SPACED = 5
_FEWEST_STYLED = 3


@lru_cache(maxsize=8192)
def _fold(character: str) -> str:
    """One character without styling or accents; nothing if it cannot be seen."""
    if unicodedata.category(character) in ("Cf", "Cs", "Me") or character in "\u115f\u1160\u3164\uffa0":
        return ""
    if letter := _NAMED_LETTER.fullmatch(unicodedata.name(character, "")):
        return letter[1]
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", _QUOTES.get(character, character)))
    # One Arabic ligature unfolds into 18 letters; text may not grow like that.
    return unicodedata.normalize("NFC", bare)[:3]


class Unmasked:
    """A string as a reader sees it, with the way back to the string as it was written."""

    def __init__(self, original: str) -> None:
        self.text = original
        self.disguises: dict[str, list[tuple[int, int]]] = {}
        """For each kind of disguise found, where it stands in the original."""
        self._origins: Sequence[int] = range(len(original) + 1)
        if "&" in original:
            self._undo_entities()
        if not self.text.isascii():
            self._undo_styling()
            if not self.text.isascii():
                self._undo_look_alikes()
        if _SPACED_HINT.search(self.text):
            self._undo_spacing()

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `text` stands in the original."""
        return self._origins[start], max(self._origins[end - 1] + 1, self._origins[end])

    def _note(self, kind: str, spans: Iterable[tuple[int, int]]) -> None:
        for span in spans:
            self.disguises.setdefault(kind, []).append(self.origin(*span))

    def _rewrite(self, forms: Sequence[str]) -> None:
        """Put `forms[n]` in the place of character n."""
        origins = [origin for origin, form in zip(self._origins, forms, strict=False) for _ in form]
        self.text, self._origins = "".join(forms), [*origins, self._origins[-1]]

    def _undo_entities(self) -> None:
        """A page shows &#118; as v."""
        if entities := list(_ENTITY.finditer(self.text)):
            forms = list(self.text)
            for found in entities:
                forms[found.start() : found.end()] = [html.unescape(found[0]), *[""] * (len(found[0]) - 1)]
            letters = [found for found in entities if _LATIN.fullmatch(forms[found.start()])]
            self._note("encoded", (found.span() for found in letters))
            self._rewrite(forms)

    def _undo_styling(self) -> None:
        text = self.text
        styled = [found.span() for found in _STYLED.finditer(text)]
        # Wide letters are ordinary in Japanese and Chinese.
        if _WIDE.search(text) and not _HAS_UNSPACED.search(text):
            styled += [found.span() for found in _WIDE.finditer(text)]
        # Lone styled letters are the variables of a formula.
        if any(end - start >= _FEWEST_STYLED for start, end in styled):
            self._note("styled", styled)
        forms = {ord(character): _fold(character) for character in set(_NOT_ASCII.findall(text))}
        if all(len(form) == 1 for form in forms.values()):
            self.text = text.translate(forms)
        else:
            self._note("invisible", (found.span() for found in _HIDDEN_IN_WORD.finditer(text)))
            self._rewrite([forms.get(ord(character), character) for character in text])

    def _undo_look_alikes(self) -> None:
        if not _MIXED.search(self.text):
            return
        letters = "".join(_RUN.findall(self.text))
        # In a Russian or Greek text, a Latin name with a native ending is no disguise.
        latin = len(_LATIN.findall(letters.translate(_TO_LATIN))) > 0.9 * len(letters)

        def restore(found: re.Match[str]) -> str:
            word = plain = found[0]
            if latin:
                plain = word.translate(_TO_LATIN)
                plain = plain if plain.isascii() else word
            elif _LATIN_IN_CYRILLIC.search(word):
                plain = word.translate(_TO_CYRILLIC)
            # Two letters are more often a symbol and its index.
            if plain != word and len(word) > 2 and _LATIN.search(word):
                self._note("look-alike", [found.span()])
            return plain

        self.text = _RUN.sub(restore, self.text)

    def _undo_spacing(self) -> None:
        runs = [found.span() for found in _SPACED.finditer(self.text)]
        if any(end - start >= 2 * _FEWEST_SPACED - 1 for start, end in runs):
            self._note("spaced", runs)
            gaps = {at for start, end in runs for at in range(start + 1, end, 2)}
            self._rewrite(["" if at in gaps else character for at, character in enumerate(self.text)])
