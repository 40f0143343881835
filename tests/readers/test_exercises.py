import json

from playwright.sync_api import expect

from support.reading import BASE, PATIENCE

SOLUTION = """def cout_total(y, p, seuil, cout_fp, cout_fn):
    return cout_fp * sum((p >= seuil) & (y == 0)) + cout_fn * sum((p < seuil) & (y == 1))"""


def answer(page, name, typed, label=""):
    step = page.locator(f"#exercice-{name} .lk-step", has_text=label).first
    step.get_by_role("textbox").fill(typed)
    page.locator(f"#exercice-{name}").get_by_role("button", name="Vérifier").click()
    return step.locator(".lk-feedback")


def test_recall_given_for_precision_is_named(page, site):
    site.requests.clear()
    page.goto(site.lesson("confusion"))
    expect(answer(page, "dix-cas", "0,75", "Précision")).to_contain_text("rappel")
    expect(answer(page, "dix-cas", "60 %", "Précision")).to_contain_text("Juste")
    assert not site.requested("assets/python")


def test_an_auc_from_labels_or_the_wrong_column_is_told_why(page, site):
    page.goto(site.lesson("roc"))
    expect(answer(page, "six-scores", "0,667", "AUC")).to_contain_text("décisions")
    expect(answer(page, "six-scores", "0", "AUC")).to_contain_text("colonne")
    expect(answer(page, "six-scores", "1", "AUC")).to_contain_text("Juste")
    expect(answer(page, "six-scores", "non défini", "Précision")).to_contain_text("Juste")


def test_every_option_has_its_reason(page, site):
    page.goto(site.lesson("seuil"))
    exercise = page.locator("#exercice-prevalence")
    for option in exercise.locator(".lk-option:not([data-correct])").all():
        option.get_by_role("radio").check()
        exercise.get_by_role("button", name="Vérifier").click()
        reason = option.locator(".lk-reason").text_content()
        expect(exercise.locator(".lk-feedback")).to_have_text(f"Pas encore. {reason}")
    exercise.get_by_role("radio", name="plus de personnes").check()
    exercise.get_by_role("button", name="Vérifier").click()
    expect(exercise.locator(".lk-feedback")).to_contain_text("Juste. Les risques sont surestimés")


def test_hints_come_one_at_a_time(page, site):
    page.goto(site.lesson("seuil"))
    offered = page.locator("#exercice-lire-la-matrice summary:visible")
    for shown in (["Indice"], ["Indice", "Second indice"], ["Indice", "Second indice", "Solution"]):
        expect(offered).to_have_text(shown)
        offered.last.click()


def test_two_tabs_lose_no_progress_and_it_can_be_erased(page, site):
    other, home = page.context.new_page(), page.context.new_page()
    for tab, address in [
        (page, site.lesson("seuil")),
        (other, site.lesson("seuil")),
        (home, site.url),
    ]:
        tab.goto(address)
    answer(page, "seuil-optimal", "1/8")
    answer(other, "lire-la-matrice", "27", "Défauts")
    answer(other, "lire-la-matrice", "243/262", "Alertes")
    expect(home.locator(".lk-progress")).to_contain_text("2 exercices réussis")
    expect(home.locator(".lk-path .lk-badge")).to_contain_text("2/")
    page.reload()
    expect(page.locator(".md-nav--primary .lk-badge")).to_contain_text("2/")
    home.on("dialog", lambda dialog: dialog.accept())
    home.get_by_role("button", name="Effacer ma progression").click()
    expect(page.locator(".lk-solved")).to_have_count(0)


def test_progress_of_format_1_opens(page, site):
    key = json.dumps(f"lessonkit:{BASE}:solved:lecons/seuil/#prevalence")
    page.add_init_script(f"localStorage.setItem({key}, '{{\"format\":1}}')")
    page.goto(site.lesson("seuil"))
    expect(page.locator(".lk-solved")).to_have_attribute("data-name", "prevalence")


def test_a_lesson_can_be_finished_by_keyboard_alone(page, site):
    def tab_to(selector):
        for _ in range(200):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    page.goto(site.lesson("seuil"))
    tab_to("[type=range]")
    page.keyboard.press("End")
    expect(page.locator(".lk-explorable .matrix").first).to_contain_text("333")
    for field, typed in [
        ("lire-la-matrice-0", "27,0"),
        ("lire-la-matrice-1", "92,7"),
        ("seuil-optimal-0", "0,125"),
    ]:
        tab_to(f"#{field}")
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
    tab_to("#exercice-prevalence input")
    page.keyboard.press("Space")
    for _ in range(page.locator("#exercice-prevalence .lk-option").count()):
        if not page.locator("#exercice-prevalence [data-correct] :checked").count():
            page.keyboard.press("ArrowDown")
    tab_to("#exercice-prevalence button")
    page.keyboard.press("Enter")
    tab_to("#exercice-cout-total [role=textbox]")
    page.keyboard.press("Enter")
    expect(page.locator("#exercice-cout-total .cm-content")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(SOLUTION)
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".md-nav--primary .lk-badge")).to_have_text("✓", timeout=PATIENCE)
