import re

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix

from logitlab import datasets

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}


def opened(page, site):
    page.goto(site.lesson("seuil"))
    figure = page.locator(".lk-explorable").first
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-ready", "")
    return figure, figure.get_by_role("slider", name="Seuil")


def counts(figure):
    """VP, FN, FP, VN."""
    return [int(text) for text in figure.locator(".matrix b").all_text_contents()][::-1]


def test_the_threshold_view_equals_scikit_learn_at_every_position(page, site):
    site.requests.clear()
    figure, slider = opened(page, site)
    expect(slider).to_have_attribute("aria-valuetext", "0,50")
    assert counts(figure) == [286, 47, 40, 460]
    X, y = datasets.load("default_sample")
    reference = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-12).fit(X, y)
    p = reference.predict_proba(X)[:, 1]
    slider.press("Home")
    for hundredths in range(101):
        assert counts(figure) == confusion_matrix(y, p >= hundredths / 100).ravel()[::-1].tolist()
        assert slider.get_attribute("aria-valuetext") == f"{hundredths / 100:.2f}".replace(".", ",")
        page.keyboard.press("ArrowRight")
    expect(figure.locator(".lk-formula math").nth(1)).to_contain_text("non défini")
    assert not site.requested("assets/python")


def test_one_threshold_moves_every_linked_view_and_is_announced(page, site):
    figure, slider = opened(page, site)
    before = figure.locator(".lk-view").evaluate_all("views => views.map(view => view.innerHTML)")
    slider.fill("0.75")
    assert counts(figure) == [243, 90, 19, 481]
    after = figure.locator(".lk-view").evaluate_all("views => views.map(view => view.innerHTML)")
    assert all(old != new for old, new in zip(before, after, strict=True))
    expect(figure.locator(".lk-formula math").first).to_contain_text("243243+90=72,97")
    expect(figure.get_by_role("status")).to_contain_text("469")
    figure.get_by_role("radio", name="10").check()
    expect(figure.get_by_role("status")).to_contain_text("919")


def test_the_threshold_can_be_dragged_on_its_chart(page, site):
    figure, slider = opened(page, site)
    plot = figure.locator(".lk-plot").first
    plot.hover()
    box = plot.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 0.75 * box["width"], box["y"] + 40, steps=5)
    page.mouse.up()
    expect(slider).to_have_value("0.75")
    assert counts(figure) == [243, 90, 19, 481]


def test_a_finger_drags_the_threshold_and_reads_a_bar(new_page, site):
    page = new_page(**PHONE)
    figure, slider = opened(page, site)
    plot = figure.locator(".lk-plot").first
    plot.evaluate("plot => plot.scrollIntoView({ block: 'center' })")
    box = plot.bounding_box()
    screen = page.context.new_cdp_session(page)
    for kind, share in [("touchStart", 0.5), *(("touchMove", s) for s in np.linspace(0.5, 0.2, 7))]:
        point = {"x": box["x"] + share * box["width"], "y": box["y"] + 60}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(slider).to_have_value("0.2")
    plot.tap(position={"x": 0.975 * box["width"], "y": 0.1 * box["height"]})
    expect(page.locator(".lk-tip")).to_have_text("Défaut : 141 entre 0,95 et 1,00")


def test_points_show_their_values_on_hover_and_focus(page, site):
    figure, slider = opened(page, site)
    roc = figure.locator(".lk-square").first
    roc.locator(".lk-marks circle").hover(force=True)
    expect(page.locator(".lk-tip")).to_contain_text(re.compile(r"0,08\s+Rappel\s:\s0,8589"))
    slider.focus()
    for key in ("Tab", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".lk-tip")).to_have_text("Défaut : 3 entre 0,05 et 0,10")


def test_on_a_phone_the_control_stays_beside_each_view(new_page, site):
    figure, slider = opened(new_page(**PHONE), site)
    for view in figure.locator(".lk-view").all():
        view.evaluate("view => view.scrollIntoView({ block: 'end' })")
        expect(view).to_be_in_viewport(ratio=0.9)
        expect(slider).to_be_in_viewport(ratio=1)


def test_data_loads_when_near_and_nothing_jumps(new_page, site):
    page = new_page(**PHONE)
    site.requests.clear()
    page.goto(site.lesson("smote"), wait_until="networkidle")
    figure = page.locator(".lk-explorable").last
    source = figure.get_attribute("data-source")
    assert not site.requested(source)
    built = figure.inner_html(), figure.bounding_box()["height"]
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-ready", "")
    assert site.requested(source)
    assert (figure.inner_html(), figure.bounding_box()["height"]) == built


def test_steps_go_forward_and_back(page, site):
    page.goto(site.lesson("smote"))
    figure = page.locator(".lk-explorable", has=page.locator(".lk-steps")).first
    first = figure.locator(".lk-views").text_content()
    figure.get_by_role("button", name="Suivant").click()
    expect(figure.locator(".lk-views")).not_to_have_text(first)
    figure.get_by_role("button", name="Précédent").click()
    expect(figure.locator(".lk-views")).to_have_text(first)


def test_a_failed_download_is_said_and_retried(page, site, watch):
    watch.expect("explorables")
    page.route("**/explorables/*", lambda route: route.abort())
    page.goto(site.lesson("seuil"))
    figure = page.locator(".lk-explorable").first
    figure.scroll_into_view_if_needed()
    expect(figure.get_by_role("alert")).to_contain_text("Vérifiez votre connexion")
    page.unroute("**/explorables/*")
    figure.get_by_role("slider").fill("0.75")
    expect(figure.locator(".matrix")).to_contain_text("243")
    expect(figure.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("medium", ["no script", "print"])
def test_the_default_setting_is_an_ordinary_figure(new_page, site, medium):
    page = new_page(java_script_enabled=medium == "print")
    page.goto(site.lesson("seuil"))
    page.emulate_media(media="print" if medium == "print" else "screen")
    figure = page.locator(".lk-explorable").first
    expect(figure.locator(".lk-setting")).to_be_visible()
    expect(figure.locator(".lk-controls")).to_be_hidden()
    expect(figure.locator(".lk-plot").first).to_be_visible()
    expect(figure.locator(".katex-html").first).to_contain_text("85,89")
    expect(page.locator(".lk-aids > details").last).to_be_visible()
    assert counts(figure) == [286, 47, 40, 460]
