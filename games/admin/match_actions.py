"""What an admin can do to a match."""

from datetime import timedelta
from typing import Any, get_args

import msgspec
from django import forms
from django.contrib import admin

from api_schema.wire import encode
from games import verbs
from games.engine import loading, seals
from games.engine.position import LIVE
from games.models import Match
from games.rules.base import Level
from runtime.admin.actions import Answers, Confirm, Done, Fields
from runtime.admin.display import Facts, page_url, span

LONGEST_EXTENSION = timedelta(days=14)


def level_field() -> forms.Field:
    return forms.ChoiceField(choices=[(one, one) for one in get_args(Level)], initial="medium")


def _seen(answers: Answers) -> Any:
    return forms.IntegerField(required=False, max_value=2**31 - 1).clean(answers["seen"])


def _live(match: Match) -> bool:
    return match.status in LIVE


@admin.action(description="Pause", permissions=["change"])
@Confirm(
    "The clock stops, and no move is taken until you resume the match.",
    lambda match: match.status == "playing",
)
def pause(model_admin: Any, match: Match, answers: Answers) -> str:
    verbs.pause(match.id, seen=_seen(answers))
    return "Paused the match."


@admin.action(description="Resume", permissions=["change"])
@Confirm(
    "Play goes on, with a full turn on the clock and any time that was added.",
    lambda match: match.status == "paused",
)
def resume(model_admin: Any, match: Match, answers: Answers) -> str:
    verbs.resume(match.id, seen=_seen(answers))
    return "Resumed the match."


def _duration_fields(match: Match) -> Fields:
    units = [(unit, unit) for unit in ("seconds", "minutes", "hours", "days")]
    most = int(LONGEST_EXTENSION.total_seconds())
    return {
        "by_amount": forms.IntegerField(label="Add", min_value=1, max_value=most, initial=60),
        "by_unit": forms.ChoiceField(label="Unit", choices=units),
    }


@admin.action(description="Extend the clock", permissions=["change"])
@Confirm(
    "The seat to move gets more time, for this turn only.",
    lambda match: _live(match) and match.turn_seconds,
    _duration_fields,
)
def extend(model_admin: Any, match: Match, answers: Answers) -> str:
    more = timedelta(**{answers["by_unit"]: answers["by_amount"]})
    if more > LONGEST_EXTENSION:
        raise forms.ValidationError(f"At most {LONGEST_EXTENSION.days} days.")
    verbs.extend(match.id, more, seen=_seen(answers))
    return f"Extended the clock by {span(more.total_seconds())}."


def _seat_fields(match: Match) -> Fields:
    seats = [(seat.number, f"{seat.number + 1}. {seat.name}") for seat in match.seats.all()]
    return {
        "seat": forms.TypedChoiceField(choices=seats, coerce=int, widget=forms.RadioSelect),
        "level": level_field(),
    }


@admin.action(description="Put a bot in a seat", permissions=["change"])
@Confirm(
    "A bot plays the seat to the end, and its player may only watch. The match is no longer "
    "rated, and it ends if no person is left in it.",
    _live,
    _seat_fields,
    final=True,
)
def seat_bot(model_admin: Any, match: Match, answers: Answers) -> str:
    after = verbs.seat_bot(match.id, answers["seat"], answers["level"], seen=_seen(answers))
    ending = " No person was left, so the match ended." if after.over else ""
    return f"Put a bot ({answers['level']}) in seat {answers['seat'] + 1}.{ending}"


@admin.action(description="Abort", permissions=["change"])
@Confirm(
    "The match ends now. Nobody wins, and no rating changes. Its lobby stays open.",
    _live,
    final=True,
)
def abort(model_admin: Any, match: Match, answers: Answers) -> str:
    verbs.abort(match.id, seen=_seen(answers))
    return "Aborted the match."


@admin.action(description="See face-down cards", permissions=["see_secrets"])
@Confirm(
    "Shows the seed, the face-down cards and what each seat alone can see. "
    "The audit log will say that you looked.",
    lambda match: not seals.is_sealed(match),
    fields=lambda match: {},
)
def secrets(model_admin: Any, match: Match, answers: Answers) -> Done:
    position, face_down = loading.load(match.id)
    referee = position.info.referee
    shown: Facts = {"Seed": match.seed}
    if match.setup is not None:
        shown["Sandbox setup"] = _pretty(match.setup)
    shown[f"Face-down cards at version {position.version}, top first"] = _pretty(face_down)
    public = msgspec.to_builtins(referee.view(position.state, None))
    for seat in range(referee.seats):
        view = msgspec.to_builtins(referee.view(position.state, seat))
        if private := {part: seen for part, seen in view.items() if seen != public.get(part)}:
            shown[f"What only seat {seat + 1} sees"] = _pretty(private)
    page = model_admin.render(
        answers["request"],
        "admin/secrets.html",
        model_admin.title(match),
        secrets=shown,
        notice="Keep this to yourself. Each look is logged.",
        back=page_url("games.match", match.id),
    )
    return "Looked at the seed and the face-down cards.", page


def _pretty(value: object) -> str:
    return msgspec.json.format(encode(value), indent=0).decode()


ALL = [pause, resume, extend, seat_bot, abort, secrets]
