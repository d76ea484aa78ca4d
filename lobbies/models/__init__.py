from lobbies.models.daily import DailyAttempt, DailyDeal
from lobbies.models.lobbies import Invitation, Lobby, Member, Removal
from lobbies.models.presence import Following, Node, Presence
from lobbies.models.tickets import Ticket

__all__ = [
    "DailyAttempt",
    "DailyDeal",
    "Following",
    "Invitation",
    "Lobby",
    "Member",
    "Node",
    "Presence",
    "Removal",
    "Ticket",
]
