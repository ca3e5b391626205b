"""`ADDICAT_EDIT_PAGES`, on a server that runs a copy of the service so that the checkout is never edited."""

import re
import shutil
import sys

import pytest

from tests.rigs.server import ROOT
from tests.web.source import copy_sources

pytestmark = pytest.mark.sqlite


def test_an_edited_script_and_a_new_style_sheet_show_without_a_restart(site):
    shutil.copytree(ROOT / "addicat_service", site.folder / "addicat_service")
    copy_sources(site.folder)
    # Python looks for packages beside the script first.
    command = sys.executable, shutil.copy(ROOT / "manage.py", site.folder), "serve"
    browser = site.serve(command=command, env={"ADDICAT_EDIT_PAGES": "on", "PYTHONPATH": str(ROOT)}).client()
    pages = site.folder / "pages"

    def served():
        names = re.findall(r'"(/static/[^"]+\.(?:js|css))"', browser.fetch("/").body.decode())
        return b"".join(browser.fetch(name).body for name in names)

    assert b"freshly" not in served()
    (pages / "main.js").write_text((pages / "main.js").read_text() + 'console.log("freshly edited");')
    (pages / "styles/new.css").write_text(".freshly-added { color: teal; }")
    after = served()
    assert b"freshly edited" in after
    assert b".freshly-added" in after

    (pages / "main.js").write_text("const = 1;")
    broken = browser.fetch("/")
    assert broken.status == 500
    assert b"main.js:1" in broken.body
