"""Builds the lexicon from its sources: python -m lexicon.build"""

import argparse
from pathlib import Path

from games.lexicon.compiled import DATA
from games.lexicon.french import VERSION
from lexicon import compile, frequency, kin, sources
from lexicon.dictionary import build_dictionary, folded_forms
from lexicon.glosses import read_glosses
from lexicon.lexique import read_usages
from lexicon.links import Evidence
from lexicon.lists import read_words, untie
from lexicon.table import keep_known, read_table


def build(texts: sources.Sources, folder: Path) -> None:
    glosses = read_glosses(texts.glosses)
    usages = list(read_usages(texts.lexique))
    dictionary = build_dictionary(texts.dic, texts.aff, attested=glosses)
    frequencies = frequency.count(dictionary, usages)
    evidence = Evidence(dictionary, usages, glosses, frequencies.lemmas)
    table = keep_known(read_table(), dictionary)
    families = kin.grow(table, evidence.links(), frequencies.lemmas, evidence.mentions)
    offensive = {untie(word) for word in read_words("offensive.txt")} & dictionary.keys()
    compile.write(folder, dictionary, frequencies, families, folded_forms(dictionary, offensive))
    print(f"{len(frequencies.readings):,} words and {len(dictionary):,} lemmas in {folder}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path("build/lexicon"), help="for downloads")
    parser.add_argument("--into", type=Path, default=DATA / VERSION, help="for the compiled files")
    arguments = parser.parse_args()
    try:
        build(sources.fetch(arguments.cache), arguments.into)
    except sources.SourceError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
