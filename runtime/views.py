"""What a load balancer and Prometheus ask."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from prometheus_client.exposition import choose_encoder
from rest_framework.request import Request

from api_schema.base import Wire
from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.problems import UNAVAILABLE
from api_schema.response import Response
from runtime import metrics, priorities, readiness
from runtime.node import node


class Health(Wire, frozen=True):
    """The node's answer to a probe."""

    status: str


class Alive(PublicView):
    throttle_classes = ()

    @operation("checkAlive")
    def get(self, request: Request) -> Response[Health]:
        """Answer as long as the process does."""
        return Response(Health("ok"))


class Ready(PublicView):
    throttle_classes = ()

    @priorities.live
    @operation("checkReady")
    def get(self, request: Request) -> Response[Health]:
        """Answer 200 if the node can take a move, and 503 if not."""
        if node.draining:
            raise UNAVAILABLE()
        readiness.check_database()
        # What degrades one node degrades them all, and none should be taken out for it.
        return Response(Health("degraded" if node.degraded else "ok"))


def scrape(request: HttpRequest) -> HttpResponse:
    given = request.META.get("HTTP_AUTHORIZATION", "")
    if not (
        settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")
    ):
        raise Http404
    encode, content_type = choose_encoder(request.headers.get("Accept", ""))
    return HttpResponse(
        encode(metrics.registry()), content_type=content_type, headers={"Vary": "Accept"}
    )
