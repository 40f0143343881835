"""The editor: pointer, keyboard, screen readers, and a page that stays still."""

import re

import pytest
from playwright.sync_api import expect

from support.reading import axe_violations, cells, code_exercise

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Where each visible character is, and its colour.
CHARACTERS = """(box) => {
    const [found, walker] = [[], document.createTreeWalker(box, NodeFilter.SHOW_TEXT)];
    for (let node; (node = walker.nextNode()); )
        for (const { 0: sign, index } of node.data.matchAll(/\\S/g)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + 1);
            const { x, y } = range.getBoundingClientRect();
            const { color } = getComputedStyle(node.parentElement);
            found.push({ sign, color, x, y: y + scrollY });
        }
    return found;
}"""
TOPS = """() => [...document.querySelectorAll("article > p, article > * .highlight, .lk-text")]
    .filter((box) => !box.closest("details")).map((box) => box.getBoundingClientRect().top + scrollY)"""


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_nothing_moves_when_the_script_comes_or_the_editor_opens(new_page, course, device):
    page, held = new_page(**device), []
    page.route("**/page-*.js", lambda route: held.append(route))
    page.goto(course.lesson("couleurs"), wait_until="commit")
    expect(page.locator("html")).to_contain_class("js")
    page.evaluate("document.fonts.ready")
    tops, built = page.evaluate(TOPS), page.locator(".lk-cell code").first.evaluate(CHARACTERS)

    held[0].continue_()
    cell = cells(page)[0]
    expect(cell.size).to_contain_text("Mo")
    assert page.evaluate(TOPS) == pytest.approx(tops, abs=0.5)
    edited = cell.open().editor.evaluate(CHARACTERS)
    assert page.evaluate(TOPS) == pytest.approx(tops, abs=0.5)
    assert edited == [pytest.approx(character, abs=0.5) for character in built]
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["tap", "click"])
def test_the_caret_lands_where_the_reader_points(new_page, course, device):
    page = new_page(**device)
    page.goto(course.lesson("couleurs"))
    cell = cells(page)[0]
    box = cell.code.get_by_text("ValueError").bounding_box()
    point = page.touchscreen.tap if device is PHONE else page.mouse.click
    point(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(cell.editor).to_be_focused()
    page.keyboard.type("_")
    expect(cell.editor).to_contain_text("raise Value_Error")


def test_what_is_typed_while_the_editor_downloads_is_kept(page, course):
    held = []
    page.route("**/editor-*.js", lambda route: held.append(route))
    page.goto(course.lesson("simple"))
    [cell] = cells(page)
    cell.code.click()
    page.keyboard.type(" # av")
    held[0].continue_()
    expect(cell.editor).to_be_focused()
    page.keyboard.type("ant")
    expect(cell.editor).to_have_text("print('bonjour') # avant")


def test_a_cell_is_edited_run_and_left_by_keyboard_alone(page, course):
    page.goto(course.lesson("simple"))
    [cell] = cells(page)
    press = page.keyboard.press
    page.get_by_role("button", name="Redémarrer Python").focus()
    press("Tab")
    expect(cell.root.get_by_text("Entrée pour modifier")).to_be_visible()
    press("Enter")
    expect(cell.editor).to_be_focused()
    expect(cell.root.get_by_text("Échap puis Tab quitte")).to_be_visible()
    expect(cell.editor).to_have_accessible_description(re.compile("Tab indente"))

    press("Tab")
    assert cell.text() == "    print('bonjour')"
    press("Shift+Tab")
    press("End")
    page.keyboard.type("\nfor s in 'fp':\nprint(s)")
    press("Shift+Enter")
    expect(cell.wait().outputs).to_have_text("bonjour\nf\np")
    expect(cell.root.get_by_role("status").first).to_have_text("La cellule 1 a été exécutée.")
    assert cell.text() == "print('bonjour')\nfor s in 'fp':\n    print(s)"

    press("Escape")
    press("Tab")
    expect(cell.button("Exécuter")).to_be_focused()
    press("Shift+Tab")
    press("Tab")
    expect(cell.editor).to_be_focused()


@pytest.mark.parametrize(("scheme", "device"), [("light", DESKTOP), ("dark", PHONE)])
@pytest.mark.slow
def test_axe_finds_no_fault_in_any_state_of_a_cell(new_page, course, scheme, device):
    page = new_page(color_scheme=scheme, **device)
    page.goto(course.lesson("couleurs"))
    first, second, third = cells(page)
    assert axe_violations(page, "article") == []
    code_exercise(page, "cote").run()
    first.type("print('long\\n' * 99)").run()
    second.type("oups")
    third.run()
    third.type("while True: pass")
    first.open()
    assert axe_violations(page, "article") == []
    first.type("while True: print(1)").start()
    expect(first.outputs).to_contain_text("trop longue")
    assert axe_violations(page, "article") == []


def test_print_and_pages_without_javascript_show_code_and_outputs_but_no_control(new_page, course):
    printed, inert = new_page(), new_page(java_script_enabled=False)
    printed.emulate_media(media="print")
    for page in (printed, inert):
        page.goto(course.lesson("couleurs"))
        expect(page.locator(".lk-cell .highlight").first).to_contain_text("def cote")
        expect(page.locator(".lk-text").first).to_be_visible()
        expect(page.locator("article").get_by_role("button")).to_have_count(0)


def test_only_ios_has_its_zoom_on_focus_prevented(new_page, course):
    for ios in (False, True):
        page = new_page(**PHONE)
        if ios:
            page.add_init_script("CSS.supports = (name) => name === '-webkit-touch-callout'")
        page.goto(course.url)  # on any page: exercises and forms have fields too
        viewport = page.locator("meta[name=viewport]").get_attribute("content")
        assert ("maximum-scale=1" in viewport) == ios
