"""Coverage-guided fuzzing of our parsers, with atheris: `python -m tests.fuzzing TARGET`.

An input that finds a fault is written to `findings/`, where the tests replay it. Other arguments
go to libFuzzer.
"""

import os
import sys
from pathlib import Path

import atheris
import django
from django.core.management import call_command

HERE = Path(__file__).parent
# Ours, and the parsers in Python that ours call.
GUIDED_BY = ["api_schema", "games", "players", "realtime", "lobbies", "tomllib"]


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    with atheris.instrument_imports(include=GUIDED_BY):
        django.setup()
        from tests.fuzzing.targets import TARGETS
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"Name a target: {', '.join(TARGETS)}")
    _, name, *flags = sys.argv
    if name == "apps":
        call_command("migrate", verbosity=0)
    corpus = HERE.parents[1] / "build/fuzzing" / name
    corpus.mkdir(parents=True, exist_ok=True)
    (HERE / "findings").mkdir(exist_ok=True)
    for number, seed in enumerate(TARGETS[name].seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    usual = ["-max_total_time=600", "-timeout=30", f"-artifact_prefix={HERE}/findings/{name}-"]
    atheris.Setup([name, *usual, *flags, str(corpus)], TARGETS[name].feed)
    atheris.Fuzz()


main()
