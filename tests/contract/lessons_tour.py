"""The tour's visit to a lesson."""

from tests.support.app import expect


def lessons(zoe, leo):
    lesson = expect(zoe.post("/lessons/chabyrinthe", chapter=0), 201)
    expect(zoe.move(lesson["frame"], lesson["steps"][0]["actions"][0]), 200)
    expect(zoe.post("/lessons/chabyrinthe"), 200)
