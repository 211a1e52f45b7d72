"""Both games by keyboard alone, and what a screen reader is told."""

from support import tour

SPOKEN = """() => {
    window.spoken = [];
    window.ear ??= new MutationObserver((changes) => {
        for (const node of changes.flatMap((change) => [...change.addedNodes])) {
            spoken.push(node.textContent);
        }
    });
    ear.observe(document.querySelector("#news"), { childList: true, subtree: true });
}"""
NEXT_KEY = """(selector) => {
    const goal = document.querySelector(selector), here = document.activeElement;
    if (goal === here) return "Enter";
    if (goal.matches(".wheel, :not(.felt *)") || !here.closest(".felt")) {
        const ahead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
        return ahead ? "Tab" : "Shift+Tab";
    }
    const [to, from] = [goal, here].map((element) => element.getBoundingClientRect());
    if (Math.abs(to.bottom - from.bottom) > 20) return to.y > from.y ? "ArrowDown" : "ArrowUp";
    return to.x > from.x ? "ArrowRight" : "ArrowLeft";
}"""


def focused(page):
    return page.evaluate("document.activeElement.dataset.arg ?? document.activeElement.id")


def named(page, name):
    return page.get_by_role("button", name=name, exact=True).count() == 1


def key_to(page, *targets):
    """Walk to each target with Tab and the arrows, and press Enter on it."""
    for target in targets:
        for _ in range(30):
            key = page.evaluate(NEXT_KEY, f'[data-arg="{target}"]')
            if key == "Enter":
                page.wait_for_selector(":focus:not([aria-disabled])")
            page.keyboard.press(key)
            if key == "Enter":
                break
        else:
            raise AssertionError(f"the keyboard cannot reach {target}")


def press_on(user):
    page = user.page
    page.wait_for_selector('[data-action="continue"]:focus:not([aria-disabled])')
    page.keyboard.press("Enter")
    user.wait_for("turn")


def test_factor_friends_is_played_to_its_end_with_arrows_tab_and_enter(user):
    page = user.page
    user.open(tour.factor_friends(rounds=1))
    page.evaluate(SPOKEN)
    for number, move in enumerate(tour.ROUND):
        if number != 2:  # Red picks second and then starts, so keeps the device.
            press_on(user)
        if move.startswith("hand"):
            key_to(page, *(f"pick {number}" for number in move.split()[1:]), "done")
        elif move == "pass":
            key_to(page, "pass")
        else:
            key_to(page, "card " + move.split("@")[0], "cell " + move.split("@")[1])
    user.wait_for("over")
    spoken = page.evaluate("spoken")
    assert len(spoken) == len(tour.ROUND)
    assert spoken[:3] == [
        "Ann picked a hand.",
        "Bo picked a hand.",
        "Bo placed 6 on b2. Ann’s 6 was discarded.",
    ]


def test_cyclic_is_played_to_its_end_with_arrows_tab_and_enter(user):
    page = user.page
    before_last_card = tour.cyclic("pppp", *tour.full_rows().moves[:-2])
    user.open(before_last_card)
    page.evaluate(SPOKEN)
    press_on(user)
    key_to(page, "card 7C", "slot D6", "end")
    press_on(user)
    key_to(page, "wheel")
    assert named(page, "Turn the wheel. It reads 4 2 8 5 7 1")
    key_to(page, "slot S5", "slot H3")
    assert named(page, "Ann’s slot 5: 5 of spades, last move")
    assert named(page, "Ann’s slot 4: face down")
    key_to(page, "declare")
    user.wait_for("over")
    assert page.evaluate("spoken") == [
        "Di played a card to slot ♦\ufe0e6.",
        "Ann swapped slots ♠\ufe0e5 and ♥\ufe0e3.",
        "Ann declared 142857 and won.",
    ]
    assert page.inner_text(".fraction") == "1/7 = 0.142857…"


def test_the_focus_stays_put_and_the_computers_move_is_spoken_once(user):
    page = user.page
    user.open(tour.factor_friends(*tour.HANDS, seats="pc", first=1))
    page.evaluate(SPOKEN)
    key_to(page, "card 4", "cell c3")
    page.wait_for_function("() => spoken.length > 1")
    user.wait_for("turn")
    assert focused(page) == "cell c3"
    assert [words.split()[0] for words in page.evaluate("spoken")] == ["You", "Bo"]

    page.keyboard.press("/")
    page.keyboard.type("4@a1\n")
    assert page.inner_text(".prompt .alert").startswith("4 is already on the board")
    page.keyboard.type(f"{user.table().legal_moves()[0]}\n")
    page.wait_for_function("() => spoken.length > 3")
    user.wait_for("turn")
    assert (focused(page), page.input_value("#move")) == ("move", "")


def test_shortcuts_are_listed_and_can_be_switched_off(user):
    page = user.page
    user.open(tour.full_rows("swap S5 H3"))
    press_on(user)
    page.keyboard.press("?")
    assert "Show the last swaps again" in page.inner_text("dialog[open]")
    page.keyboard.press("Escape")
    page.keyboard.press("r")
    assert page.is_visible("#rules-cyclic p >> nth=0")
    page.keyboard.press("Escape")
    page.wait_for_selector("[data-arg=end]:not([aria-disabled])")
    page.keyboard.press("e")
    user.wait_for("handover")

    user.press("settings")
    page.check('[name="setting/shortcuts"][value="off"]')
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    assert not page.is_visible("dialog[open]")


def test_shortcuts_work_on_a_keyboard_in_another_script(user):
    def press(key, code):
        user.page.dispatch_event("body", "keydown", {"key": key, "code": code})

    user.open(tour.factor_friends(*tour.ROUND[:3], seats="pc"))
    press("з", "KeyP")
    assert user.text("#title") == "Pass anyway?"
    press("к", "KeyR")
    assert user.page.is_visible("#rules")
