"""A lesson on the wire."""

from typing import Annotated, Self

from msgspec import Meta

from api_schema.base import Wire
from api_schema.wire import now
from games.engine.frames import frame
from games.engine.position import Position
from games.rules.lessons import Reply, Task
from games.wire import AnyAction, AnyFrame


class LessonRequest(Wire, frozen=True):
    """Which chapter to deal afresh. With none, the lesson goes on from where the caller stopped."""

    chapter: Annotated[int, Meta(ge=0, le=99, description="From 0.")] | None = None


class LessonStep(Wire, frozen=True):
    """What to show while the match is at one version."""

    say: str
    actions: Annotated[
        list[AnyAction],
        Meta(description="Any of these goes on: show the first. Empty while a rival plays."),
    ]
    point_at: Annotated[
        list[str], Meta(description="What `say` speaks of, as JSON Pointers into the `view`.")
    ]

    @classmethod
    def of(cls, step: Task | Reply, language: str) -> Self:
        if isinstance(step, Reply):
            return cls(step.say.say(language), [], [])
        return cls(step.say.say(language), list(step.actions), list(step.point_at))


class Lesson(Wire, frozen=True):
    """One chapter of a lesson, and its match. Texts follow `Accept-Language`."""

    chapter: Annotated[int, Meta(description="From 0.")]
    chapters: Annotated[int, Meta(description="How many the lesson has.")]
    title: str
    steps: Annotated[list[LessonStep], Meta(description="By the frame's `version`.")]
    ending: Annotated[str, Meta(description="To show once `version` is past the last step.")]
    frame: AnyFrame

    @classmethod
    def of(cls, number: int, position: Position, language: str) -> Self:
        chapters = position.info.referee.lesson
        chapter = chapters[number]
        return cls(
            number,
            len(chapters),
            chapter.title.say(language),
            [LessonStep.of(step, language) for step in chapter.steps],
            chapter.ending.say(language),
            frame(position, 0, now()),
        )
