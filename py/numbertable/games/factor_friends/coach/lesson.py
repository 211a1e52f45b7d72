"""The lesson: one round, from a factor and a multiple to filling the last gaps."""

from numbertable.engine.coaching import Lesson, Step

LESSON = Lesson(
    options={"rounds": "1", "first": "2"},
    opening=("hand 3 4 7 9 11 12 13 14", "hand 2 4 6 8 10 11 13 15", "6@b2"),
    steps=(
        Step("goal"),
        Step("factor", ("3@c2",), ("15@d2",)),
        Step("multiple", ("12@a2",), ("2@d4",)),
        Step("alone", ("7@b4",), ("4@a1",)),
        Step("gap", ("14@c4",), ("pass",), pointed=False),
        Step("last", ("9@c1",), ("pass", "pass"), pointed=False),
    ),
)
