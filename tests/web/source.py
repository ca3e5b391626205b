"""For tests that need the pages' source, which a browser is never sent."""

import shutil
import subprocess

from tests.rigs.node import PACKAGES, package_file
from tests.rigs.server import ROOT


def copy_sources(folder):
    """Gives a folder all that it needs to bundle pages of its own."""
    package_file("esbuild")
    shutil.copytree(ROOT / "pages", folder / "pages")
    shutil.copytree(ROOT / "clients/javascript/src", folder / "clients/javascript/src")
    (folder / "script").mkdir()
    for name in ("package.json", "script/bundle.js", "clients/javascript/tsconfig.json"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "node_modules").symlink_to(PACKAGES)


def load_modules(page, *paths, pages=ROOT / "pages"):
    """Puts the modules' exports in the page's `source`. They are copies, with a state of their own."""
    options = ["--bundle", "--global-name=source", "--loader:.svg=dataurl"]
    exports = "".join(f'export * from "./{path}";' for path in paths)
    command = [package_file(".bin/esbuild"), *options]
    script = subprocess.check_output(command, input=exports, cwd=pages, text=True)
    page.evaluate(f"() => {{ {script}; window.source = source; }}")


def drawing(name):
    """Selects the images that show a drawing, whose address is its markup."""
    markup = (ROOT / f"pages/art/{name}.svg").read_text().strip().replace("#", "%23")
    return f"img[src^='data:image/svg+xml,{markup}']"
