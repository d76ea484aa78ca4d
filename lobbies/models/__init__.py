from lobbies.models.lobbies import Lobby, Member

__all__ = ["Lobby", "Member"]
