"""What the lexicon costs in time and memory: python -m benchmarks.lexicon"""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from string import ascii_lowercase

from games.lexicon import french
from games.lexicon.compiled import DATA, Compiled
from games.lexicon.corrections import Corrections

SAMPLE = 5000
LOOKUP_BUDGET_US = 100
MEMORY_BUDGET_MB = 10


def private_megabytes() -> float:
    """Memory that no other process can share, as Linux counts it. Mapped files are not in it."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("RssAnon:")[2].split()[0]) * 1024 / 1e6


def microseconds(ask: Callable[[str], object], questions: Sequence[str]) -> float:
    """CPU time a question, in the best of three passes."""
    passes = []
    for _ in range(3):
        start = time.process_time()
        for question in questions:
            ask(question)
        passes.append(time.process_time() - start)
    return min(passes) / len(questions) * 1e6


def with_joker(word: str, place: int) -> str:
    return f"{word[:place]}?{word[place + 1 :]}"


def main() -> None:
    lot = random.Random(1)
    trie = Compiled(DATA / french.VERSION).words
    words = [trie.restore_key(key) for key in lot.sample(range(len(trie)), SAMPLE)]
    starts = [word[: lot.randint(1, len(word))] for word in words]
    jokers = [with_joker(start, lot.randrange(len(start))) for start in starts]
    leading = [with_joker(start, 0) for start in starts]
    whole = [with_joker(word, lot.randrange(len(word))) for word in words]
    partner = dict(zip(words, reversed(words), strict=True))

    before = private_megabytes()
    start = time.process_time()
    lexicon = french.load()
    print(f"load: {(time.process_time() - start) * 1000:.1f} ms")
    corrected = french.load(corrections=Corrections(removed=tuple(words[:100])))

    def search_words(pattern: str) -> str:
        """The plain way, for comparison: ask the word trie about each letter in turn."""
        spelt = [pattern.replace("?", letter) for letter in ascii_lowercase]
        alive = [start for start in spelt if next(trie.iterkeys(start), None)]
        return "".join(
            letter
            for letter in ascii_lowercase
            if any(next(trie.iterkeys(start + letter), None) for start in alive)
        )

    plain = microseconds(search_words, jokers)
    print(f"{'next letters by searching the words, joker':44}{plain:7.1f} µs")
    cases: dict[str, tuple[Callable[[str], object], list[str]]] = {
        "next_letters, no joker": (lexicon.next_letters, starts),
        "next_letters, joker": (lexicon.next_letters, jokers),
        "next_letters, leading joker": (lexicon.next_letters, leading),
        "next_letters, joker, 100 corrections": (corrected.next_letters, jokers),
        "readings, joker": (lexicon.readings, whole),
        "kinship": (lambda word: lexicon.kinship(word, partner[word]), words),
    }
    for name, (ask, questions) in cases.items():
        cost = microseconds(ask, questions)
        print(
            f"{name:44}{cost:7.1f} µs {cost / plain:6.2f} of searching"
            f" {cost / LOOKUP_BUDGET_US:6.2f} of the {LOOKUP_BUDGET_US} µs budget"
        )

    def report_memory(name: str) -> None:
        used = private_megabytes() - before
        share = f"{used / MEMORY_BUDGET_MB:.2f} of the {MEMORY_BUDGET_MB} MB budget"
        print(f"private memory, {name}: {used:.1f} MB, {share}")

    report_memory("refereeing")
    for initial in ascii_lowercase:
        lexicon.vocabulary(initial, 5000)
    report_memory("with a 5,000-lemma vocabulary for every initial")


if __name__ == "__main__":
    main()
