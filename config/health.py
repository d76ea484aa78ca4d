"""What a load balancer and Prometheus ask."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST

from api_schema.base import Wire
from api_schema.endpoints import Endpoint, operation, route
from api_schema.problems import UNAVAILABLE
from config import background
from games.models import Deck
from runtime import metrics
from runtime.doorbell import doorbell


class Health(Wire, frozen=True):
    """The node's answer to a probe."""

    status: str


class Alive(Endpoint):
    @operation("checkAlive")
    def get(self) -> Health:
        """Answer as long as the process does."""
        return Health("ok")


class Ready(Endpoint):
    @operation("checkReady")
    def get(self) -> Health:
        """Answer 200 if the node can take a move, and 503 if not."""
        if background.draining():
            raise UNAVAILABLE()
        Deck.objects.exists()
        # Without Redis every node is as slow as the next, and none should be taken out.
        return Health("degraded" if doorbell.cut_off else "ok")


def scrape(request: HttpRequest) -> HttpResponse:
    given = request.META.get("HTTP_AUTHORIZATION", "")
    if not (
        settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")
    ):
        raise Http404
    return HttpResponse(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)


routes = [route("healthz", Alive), route("readyz", Ready), path("metrics", scrape)]
