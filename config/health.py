"""What a load balancer asks."""

from api_schema.base import Wire
from api_schema.endpoints import Endpoint, operation, route
from games.models import Deck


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
        Deck.objects.exists()
        return Health("ok")


routes = [route("healthz", Alive), route("readyz", Ready)]
