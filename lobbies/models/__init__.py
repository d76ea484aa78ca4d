from lobbies.models.lobbies import Lobby, Member
from lobbies.models.presence import Node, Presence
from lobbies.models.tickets import Ticket

__all__ = ["Lobby", "Member", "Node", "Presence", "Ticket"]
