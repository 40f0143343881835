"""Where the site's pages and files are published."""

from dataclasses import dataclass

from mkdocs.structure.files import File
from mkdocs.utils import get_relative_url

# Without `site_url`, notebooks name this address, and the page corrects it as they are downloaded.
LOCAL_SITE = "http://127.0.0.1:8000/"


@dataclass(frozen=True)
class Addresses:
    site: str
    colab: str  # where Colab opens the notebooks, if they are published to a branch
    wheel: str  # from the site's root
    package: str  # the one in that wheel that holds the data
    directory_urls: bool

    def of_page(self, uri: str) -> str:
        """From the site's root. A notebook is published like a Markdown page."""
        return File(uri.replace(".ipynb", ".md"), None, "", self.directory_urls).url

    def between(self, from_uri: str, to_uri: str) -> str:
        return get_relative_url(self.of_page(to_uri), self.of_page(from_uri))

    def base_of(self, uri: str) -> str:
        """The way from a page to the site's root."""
        return get_relative_url("./", self.of_page(uri)).rstrip("/") + "/"
