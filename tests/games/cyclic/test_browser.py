"""What of Cyclic's table needs layout."""

from support.sittings import cyclic

# The digits that have something drawn over them, such as an arrow, a dot or a label.
COVERED = """() => [...document.querySelectorAll(".slot .face b, .tape b")].filter((digit) => {
  const { x, y, width, height } = digit.getBoundingClientRect();
  const on = (across, down) => document.elementFromPoint(x + across * width, y + down * height);
  const steps = [0.2, 0.5, 0.8];
  const points = steps.flatMap((across) => steps.map((down) => on(across, down)));
  return points.some((found) => !found.closest(".face, .tape"));
}).length"""


def test_no_mark_covers_a_digit(user):
    user.open(cyclic("pccc", laid=6, memory_aid="on"))
    user.press("hint")
    user.sees(".slot.advised .face")
    assert user.page.evaluate(COVERED) == 0
