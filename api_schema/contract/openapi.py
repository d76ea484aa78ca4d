"""The paths of the OpenAPI document, and the parts that they share."""

import inspect
import re
from http import HTTPStatus
from itertools import groupby
from types import NoneType
from typing import NamedTuple

import msgspec

from api_schema.contract.routes import Route
from api_schema.contract.schemas import Json, Schemas
from api_schema.problems import Code
from api_schema.wire import ID_PATTERN, MAX_KEY

_TEXT = {"type": "string"}

SECURITY = {
    "bearer": {
        "type": "http",
        "scheme": "bearer",
        "description": "The `token` that signing in gave, as with `POST /api/v1/auth/guest`.",
    },
    "serverKey": {
        "type": "http",
        "scheme": "bearer",
        "description": "An app's server key. It belongs on the maker's server, never in the app.",
    },
}
PARAMETERS = {
    name: {"name": name, "in": "header", "description": description, "schema": schema}
    for name, description, schema in [
        ("Accept-Language", "`fr` or `en`, for an error's `detail`. English by default.", _TEXT),
        (
            "Idempotency-Key",
            "A fresh UUID for each intent. Sent again within a day, the request acts once and "
            f"gets the first answer. Only successes are remembered. At most {MAX_KEY} characters.",
            _TEXT,
        ),
        ("If-None-Match", "An earlier answer's `ETag`.", _TEXT),
    ]
}
HEADERS = {
    name: {"description": description, "required": required, "schema": schema}
    for name, description, required, schema in [
        (
            "Server-Time",
            "The server's clock, for countdowns. Fresh even when the body is a remembered one.",
            True,
            _TEXT | {"format": "date-time"},
        ),
        ("X-Request-Id", "Names this request in the server's log.", False, _TEXT),
        ("ETag", "Send it back in `If-None-Match`.", True, _TEXT),
        ("Idempotent-Replayed", "`true` when this is the answer to an earlier try.", False, _TEXT),
        ("Retry-After", "Seconds to wait before a retry.", True, {"type": "integer"}),
        ("WWW-Authenticate", "`Bearer`.", True, _TEXT),
        ("Content-Language", "The language of `detail`.", True, _TEXT),
    ]
}
_ERROR_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}
_SIGNING = {
    "webhook-id": "The same on each attempt at one delivery.",
    "webhook-timestamp": "When this attempt was signed, in seconds since 1970.",
    "webhook-signature": "One or more signatures, as Standard Webhooks has them.",
}


class Remarks(NamedTuple):
    """What the contract says of a route, that its handler's signature does not."""

    tag: str
    codes: list[Code]
    # It gives an `ETag`, and may answer 304.
    conditional: bool
    token_is_optional: bool


class Paths:
    def __init__(self, schemas: Schemas, problem: type) -> None:
        self.schemas = schemas
        self.problem = schemas.of(problem, "answer")
        self.paths: dict[str, Json] = {}
        # Errors that have a status to themselves, by code.
        self.responses: dict[str, Json] = {}

    def add(self, route: Route, remarks: Remarks) -> None:
        spec = route.operation
        tag, more_codes, conditional, token_is_optional = remarks
        description = inspect.cleandoc(spec.description)
        summary, *_ = re.split(r"(?<=\.)\s+", description, maxsplit=1)
        operation: Json = {"operationId": spec.name, "tags": [tag], "summary": summary.rstrip(".")}
        operation["description"] = description
        operation["security"] = [{route.scheme: []}] if route.scheme else []
        if token_is_optional:
            operation["security"] = [{}, {"bearer": []}]
        operation["parameters"] = self._parameters(route, conditional)
        if spec.body:
            operation["requestBody"] = {
                "required": _needs_a_field(spec.body),
                "content": {"application/json": {"schema": self.schemas.of(spec.body, "request")}},
            }
        operation["responses"] = self._successes(route, conditional)
        codes = sorted(dict.fromkeys([*route.codes, *more_codes]), key=lambda code: code.status)
        for status, same in groupby(codes, lambda code: code.status):
            operation["responses"][str(status)] = self._failure(status, list(same))
        self.paths.setdefault(route.path, {})[route.method] = operation

    def _parameters(self, route: Route, conditional: bool) -> list[Json]:
        found = [_in_path(name) for name in route.path_parameters]
        if route.operation.query:
            found += self.schemas.parameters(route.operation.query)
        headers = {
            "Idempotency-Key": route.takes_key,
            "If-None-Match": conditional,
            "Accept-Language": True,
        }
        shared = [name for name, read in headers.items() if read]
        return found + [{"$ref": f"#/components/parameters/{name}"} for name in shared]

    def _successes(self, route: Route, conditional: bool) -> Json:
        spec = route.operation
        headers = ["ETag"] * conditional + ["Idempotent-Replayed"] * route.takes_key
        success = _response(HTTPStatus(spec.status).phrase, headers)
        if spec.answer is not NoneType:
            schema = self.schemas.of(spec.answer, "answer")
            success["content"] = {"application/json": {"schema": schema}}
        unchanged = {"304": _response("Nothing has changed since that `ETag`.", ["ETag"])}
        successes = {
            str(status): success | {"description": HTTPStatus(status).phrase}
            for status in (spec.status, *spec.other_statuses)
        }
        if "202" in successes:
            successes["202"] |= _response(HTTPStatus.ACCEPTED.phrase, [*headers, "Retry-After"])
        return successes | (unchanged if conditional else {})

    def _failure(self, status: int, codes: list[Code]) -> Json:
        names = [code.name for code in codes]
        response = _response(
            "\n".join(f"- `{code.name}`: {code.detail.en}" for code in codes),
            ["Content-Language", *_ERROR_HEADERS.get(status, [])],
        )
        examples = {name: {"$ref": f"#/components/examples/{name}"} for name in names}
        response["content"] = {
            "application/problem+json": {"schema": self.problem, "examples": examples}
        }
        response["x-codes"] = names
        if len(names) > 1:
            return response
        self.responses[names[0]] = response
        return {"$ref": f"#/components/responses/{names[0]}"}


def webhook(name: str, summary: str, body: Json) -> Json:
    headers = [
        {"name": header, "in": "header", "required": True, "description": said, "schema": _TEXT}
        for header, said in _SIGNING.items()
    ]
    operation = {
        "operationId": name,
        "tags": ["webhooks"],
        "summary": summary,
        "description": "Sent to the URL that an admin gave the app, at least once. Check the "
        "signature with the app's secret, and drop a `webhook-id` that you have already seen.",
        "parameters": headers,
        "requestBody": {"required": True, "content": {"application/json": {"schema": body}}},
        "responses": {"200": {"description": "Any 2xx. Any other answer, or none, is retried."}},
    }
    return {"post": operation}


def _response(description: str, headers: list[str]) -> Json:
    names = ["Server-Time", "X-Request-Id", *headers]
    shared = {name: {"$ref": f"#/components/headers/{name}"} for name in names}
    return {"description": description, "headers": shared}


def _in_path(name: str) -> Json:
    parameter = {"name": name, "in": "path", "required": True}
    if name.endswith("_id"):
        return parameter | {
            "description": f"The {name.removesuffix('_id')}'s id.",
            "schema": _TEXT | {"pattern": f"^{ID_PATTERN}$"},
        }
    return parameter | {"schema": _TEXT | {"minLength": 1}}


def _needs_a_field(body: type) -> bool:
    """An empty body is read as an empty object."""
    try:
        msgspec.convert({}, body)
    except msgspec.ValidationError:
        return True
    return False
