"""Routes for finding rivals."""

from api_schema.operations import operation
from api_schema.problems import FORBIDDEN
from api_schema.response import Response
from lobbies.matchmaking import pairing, tickets
from lobbies.matchmaking.wire import NewTicket, TicketView, show_ticket
from lobbies.problems import ALREADY_MATCHED
from players.authentication import PlayerRequest
from players.generics import PlayerView


class Matchmaking(PlayerView):
    @operation("createTicket", status=201, problems=(FORBIDDEN,))
    def post(self, request: PlayerRequest, body: NewTicket) -> Response[TicketView]:
        """Queue for a match. The same wish again keeps the ticket; another one replaces it.

        A lasting ticket replaces only a lasting one for the same kind of table.
        """
        ticket = pairing.pair(tickets.take(request.user, body))
        return Response(show_ticket(ticket), status=201)


class OneTicket(PlayerView):
    @operation("getTicket")
    def get(self, request: PlayerRequest, ticket_id: str) -> Response[TicketView]:
        """Read a ticket. If it still waits, this keeps it alive for 30 s at least."""
        return Response(show_ticket(tickets.poll(request.user, ticket_id)))

    @operation("cancelTicket", problems=(ALREADY_MATCHED,))
    def delete(self, request: PlayerRequest, ticket_id: str) -> Response[None]:
        """Leave the queue. After a 204, this ticket is never seated."""
        tickets.cancel(request.user, ticket_id)
        return Response(None, status=204)
