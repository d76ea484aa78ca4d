"""The committed files, and how they are laid out."""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[1]
OPENAPI = FOLDER / "openapi.json"
ASYNCAPI = FOLDER / "asyncapi.json"
SAMPLES = FOLDER / "samples.json"
RELEASED = FOLDER / "released.json"

_WIDTH = 100
# Recorded data, which would bury the rest if it were spread out.
_ON_ONE_LINE = {"example", "value", "frame", "setup"}


def read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def text_of(document: Any) -> str:
    """JSON that diffs well: what is short stays on one line."""
    return _laid_out(document, "", "") + "\n"


def _laid_out(value: Any, key: str, indent: str) -> str:
    flat = json.dumps(value, ensure_ascii=False)
    recorded = key in _ON_ONE_LINE or (key == "examples" and isinstance(value, list))
    if recorded or len(indent + key + flat) <= _WIDTH or not isinstance(value, dict | list):
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        lines = [_laid_out(item, "", inner) for item in value]
    else:
        lines = [f"{json.dumps(name)}: {_laid_out(value[name], name, inner)}" for name in value]
    body = ",\n".join(inner + line for line in lines)
    return f"{flat[0]}\n{body}\n{indent}{flat[-1]}"
