"""A lesson's notebooks and script, and the links to them."""

from html import escape
from urllib.parse import quote

from lessonkit.kernel.outputs import displayed
from lessonkit.notebooks.convert import Links, as_notebook, as_script, cells_of, is_lab
from lessonkit.render.page import Rendered, place_of
from lessonkit.run.steps import Run
from lessonkit.site.addresses import Addresses
from lessonkit.source.page import Cell
from lessonschema.output import Output

FOLDER = "carnets"
_HAND_IN = '<button type="button" class="lk-hand-in">Télécharger mon travail</button>'


def add_downloads(run: Run, rendered: Rendered, addresses: Addresses) -> None:
    page = run.page

    def full_address(link: str) -> str:
        return addresses.site + addresses.of_page(page.target(link)).removeprefix("./")

    full = Links(addresses.site + addresses.wheel, addresses.package, full_address)
    worked, lab = cells_of(run, full), is_lab(page)
    rendered.code += [cell["source"] for cell in worked if cell["cell_type"] == "code"]
    offered = {
        f"{page.name}.ipynb": ("Carnet corrigé" if lab else "Carnet Jupyter", as_notebook(worked)),
        f"{page.name}.py": ("Script Python", as_script(worked)),
    }
    # The page fills this one in with the reader's work.
    blank_name, blank = f"{page.name}-vierge.ipynb", as_notebook(cells_of(run, full, blank=True))
    rendered.files[f"{FOLDER}/{blank_name}"] = blank.encode()
    if lab:
        offered = {blank_name: ("Carnet à compléter", blank), **offered}
    links = [_HAND_IN]
    for name, (label, content) in offered.items():
        rendered.files[f"{FOLDER}/{name}"] = content.encode()
        links.append(f'[{label}](../{FOLDER}/{quote(name)}){{ download="{name}" }}')
    if addresses.colab:
        links.append(f"[Ouvrir dans Colab]({addresses.colab}{quote(next(iter(offered)))})")
    if lab:
        links.append(f"[Lire le corrigé]({quote(page.name)}/corrige.ipynb)")
        rendered.notebook = _read_only(run, rendered, addresses)
    bar = (
        f'<div class="lk-downloads" data-site="{escape(addresses.site)}" '
        f'data-blank="{FOLDER}/{quote(blank_name)}" '
        f'data-search-exclude="true" markdown="span">{" ".join(links)}</div>'
    )
    title, _, rest = rendered.markdown.lstrip().partition("\n")
    rest += f'\n<div class="lk-ending" data-search-exclude="true">{_HAND_IN}</div>\n'
    rendered.markdown = (
        f"{title}\n\n{bar}\n\n{rest}" if title.startswith("# ") else f"{bar}\n\n{title}\n{rest}"
    )


def notebook_uri(lesson_uri: str) -> str:
    return f"{lesson_uri.removesuffix('.md')}/corrige.ipynb"


def _read_only(run: Run, rendered: Rendered, addresses: Addresses) -> str:
    """The worked notebook for mkdocs-jupyter, with the very outputs of the lesson's page."""
    here = notebook_uri(run.page.uri)
    near = Links("", "", lambda link: addresses.between(here, run.page.target(link)))

    def show(cell: Cell) -> list[Output]:
        place = rendered.places.get(cell)
        return [] if place is None else [displayed({"text/html": place_of(place)})]

    cells = cells_of(run, near, show=show)
    lesson = addresses.between(here, run.page.uri)
    back = f"*Carnet corrigé, en lecture seule. [Revenir à l'énoncé]({lesson}).*"
    cells.insert(1, {"cell_type": "markdown", "metadata": {}, "source": back})
    return as_notebook(cells)
