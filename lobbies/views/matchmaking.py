"""Routes for finding rivals."""

from api_schema.endpoints import operation, route
from api_schema.problems import FORBIDDEN
from lobbies.matchmaking import pairing, tickets
from lobbies.matchmaking.wire import NewTicket, TicketView, show_ticket
from lobbies.problems import ALREADY_MATCHED
from players.endpoints import PlayerEndpoint


class Matchmaking(PlayerEndpoint):
    @operation("createTicket", status=201, problems=(FORBIDDEN,))
    def post(self, body: NewTicket) -> TicketView:
        """Queue for a match. The same wish again keeps the ticket; another one replaces it."""
        ticket = tickets.take(self.player, body)
        pairing.pair(ticket)
        return show_ticket(tickets.read(self.player, ticket.id))


class OneTicket(PlayerEndpoint):
    @operation("getTicket")
    def get(self, ticket_id: str) -> TicketView:
        """Read a ticket. If it still waits, this keeps it alive for 30 s more."""
        return show_ticket(tickets.poll(self.player, ticket_id))

    @operation("cancelTicket", status=204, problems=(ALREADY_MATCHED,))
    def delete(self, ticket_id: str) -> None:
        """Leave the queue. After a 204, this ticket is never seated."""
        tickets.cancel(self.player, ticket_id)


routes = [
    route("matchmaking", Matchmaking),
    route("matchmaking/{ticket_id}", OneTicket),
]
