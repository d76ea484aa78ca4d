"""The client's files as browsers get them: slimmed, under an address that names their content.

Modules import each other by relative paths, so a tab that began with one release can never be
given a file of another.
"""

import gzip
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from rcssmin import cssmin
from rjsmin import jsmin

SOURCE = Path(__file__).parent / "static/web"
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(r'\bfrom ?"(\.[^"]+)";')
_STYLES = re.compile(r"export const styles ?= ?\[(.*?)\]")
# What `import()` is called on.
_ENTRY = re.compile(r"pages/[\w-]+\.js|(?!tablee/)[\w-]+/index\.js")
# rJSmin would take the spaces out of the inner one.
_NESTED_TEMPLATE = re.compile(r"\$\{[^}]*`")


class File(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, name: str, content: bytes) -> "File":
        return cls(TYPES[Path(name).suffix], content, gzip.compress(content, mtime=0))


class Release:
    def __init__(self, folder: Path) -> None:
        self._slim = {
            path.relative_to(folder).as_posix(): _slimmed(path)
            for path in sorted(folder.rglob("*"))
            if path.suffix in TYPES
        }
        self.files = {name: File.of(name, self._content(name)) for name in self._slim}
        contents = [(name, file.plain) for name, file in self.files.items()]
        self.id = sha256(repr(contents).encode()).hexdigest()[:10]

    def url(self, name: str) -> str:
        return f"/client/{self.id}/{name}"

    def text(self, name: str) -> str:
        return self._slim[name].decode()

    def modules(self, *entries: str) -> list[str]:
        """These, and all that they import, however indirectly."""
        found, waiting = [], list(entries)
        while waiting:
            if (name := waiting.pop(0)) in self._slim and name not in found:
                found.append(name)
                waiting += self._imports(name)
        return found

    def styles(self, page: str) -> list[str]:
        """The sheets that a page's module asks for."""
        listed = page in self._slim and _STYLES.search(self.text(page))
        return [f"styles/{name}.css" for name in re.findall(r"[\w-]+", listed[1])] if listed else []

    def _imports(self, name: str) -> list[str]:
        paths = _IMPORT.findall(self.text(name))
        return [posixpath.normpath(f"{name}/../{path}") for path in paths]

    def _content(self, name: str) -> bytes:
        """An entry names its whole tree, to load in two round trips and not one for each level."""
        if not _ENTRY.fullmatch(name):
            return self._slim[name]
        known = {name, *self._imports(name), *self.modules("main.js")}
        deeper = [f'import"../{other}";' for other in self.modules(name) if other not in known]
        return b"\n".join([self._slim[name], "".join(deeper).encode()])


def _slimmed(path: Path) -> bytes:
    content = path.read_bytes()
    if path.suffix == ".css":
        return bytes(cssmin(content))
    if path.suffix == ".js" and not _NESTED_TEMPLATE.search(content.decode()):
        return bytes(jsmin(content))
    return content


@cache
def current() -> Release:
    return Release(SOURCE)
