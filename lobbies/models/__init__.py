from lobbies.models.daily import DailyAttempt, DailyDeal
from lobbies.models.lobbies import Invitation, Lobby, Member, Removal
from lobbies.models.presence import Following, Node, Presence
from lobbies.models.tickets import Ticket
from lobbies.models.tournaments import Entrant, Pairing, Tournament

__all__ = [
    "DailyAttempt",
    "DailyDeal",
    "Entrant",
    "Following",
    "Invitation",
    "Lobby",
    "Member",
    "Node",
    "Pairing",
    "Presence",
    "Removal",
    "Ticket",
    "Tournament",
]
