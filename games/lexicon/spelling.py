"""Which words exist, and how they can go on."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from games.lexicon.compiled import LETTER_BITS, WORD_BIT, Compiled

# Well past the longest French word. Anything longer is turned down unread.
LONGEST = 64

_WORD = re.compile(r"[a-z]+")
_PATTERN = re.compile(r"[a-z]*\??[a-z]*")


def is_folded(word: str) -> bool:
    return len(word) <= LONGEST and _WORD.fullmatch(word) is not None


def _is_pattern(pattern: str) -> bool:
    return len(pattern) <= LONGEST and _PATTERN.fullmatch(pattern) is not None


@lru_cache(maxsize=2048)
def _letters(bits: int) -> str:
    return "".join(letter for letter, bit in LETTER_BITS.items() if bits & bit)


class Spelling:
    """The compiled words, less those removed, plus those added. Removing wins."""

    def __init__(self, compiled: Compiled, added: Iterable[str], removed: Iterable[str]) -> None:
        self._compiled = compiled
        self._find_start = compiled.starts.get
        self._start_bits = compiled.start_bits
        self._corrected: dict[str, int] = {}
        for word in filter(is_folded, added):
            self._add(word)
        for word in filter(is_folded, removed):
            self._remove(word)
        # An open arm is asked about again at every move, and a joker costs up to 26 lookups.
        self._joker_bits = lru_cache(maxsize=1024)(self._any_bits)

    def __contains__(self, word: str) -> bool:
        return is_folded(word) and bool(self._bits(word) & WORD_BIT)

    def readings(self, pattern: str) -> Sequence[str]:
        if not _is_pattern(pattern):
            return ()
        words = [word for word in self._spell_out(pattern) if self._bits(word) & WORD_BIT]
        return tuple(sorted(words, key=self.frequency, reverse=True))

    def next_letters(self, pattern: str) -> str:
        if not _is_pattern(pattern):
            return ""
        bits = self._joker_bits(pattern) if "?" in pattern else self._bits(pattern)
        return _letters(bits)

    def frequency(self, word: str) -> int:
        key = self._compiled.words.get(word)
        return 0 if key is None else self._compiled.frequencies[key]

    def _spell_out(self, pattern: str) -> list[str]:
        before, joker, after = pattern.partition("?")
        if not joker:
            return [pattern]
        return [before + letter + after for letter in _letters(self._bits(before))]

    def _any_bits(self, pattern: str) -> int:
        bits = 0
        for start in self._spell_out(pattern):
            bits |= self._bits(start)
        return bits

    def _bits(self, start: str) -> int:
        if start in self._corrected:
            return self._corrected[start]
        key = self._find_start(start)
        return 0 if key is None else self._start_bits[key]

    def _add(self, word: str) -> None:
        self._corrected[word] = self._bits(word) | WORD_BIT
        for length, letter in enumerate(word):
            self._corrected[word[:length]] = self._bits(word[:length]) | LETTER_BITS[letter]

    def _remove(self, word: str) -> None:
        self._corrected[word] = self._bits(word) & ~WORD_BIT
        # Starts that led to this word alone now lead nowhere.
        while word and not self._bits(word):
            word, letter = word[:-1], word[-1]
            self._corrected[word] = self._bits(word) & ~LETTER_BITS[letter]
