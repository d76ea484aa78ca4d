"""Lessons. Their matches are played like any other."""

from api_schema.operations import operation
from api_schema.response import Response
from lobbies.lessons import verbs
from lobbies.lessons.wire import Lesson, LessonRequest
from players.authentication import PlayerRequest
from players.generics import PlayerView


class Lessons(PlayerView):
    @operation("startLesson", status=201, other_statuses=(200,))
    def post(self, request: PlayerRequest, game: str, body: LessonRequest) -> Response[Lesson]:
        """Deal a chapter of a game's lesson, or with a 200 return the one under way."""
        chapter, position, dealt = verbs.learn(request.user, game, body.chapter)
        return Response(Lesson.of(chapter, position, self.language), status=201 if dealt else 200)
