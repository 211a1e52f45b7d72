"""The lesson: one round, in which the learner goes second and wins a tie."""

from numbertable.engine.coaching import Lesson, Step

LESSON = Lesson(
    options={"rounds": "1", "first": "2"},
    opening=(),
    steps=(
        Step("pick", "hand 1 3 4 6 7 8 14 16", ("hand 1 2 6 10 11 12 13 15", "6@b2")),
        Step("discard", None),
        Step("factors", "3@c2", ("15@d2",)),
        Step("lonely", "7@b4", ("2@d4",)),
        Step("gap", "14@c4", ("12@a2",), pointed=False),
        Step("low", "1@b3", ("pass",)),
        Step("tie", "pass"),
    ),
)
