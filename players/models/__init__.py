from players.models.apps import App, Provider
from players.models.friends import Friendship
from players.models.outbox import Delivery, Notice
from players.models.players import Mention, NameEnding, Player, Receipt, Token
from players.models.push import Device, Mute, PushCredentials
from players.models.safety import Block, FilteredWord, Report
from players.models.sign_in import AppleGrant, Email, Identity, RecoveryCode

__all__ = [
    "App",
    "AppleGrant",
    "Block",
    "Delivery",
    "Device",
    "Email",
    "FilteredWord",
    "Friendship",
    "Identity",
    "Mention",
    "Mute",
    "NameEnding",
    "Notice",
    "Player",
    "Provider",
    "PushCredentials",
    "Receipt",
    "RecoveryCode",
    "Report",
    "Token",
]
