"""The Python that runs in the page: pack what the site serves, and run cells on those very files."""
