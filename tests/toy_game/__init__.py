"""A fourth game, which only the tests register. It is the worked example of docs/extending.md."""
