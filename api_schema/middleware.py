"""What every answer of the API carries, errors included."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from api_schema.base import Text
from api_schema.problems import TOO_LARGE, problem_response
from api_schema.wire import MAX_BODY, encode, now

Handler = Callable[[HttpRequest], HttpResponseBase]

_API_PATHS = ("/api/", "/ws/", "/healthz", "/readyz", "/openapi.json", "/asyncapi.json")
_FORM_TOO_LARGE = Text("The form or its file is too large.", "Le formulaire est trop gros.")


def is_api(path: str) -> bool:
    return path.startswith(_API_PATHS)


def body_limit(path: str) -> int:
    """The admin's forms may carry a file."""
    return MAX_BODY if is_api(path) else settings.DATA_UPLOAD_MAX_MEMORY_SIZE


def conventions(get_response: Handler) -> Handler:
    def answer(request: HttpRequest) -> HttpResponseBase:
        api = is_api(request.path_info)
        response: HttpResponseBase
        if int(request.META.get("CONTENT_LENGTH") or 0) > body_limit(request.path_info):
            response = problem_response(TOO_LARGE(None if api else _FORM_TOO_LARGE), request)
        elif api and request.method == "OPTIONS":
            response = _preflight(request)
        else:
            response = get_response(request)
        response["Server-Time"] = encode(now())[1:-1].decode()
        if api:
            # The API takes no cookies, so a page of any origin may call it.
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = (
                "ETag, Idempotent-Replayed, Retry-After, Server-Time"
            )
            response.setdefault("Cache-Control", "no-store")
        return response

    return answer


def _preflight(request: HttpRequest) -> HttpResponse:
    return HttpResponse(
        status=204,
        headers={
            "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
            "Access-Control-Allow-Headers": request.META.get(
                "HTTP_ACCESS_CONTROL_REQUEST_HEADERS",
                "Authorization, Content-Type, Idempotency-Key, If-None-Match",
            ),
            "Access-Control-Max-Age": "86400",
        },
    )
