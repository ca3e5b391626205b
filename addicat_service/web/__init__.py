"""The web pages: a client of the public API, bundled from the pages/ folder."""
