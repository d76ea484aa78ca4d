"""Every error: its document, the games' own codes, and the table of the manual."""

from http import HTTPStatus
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from api_schema.base import Text
from api_schema.contract.routes import Route
from api_schema.contract.schemas import Json
from api_schema.problems import CODES, Code, ProblemDocument
from games.problems import NOT_YOUR_TURN
from games.rules.registry import GAMES
from games.wire import AnyFrame
from players.problems import BANNED

# A refusal's `detail` varies with the position, so what each code means is said here.
_MEANINGS = {
    "illegal_move": "The action is not allowed at this point of the turn.",
    "pile_empty": "The pile has no card left.",
    "card_not_there": "The corner does not hold that card.",
    "arm_closed": "The arm's word is closed.",
    "joker_limit": "The word may hold no more jokers.",
    "not_a_word": "The arm spells no word of the dictionary, or not the one that was named.",
    "same_family": "The seat has already closed a word of that family.",
    "no_such_start": "No word starts with these letters.",
}
REFUSALS = {
    name: Code(422, name, Text(_MEANINGS.get(name, "The rules forbid the action."), ""))
    for game in GAMES.values()
    for name in game.refusals
}


class Problem(ProblemDocument, frozen=True, omit_defaults=True):
    """An error, as RFC 9457 has it. Branch on `code`, and show `detail`."""

    field: Annotated[str, Meta(description="With `invalid`: what could not be read.")] | None = None
    frame: Annotated[AnyFrame, Meta(description="With `stale_version`: the latest.")] | None = None
    words: Annotated[list[str], Meta(description="With `same_family`: both words.")] | None = None
    retry_after: Annotated[int, Meta(description="Seconds to wait before a retry.")] | None = None


def all_codes() -> list[Code]:
    """Those of the service are known once the URL table has been imported."""
    return sorted([*CODES.values(), *REFUSALS.values()], key=lambda code: (code.status, code.name))


def beyond_the_handler(route: Route) -> list[Code]:
    """The codes that come from checking the token, and from the rules."""
    codes = [BANNED] if route.reads_token else []
    if NOT_YOUR_TURN in route.operation.problems:
        codes += REFUSALS.values()
    elif route.operation.name == "resign":
        codes.append(REFUSALS["illegal_move"])
    return codes


def example(code: Code, recorded: Json) -> Json:
    title = HTTPStatus(code.status).phrase
    plain = ProblemDocument("about:blank", title, code.status, code.name, code.detail.en)
    value = recorded.get(code.name, asdict(plain))
    return {"summary": code.name, "value": value}


def table(routes: list[Route]) -> str:
    lines = ["| status | code | meaning | from |", "| --- | --- | --- | --- |"]
    for code in all_codes():
        sources = [game.name for game in GAMES.values() if code.name in game.refusals]
        sources = sources or [
            f"`{route.operation.name}`"
            for route in routes
            if code in (*route.codes, *beyond_the_handler(route))
        ]
        where = ", ".join(sources) if 0 < len(sources) <= 6 else "many routes"
        lines.append(f"| {code.status} | `{code.name}` | {code.detail.en} | {where} |")
    return "\n".join(lines)
