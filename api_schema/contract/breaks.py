"""What in a new contract would break a client that was built on the released one.

A request may only come to accept more, and an answer may only come to say more. Clients are told
to ignore unknown fields, union members and codes, so adding those is no break. Names of operations
and schemas count, because generated code is written against them.
"""

from collections.abc import Iterator
from typing import Any

from api_schema.contract.schemas import Json, Way, name_in

_PROSE = {"description", "summary", "example", "examples", "info", "servers"}
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def promises(node: Any, holds_names: bool = False) -> Any:
    """A document without its prose and examples: what a release has to keep."""
    if isinstance(node, list):
        return [promises(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: promises(value, not holds_names and key in ("properties", "mapping", "x-mapping"))
        for key, value in node.items()
        if holds_names or key not in _PROSE
    }


def breaks(released: Json, current: Json) -> list[str]:
    """Each holds the two documents, as `openapi` and `asyncapi`."""
    rest = _Comparison(released["openapi"], current["openapi"])
    socket = _Comparison(released["asyncapi"], current["asyncapi"])
    return list(dict.fromkeys([*rest.paths(), *socket.socket()]))


def resolved(document: Json, node: Json) -> Json:
    while "$ref" in node:
        steps, node = node["$ref"].split("/")[1:], document
        for step in steps:
            node = node[step]
    return node


class _Comparison:
    def __init__(self, old: Json, new: Json) -> None:
        self.old, self.new = old, new
        self.compared: set[tuple[str, Way]] = set()

    def paths(self) -> Iterator[str]:
        # The server writes a webhook's request, so to a client it is like an answer.
        sections: dict[str, Way] = {"paths": "request", "webhooks": "answer"}
        for section, way in sections.items():
            for path, methods in self.old.get(section, {}).items():
                for method, old in methods.items():
                    where = f"{method.upper()} {path}"
                    if new := self.new.get(section, {}).get(path, {}).get(method):
                        yield from self._operation(where, old, new, way)
                    else:
                        yield f"{where} is gone"

    def socket(self) -> Iterator[str]:
        for name, channel in self.old["channels"].items():
            if channel["address"] != self.new["channels"].get(name, {}).get("address"):
                yield f"The socket at {channel['address']} is gone"
        for name, operation in self.old["operations"].items():
            way: Way = "request" if operation["action"] == "receive" else "answer"
            listed = self.new["operations"].get(name, {}).get("messages", [])
            now = {one["name"]: one for one in (resolved(self.new, one) for one in listed)}
            for old in (resolved(self.old, one) for one in operation["messages"]):
                where = f"The message {old['name']}"
                if new := now.get(old["name"]):
                    yield from self._schema(where, old["payload"], new["payload"], way)
                    yield from _lost(where, "code", old.get("x-codes", []), new.get("x-codes", []))
                else:
                    yield f"{where} is gone"

    def _operation(self, where: str, old: Json, new: Json, way: Way) -> Iterator[str]:
        for key in ("operationId", "tags"):
            if old.get(key) != new.get(key):
                yield f"{where}: {key} was {old.get(key)}"
        if _needs_token(new) and not _needs_token(old):
            yield f"{where} now needs a token"
        yield from self._parameters(where, old, new, way)
        before, after = old.get("requestBody", {}), new.get("requestBody", {})
        if after.get("required") and not before.get("required"):
            yield f"{where} now needs a body"
        yield from self._content(f"{where}, body", before, after, way)
        yield from _lost(where, "status", old["responses"], new["responses"])
        for status, response in new["responses"].items():
            if status in old["responses"]:
                was = resolved(self.old, old["responses"][status])
                yield from self._response(f"{where}, {status}", was, resolved(self.new, response))
            elif status.startswith("2"):
                yield f"{where} has a new way to succeed: {status}"

    def _parameters(self, where: str, old: Json, new: Json, way: Way) -> Iterator[str]:
        before, after = _parameters_of(self.old, old), _parameters_of(self.new, new)
        yield from _lost(where, "parameter", before, after)
        for name, parameter in after.items():
            if parameter.get("required") and not before.get(name, {}).get("required"):
                yield f"{where} now needs the parameter {name}"
            if name in before:
                was = before[name]["schema"]
                yield from self._schema(f"{where}, {name}", was, parameter["schema"], way)

    def _response(self, where: str, old: Json, new: Json) -> Iterator[str]:
        yield from _lost(where, "header", old.get("headers", {}), new.get("headers", {}))
        yield from _lost(where, "code", old.get("x-codes", []), new.get("x-codes", []))
        yield from self._content(where, old, new, "answer")

    def _content(self, where: str, old: Json, new: Json, way: Way) -> Iterator[str]:
        before, after = old.get("content", {}), new.get("content", {})
        yield from _lost(where, "content", before, after)
        for kind in before.keys() & after.keys():
            yield from self._schema(where, before[kind]["schema"], after[kind]["schema"], way)

    def _schema(self, where: str, old: Json, new: Json, way: Way) -> Iterator[str]:
        before, after = _alternatives(old), _alternatives(new)
        if gone := before.keys() - after.keys() - ({"null"} if way == "answer" else set()):
            yield f"{where} is no longer {' or '.join(sorted(gone))}"
        added = after.keys() - before.keys()
        if way == "answer" and added and "discriminator" not in old:
            yield f"{where} may now be {' or '.join(sorted(added))}"
        for kind, was in before.items():
            if kind not in after or (kind, way) in self.compared:
                continue
            if "$ref" in was:
                self.compared.add((kind, way))
                named = resolved(self.old, was), resolved(self.new, after[kind])
                yield from self._schema(kind, *named, way)
            else:
                yield from _limits(where, was, after[kind], way)
                yield from self._parts(where, was, after[kind], way)

    def _parts(self, where: str, old: Json, new: Json, way: Way) -> Iterator[str]:
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self._schema(f"{where}[]", old[key], new.get(key) or {}, way)
        was_closed, closed = (one.get("additionalProperties") is False for one in (old, new))
        if way == "request" and closed and not was_closed:
            yield f"{where} now refuses unknown fields"
        before, after = old.get("properties", {}), new.get("properties", {})
        yield from _lost(where, "field", before, after)
        needed, needs = set(old.get("required", [])), set(new.get("required", []))
        for name in after:
            if way == "request" and name in needs - needed:
                yield f"{where}.{name} is now required"
            if way == "answer" and name in needed - needs:
                yield f"{where}.{name} may now be absent"
            if name in before:
                yield from self._schema(f"{where}.{name}", before[name], after[name], way)


def _limits(where: str, old: Json, new: Json, way: Way) -> Iterator[str]:
    # Whatever is written by the one must be readable by the other.
    writer, reader = (old, new) if way == "request" else (new, old)
    tighter = [key for key in _FLOORS if key in reader and writer.get(key, -1e99) < reader[key]]
    tighter += [key for key in _CEILINGS if key in reader and writer.get(key, 1e99) > reader[key]]
    tighter += [
        key
        for key in ("pattern", "format", "multipleOf")
        if key in reader and writer.get(key) != reader[key]
    ]
    if "enum" in reader and not set(writer.get("enum", [None])) <= set(reader["enum"]):
        tighter.append("enum")
    if way == "request" and "default" in old and old["default"] != new.get("default"):
        tighter.append("default")
    for key in tighter:
        yield f"{where}: {key} went from {old.get(key)} to {new.get(key)}"


def _alternatives(schema: Json) -> dict[str, Json]:
    """What a value may be, by the name of its schema or else by its JSON type."""
    if "$ref" in schema:
        return {name_in(schema["$ref"]): schema}
    if members := schema.get("oneOf") or schema.get("anyOf"):
        return {kind: one for each in members for kind, one in _alternatives(each).items()}
    kinds = schema.get("type", "anything")
    kinds = kinds if isinstance(kinds, list) else [kinds]
    return {kind: {} if kind == "null" else schema for kind in kinds}


def _parameters_of(document: Json, operation: Json) -> dict[str, Json]:
    listed = (resolved(document, one) for one in operation.get("parameters", []))
    return {f"{one['name']} ({one['in']})": one for one in listed}


def _needs_token(operation: Json) -> bool:
    return bool(operation.get("security")) and {} not in operation["security"]


def _lost(where: str, what: str, old: Any, new: Any) -> list[str]:
    return [f"{where} lost the {what} {name}" for name in old if name not in new]
