"""How often a player, or an address, may do things. docs/limits.md has the table.

Those by address leave room for a school behind one.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from api_schema.base import Text
from players import problems, usernames
from runtime.limits import BusyRate, Cap, Rate

SIGN_UPS = Rate("sign_ups", 1000, 600)
LOGINS = Rate("logins", 300, 600)
WRONG_PASSWORDS = Rate("wrong_passwords", 10, 300)
WRONG_PASSWORDS_ANYWHERE = Rate("wrong_passwords_anywhere", 200, 3600)
WRONG_RECOVERY_CODES = Rate("wrong_recovery_codes", 20, 600)
WRONG_LINKS = Rate("wrong_links", 20, 600)
WRONG_ID_TOKENS = Rate("wrong_id_tokens", 100, 600)
MAILS_TO_ONE = Rate("mails_to_one", 5, 3600)
MAILS_BY_PLAYER = Rate("mails_by_player", 10, 3600)
MAILS_BY_ADDRESS = Rate("mails_by_address", 60, 3600)
REPORTS = Rate("reports", 20, 3600)
DISPUTES = Rate("disputes", 30, 3600)
HINTS = Rate("hints", 200, 600)
ANALYSES = Rate("analyses", 30, 3600)
EXPORTS = Rate("exports", 20, 3600)
FRIEND_REQUESTS = Rate("friend_requests", 30, 3600)
WRONG_FRIEND_CODES = Rate("wrong_friend_codes", 20, 600)
WRONG_FRIEND_CODES_BY_ADDRESS = Rate("wrong_friend_codes_by_address", 200, 600)
FRIENDS = Cap(
    "friends",
    1000,
    Text(
        "You already have {most} friends and requests. Remove one first.",
        "Vous avez déjà {most} amis et demandes. Retirez-en d’abord un.",
    ),
)
IDENTITIES = Cap(
    "identities",
    20,
    Text(
        "You already have {most} identities. Unlink one first.",
        "Vous avez déjà {most} identités. Retirez-en d’abord une.",
    ),
)

MOVES = BusyRate("moves", 3000, 60)
REQUESTS = BusyRate("requests", 6000, 60)
SOCKET_MESSAGES = BusyRate("socket_messages", 5000, 60)
# Requests and socket messages together, signed in or not.
TRAFFIC = BusyRate("traffic", 60_000, 60)


@contextmanager
def password_attempt(address: str, username: str, if_wrong: int = 401) -> Iterator[None]:
    """One address alone cannot lock an account's owner out of the others."""
    LOGINS.spend(address)
    account = usernames.key(username)
    with (
        WRONG_PASSWORDS.failures(f"{address} {account}", if_wrong),
        WRONG_PASSWORDS_ANYWHERE.failures(account, if_wrong),
    ):
        yield


@contextmanager
def friend_code_attempt(address: str, player_id: str) -> Iterator[None]:
    with (
        WRONG_FRIEND_CODES.failures(player_id, 404),
        WRONG_FRIEND_CODES_BY_ADDRESS.failures(address, 404),
    ):
        yield


def link_attempt(address: str) -> AbstractContextManager[None]:
    return WRONG_LINKS.failures(address, problems.LINK_EXPIRED.status)
