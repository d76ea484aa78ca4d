"""A result as a few lines to paste anywhere. They name no card, word or move."""

from api_schema.base import Text
from games.rules.registry import GAMES
from lobbies.models import DailyAttempt
from lobbies.models.daily import Verdict

_TITLE = Text("{game}, daily deal of {day:%Y-%m-%d}", "{game}, donne du {day:%d/%m/%Y}")
_PRACTICE = Text(" (practice)", " (entraînement)")
_VERDICTS: dict[str, Text] = {
    Verdict.WON: Text("🏆 Won in {rounds}", "🏆 Gagné en {rounds}"),
    Verdict.DRAWN: Text("🤝 Drawn in {rounds}", "🤝 Égalité en {rounds}"),
    Verdict.LOST: Text("🐾 Lost in {rounds}", "🐾 Perdu en {rounds}"),
    Verdict.RESIGNED: Text("🏳️ Resigned", "🏳️ Abandon"),
}
_UNFINISHED = Text("⏳ Not finished", "⏳ Pas terminé")
_ROUND, _POINT = Text("round", "tour"), Text("point", "point")
_STREAK = Text("🔥 {days} days in a row", "🔥 {days} jours de suite")


def share_text(attempt: DailyAttempt, streak: int, site: str, language: str) -> str:
    deal = attempt.deal
    title = _TITLE.say(language).format(game=GAMES[deal.game].name, day=deal.day)
    verdict = _VERDICTS.get(attempt.verdict, _UNFINISHED).say(language)
    rounds = _counted(attempt.rounds, _ROUND, language)
    lines = [
        title if attempt.ranked else title + _PRACTICE.say(language),
        f"{verdict.format(rounds=rounds)} · {_counted(attempt.score, _POINT, language)}",
        *([_STREAK.say(language).format(days=streak)] if streak > 1 else []),
        f"{site}/daily/{deal.game}",
    ]
    return "\n".join(lines)


def _counted(number: int, noun: Text, language: str) -> str:
    singular = abs(number) < 2 if language == "fr" else abs(number) == 1
    return f"{number} {noun.say(language)}{'' if singular else 's'}"
