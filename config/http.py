"""Django behind ASGI, with each request run from start to finish on one of the node's threads."""

from io import BytesIO
from typing import Any

from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import StreamingHttpResponse

from api_schema.middleware import body_limit
from runtime.threads import in_thread

Answer = tuple[int, list[tuple[bytes, bytes]], bytes]


class PooledHandler(BaseHandler):
    def __init__(self) -> None:
        super().__init__()
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        body, limit, more = bytearray(), body_limit(scope["path"]), True
        # One byte over the limit is enough for the middleware to refuse it.
        while more and len(body) <= limit:
            event = await receive()
            if event["type"] == "http.disconnect":
                return
            body += event.get("body", b"")
            more = event.get("more_body", False)
        status, headers, content = await in_thread(self._answer, scope, bytes(body))
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    def _answer(self, scope: Any, body: bytes) -> Answer:
        signals.request_started.send(sender=type(self), scope=scope)
        request = ASGIRequest(scope, BytesIO(body))
        # A chunked body declares no length.
        request.META["CONTENT_LENGTH"] = str(len(body))
        response = self.get_response(request)
        try:
            streamed = isinstance(response, StreamingHttpResponse)
            content = b"".join(response) if streamed else response.content  # type: ignore[attr-defined]
        finally:
            response.close()
        headers = [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
        headers += [
            (b"Set-Cookie", one.OutputString().encode()) for one in response.cookies.values()
        ]
        return response.status_code, headers, content
