"""Whether two words are of one family, and why."""

from collections.abc import Iterable, Sequence
from itertools import product

from api_schema.base import Text
from games.lexicon.compiled import Compiled
from games.rules.words import fold

# A compiled lemma's number, or the spelling of a word that an admin added.
Lemma = int | str
Pairs = Iterable[tuple[str, str]]

SAME_WORD = Text("they are the same word", "c’est le même mot")
JOINED = Text("an admin joined them in one family", "un administrateur les a réunis en une famille")


class Kinship:
    """The compiled families, with the pairs that admins joined or split. Splitting wins."""

    def __init__(self, compiled: Compiled, joined: Pairs, split: Pairs) -> None:
        self._compiled = compiled
        self._ruled_words: dict[frozenset[str], Text | None] = {}
        self._ruled_lemmas: dict[frozenset[Lemma], Text | None] = {}
        for pairs, ruling in ((joined, JOINED), (split, None)):
            for word, other in pairs:
                self._ruled_words[frozenset((word, other))] = ruling
                for lemmas in product(self._lemmas(word), self._lemmas(other)):
                    self._ruled_lemmas[frozenset(lemmas)] = ruling

    def between(self, word: str, other: str) -> Text | None:
        if word == other:
            return SAME_WORD
        if (pair := frozenset((word, other))) in self._ruled_words:
            return self._ruled_words[pair]
        # Sorted, so that the reason given does not depend on which word came first.
        word, other = sorted(pair)
        lemmas, others = self._lemmas(word), self._lemmas(other)
        # A headword beside its own plural is one word, whatever else either may spell.
        if other in (f"{word}s", f"{word}x"):
            for lemma in lemmas:
                if lemma in others and fold(self._spelling(lemma)) == word:
                    return self._link(lemma, lemma)
        links = [[self._link(lemma, second) for second in others] for lemma in lemmas]
        # The player gets the benefit of the doubt: a likely reading of either word that
        # is foreign to the other word (été the season, beside être) lets the pair through.
        if not all(map(any, links)) or not all(map(any, zip(*links, strict=True))):
            return None
        shared = [self._link(lemma, lemma) for lemma in lemmas if lemma in others]
        return next(link for row in (shared, *links) for link in row if link)

    def _lemmas(self, word: str) -> Sequence[Lemma]:
        key = self._compiled.words.get(word)
        return (word,) if key is None else self._compiled.likely_lemmas[self._compiled.groups[key]]

    def _spelling(self, lemma: Lemma) -> str:
        return lemma if isinstance(lemma, str) else self._compiled.spelling(lemma)

    def _link(self, lemma: Lemma, other: Lemma) -> Text | None:
        if lemma == other:
            name = self._spelling(lemma)
            return Text(f"both are forms of “{name}”", f"ce sont deux formes du mot « {name} »")
        if (pair := frozenset((lemma, other))) in self._ruled_lemmas:
            return self._ruled_lemmas[pair]
        if isinstance(lemma, str) or isinstance(other, str):
            return None
        family = self._shared_family(lemma, other)
        if family is None:
            return None
        head = self._compiled.spelling(self._compiled.heads[family])
        return Text(
            f"both belong to the family of “{head}”", f"ils sont de la famille du mot « {head} »"
        )

    def _shared_family(self, lemma: int, other: int) -> int | None:
        plain, loose = self._compiled.families, self._compiled.loose_families
        # Two loose members of a family, such as two compounds, are not related to each other.
        shared = {*plain[lemma]} & {*plain[other], *loose[other]}
        shared |= {*loose[lemma]} & {*plain[other]}
        return min(shared, default=None)
