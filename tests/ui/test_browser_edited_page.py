"""A translator or an extension edits the page: its work stays while true, and no longer."""

import pytest

from support.sittings import HANDS, match

EACH_TEXT = """() => {
    const walker = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const font = (...children) => {
        const element = document.createElement("font");
        element.append(...children);
        return element;
    };
    for (const text of texts.filter((text) => !text.parentNode.closest("font"))) { EDIT }
}"""
EDITS = {
    "replaces texts": "text.replaceWith(font(font(text.data)))",
    "wraps texts": "const wrap = font(); text.before(wrap); wrap.append(text)",
    "adds a copy": "text.parentNode.after(font(text.data))",
    "keeps the original": "text.parentNode.dataset.was = text.data; text.data += ' '",
    "merges a sentence": "text.parentNode?.replaceChildren(font(text.parentNode.textContent))",
}


def edit(user, how):
    script = EACH_TEXT.replace("EDIT", EDITS[how])
    user.page.evaluate(script.replace("text.parentNode.closest", "text.parentNode?.closest"))


@pytest.mark.parametrize("how", EDITS)
def test_after_an_edit_the_next_screen_is_as_if_there_had_been_none(user, how):
    def privacy_screen(meddle):
        user.start_afresh()
        user.open(match("pp", *HANDS, "6@b2", "3@b3"))
        user.proceed()
        user.tap("card 16", "cell c2")
        assert "16 cannot go" in user.text("#page")
        meddle()
        user.tap("card 12")
        assert "16 cannot go" not in user.text("#page")
        meddle()
        user.tap("cell a2")
        user.wait_for("handover")
        return user.page.inner_text("#page"), user.count("#page font, #page [data-was]")

    assert privacy_screen(lambda: edit(user, how)) == privacy_screen(lambda: None)


def test_a_translation_stays_until_its_words_change_and_typing_goes_on(user):
    user.open(match("pp", *HANDS))
    user.proceed()
    edit(user, "replaces texts")
    user.tap("card 6")
    assert user.count(".goal font") and user.count("#title font")
    assert user.count(".detail font") == 0 and "6" in user.text(".detail")

    user.go("#setup/factor-friends/link")
    user.click('[name="name/own"]')
    for letter in "Ann":
        edit(user, "replaces texts")
        user.page.keyboard.type(letter)
    assert user.page.input_value('[name="name/own"]') == "Ann"


def test_an_edit_is_forgotten_with_its_page(user):
    user.go("#setup/factor-friends")
    edit(user, "replaces texts")
    user.open(match("pp", *HANDS))
    table = user.page.query_selector("#page > *")
    user.proceed()
    assert (user.seat, table.evaluate("(table) => table.isConnected")) == (0, True)
