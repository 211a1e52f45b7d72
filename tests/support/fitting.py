"""Whether a screen fits its window, with nothing cut off or overlapping, and suits every reader."""

from sitekit import ROOT

OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth > innerWidth, scrollHeight > innerHeight];
}"""
OFF_THE_FELT = """() => {
    const felt = document.querySelector(".felt")?.getBoundingClientRect();
    return [...document.querySelectorAll(".felt button:not([inert] *)")].filter((piece) => {
        const { left, right, top, bottom } = piece.getBoundingClientRect();
        return left < felt.left || right > felt.right || top < felt.top || bottom > felt.bottom;
    }).length;
}"""
CRAMPED = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)]
        .filter((each) => each.getClientRects().length && !each.closest("[inert]"));
    const box = (each) => each.getBoundingClientRect();
    const [space] = all(".space").map(box);
    const outside = (each) => box(each).top < space.top - 1 || box(each).bottom > space.bottom + 1;
    const controls = all(".bar a, .bar button, .tools button, .tools a").map(box);
    const meet = (a, b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isSplit = (text) => [...text.data.matchAll(/\\p{L}+/gu)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    });
    const texts = (selector) => all(selector).flatMap((each) => [...each.childNodes])
        .filter((each) => each instanceof Text);
    const partOf = (whole) => (selector) => box(whole.querySelector(selector));
    return [
        all(".rows .row").some(outside) && "a row is out of its space",
        all(".tile").some((tile) => meet(...[".picture", ".doors"].map(partOf(tile))))
            && "a tile's picture runs into its buttons",
        all(".felt .name").some((name) => box(name).width < 10) && "a name has vanished",
        all(".tool").some((tool) => tool.scrollWidth > tool.clientWidth + 4) && "a tool is cut off",
        texts(".segments span").some(isSplit) && "a choice is split in mid-word",
        all(".tools select").some((each) => box(each).width < 170) && "a chooser is cut off",
        all("input:not([type=radio], [type=range], [type=file]), select, textarea")
            .some((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
            && "a field's text is under 16 px, so an iPhone zooms in",
        controls.some((a) => controls.some((b) => meet(a, b))) && "controls overlap",
        innerHeight > 500 && all(".table:not(.replayed) .cell").some((cell) => box(cell).width < 40)
            && "cells are under 40 px",
    ].filter(Boolean);
}"""
# Whatever can be scrolled to is judged at the start and at the end of the scrolling.
UNSAFE = """({ top, right, bottom, left }) => {
    const dialog = document.querySelector("dialog[open]");
    const things = dialog ? [dialog] : [...document.querySelectorAll(
        "a, button, input, select, textarea, h1, h2, p, .felt, .panel")];
    const outside = (isOutside) => things
        .filter((each) => each.checkVisibility() && !each.closest(".unseen, .scroll, .k-leaf"))
        .filter((each) => each.offsetHeight && isOutside(each.getBoundingClientRect(), each))
        .map((each) => `outside the safe area: ${each.outerHTML.slice(0, 70)}`);
    const low = (box) => box.bottom > innerHeight - bottom + 1;
    scrollTo(0, document.documentElement.scrollHeight);
    const atEnd = outside(low);
    scrollTo(0, 0);
    return [...atEnd, ...outside((box, each) => box.top < top - 1 || box.left < left - 1
        || box.right > innerWidth - right + 1 || (each.closest(".footer") && low(box)))];
}"""
AT_REST = """() => {
    const ending = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
    for (const animation of document.getAnimations().filter(ending)) animation.finish();
}"""
# A replay may scroll on a small screen, and a game never.
MUST_FIT = """() => !!document.querySelector(
    innerHeight >= 720 ? ".table" : ".table:not(.replayed)")"""


_FAULTS = f"""() => {{
    const [sideways, down] = ({OVERFLOW})();
    const spills = sideways || (down && ({MUST_FIT})()) || ({OFF_THE_FELT})();
    return [...(spills ? ["does not fit"] : []), ...({CRAMPED})()];
}}"""
# axe passes over the colours of a page that is not painted, so it must be seen to have read them.
_VIOLATIONS = """async () => {
    const options = {
        resultTypes: ["violations"],
        rules: { "target-size": { enabled: true } },
        preload: { assets: ["media"] }, // No rule that is on reads a copy of the style sheets.
    };
    unpainted.disabled = true;
    const { violations, inapplicable } = await axe.run(options);
    unpainted.disabled = false;
    if (inapplicable.some(({ id }) => id === "color-contrast")) return ["no colours were read"];
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}"""


def faults_on(page):
    return page.evaluate(_FAULTS)


def violations(page):
    """Of WCAG 2.2 AA, as axe-core finds them."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    return page.evaluate(_VIOLATIONS)
