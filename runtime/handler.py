"""Django behind ASGI, with each request run from start to finish on one of the node's threads."""

import asyncio
import logging
import re
from io import BytesIO
from os import cpu_count
from random import randbytes
from time import monotonic
from typing import Any, cast

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIRequest, get_script_prefix
from django.core.handlers.base import BaseHandler
from django.http import HttpRequest, HttpResponseBase
from django.urls import Resolver404, ResolverMatch, get_resolver

from api_schema.base import Problem
from api_schema.links import template_of
from api_schema.middleware import body_limit, refusal
from api_schema.problems import INVALID
from runtime import detours, metrics, priorities
from runtime.addresses import address_in
from runtime.limits import Rate
from runtime.logs import request_id
from runtime.node import node
from runtime.password_queue import PasswordQueue, Receive
from runtime.priorities import Priority

log = logging.getLogger(__name__)

# These touch no database, and must answer when every database thread is stuck.
_UNQUEUED = ("/healthz", "/healthz/", "/metrics")
_UNLOGGED = ("healthz", "readyz", "metrics")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
_WELL_FORMED_ID = re.compile(rb"[\w.-]{1,64}")

Answer = tuple[int, list[tuple[bytes, bytes]], bytes]


class PooledHandler(BaseHandler):
    def __init__(self, traffic: Rate) -> None:
        """Each request counts against its address's `traffic`."""
        super().__init__()
        self._traffic = traffic
        self.load_middleware(is_async=False)
        self._passwords = PasswordQueue(max(1, min(settings.THREADS // 2, (cpu_count() or 1) - 1)))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        body, limit, more = bytearray(), body_limit(scope["path"]), True
        # One byte over the limit is enough for the middleware to refuse it.
        while more and len(body) <= limit:
            event = await receive()
            if event["type"] == "http.disconnect":
                return
            body += event.get("body", b"")
            more = event.get("more_body", False)
        visit = Visit(scope)
        try:
            status, headers, content = await self._run(visit, bytes(body), receive)
        except RequestAborted:
            return
        except Problem as problem:
            status, headers, content = visit.refuse(problem)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    async def _run(self, visit: "Visit", body: bytes, receive: Receive) -> Answer:
        path = visit.scope["path"]
        if path in _UNQUEUED:
            return await asyncio.to_thread(self._answer, visit, body)
        self._traffic.spend(address_in(visit.scope))
        priority = visit.find_view(body)
        while True:
            try:
                return await self._queue(priority, visit, body, receive)
            except priorities.SteppedBack:
                priority = Priority.ORDINARY
            except detours.Detour as detour:
                await detour.work()
                visit.detoured = True

    async def _queue(
        self, priority: Priority, visit: "Visit", body: bytes, receive: Receive
    ) -> Answer:
        if priority is Priority.LIVE:
            return await node.threads.run_live(self._answer, visit, body)
        if priority is Priority.PASSWORD:
            async with self._passwords.turn(receive):
                return await node.threads.requests.run(self._answer, visit, body)
        return await node.threads.requests.run(self._answer, visit, body)

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        """The view has been found already, to learn its priority."""
        path, found = vars(request).pop("found_view")
        if not found or path != request.path_info or hasattr(request, "urlconf"):
            return super().resolve_request(request)
        request.resolver_match = found
        return cast(ResolverMatch, found)

    def _answer(self, visit: "Visit", body: bytes) -> Answer:
        outside = request_id.set(visit.id)
        detours.taken.set(visit.detoured)
        try:
            return self._respond(visit, body)
        finally:
            request_id.reset(outside)

    def _respond(self, visit: "Visit", body: bytes) -> Answer:
        signals.request_started.send(sender=type(self), scope=visit.scope)
        try:
            request = ASGIRequest(visit.scope, BytesIO(body))
        except (ValueError, LookupError):
            # Django reads the query and the content type before any of its own guards.
            return visit.refuse(INVALID())
        # A chunked body declares no length.
        request.META["CONTENT_LENGTH"] = str(len(body))
        vars(request)["found_view"] = visit.found_view
        response = self.get_response(request)
        try:
            return visit.end(response, _route(request))
        finally:
            response.close()
            _untie(request, response)


class Visit:
    """One request, as the logs and metrics know it: by its route, since a path may hold a code."""

    def __init__(self, scope: Any) -> None:
        self.scope = scope
        self.detoured = False
        self.found_view: tuple[str, ResolverMatch | None] = "", None
        self._began = monotonic()
        given = self._header(b"x-request-id")
        self.id = given.decode() if _WELL_FORMED_ID.fullmatch(given) else randbytes(8).hex()

    def find_view(self, body: bytes) -> Priority:
        path = self.scope["path"].removeprefix(get_script_prefix(self.scope))
        # The API's routes also answer with a final slash.
        if not (found := _resolve(path)) and path.endswith("/"):
            found = _resolve(path := path[:-1])
        self.found_view = path, found
        return priorities.of(found and found.func, self.scope["method"], body)

    def refuse(self, problem: Problem) -> Answer:
        return self.end(refusal(problem, self._header(b"accept-language").decode("latin-1")), "")

    def end(self, response: HttpResponseBase, route: str) -> Answer:
        content = b"".join(response)
        response["X-Request-Id"] = self.id
        if response.status_code in (204, 304):
            # Django adds it. HTTP forbids it on a 204, and a cache would copy it from a 304.
            del response["Content-Length"]
        elif response.status_code == 503:
            # The next probe must not go by an earlier success.
            node.writable_until = 0
        headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
        headers += [
            (b"Set-Cookie", one.OutputString().encode()) for one in response.cookies.values()
        ]
        self._record(route or "other", response.status_code)
        return response.status_code, headers, content

    def _record(self, route: str, status: int) -> None:
        seconds = monotonic() - self._began
        method = self.scope["method"] if self.scope["method"] in _METHODS else "other"
        metrics.REQUESTS.labels(route, method, status).inc()
        metrics.REQUEST_SECONDS.observe(seconds)
        if route not in _UNLOGGED:
            fields = {"method": method, "route": route, "status": status}
            fields |= {"ms": round(seconds * 1000, 1), "request_id": self.id}
            log.info("Answered", extra={"fields": fields})

    def _header(self, wanted: bytes) -> bytes:
        return next((value for name, value in self.scope["headers"] if name == wanted), b"")


def _untie(request: HttpRequest, response: HttpResponseBase) -> None:
    """Django and DRF leave them in cycles, and collecting those took 7% of a REST move's CPU."""
    if context := getattr(response, "renderer_context", None):
        vars(context["view"]).clear()
        context["request"].parser_context.clear()
        context.clear()
    vars(request).clear()


def _resolve(path: str) -> ResolverMatch | None:
    try:
        return get_resolver().resolve(path)
    except Resolver404:
        return None


def _route(request: ASGIRequest) -> str:
    if not (found := request.resolver_match):
        return ""
    if hasattr(found.func, "cls") and found.tried:
        # A DRF view goes by its own pattern, without the API's prefix.
        return template_of(found.tried[-1][-1])
    return found.route or "/"
