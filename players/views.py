"""Routes about the caller."""

from api_schema.endpoints import Endpoint, operation, route
from players import tokens, verbs
from players.endpoints import PlayerEndpoint
from players.wire import Naming, Profile, Session


class Guest(Endpoint):
    @operation("createGuest", status=201)
    def post(self, body: Naming) -> Session:
        """Sign in as a new guest."""
        player, secret = verbs.welcome_guest(body.name, self.language)
        return Session(secret, Profile.of(player))


class Logout(PlayerEndpoint):
    keeps_receipts = False

    @operation("logOut", status=204)
    def post(self) -> None:
        """Revoke this token, and close the sockets that it opened."""
        tokens.revoke(self.token)


class Me(PlayerEndpoint):
    @operation("getMe")
    def get(self) -> Profile:
        """Read the caller's profile."""
        return Profile.of(self.player)

    @operation("updateMe")
    def patch(self, body: Naming) -> Profile:
        """Change name. A match keeps the names with which it was dealt."""
        if body.name is not None:
            verbs.rename(self.player, body.name)
        return Profile.of(self.player)


routes = [
    route("auth/guest", Guest),
    route("auth/logout", Logout),
    route("me", Me),
]
