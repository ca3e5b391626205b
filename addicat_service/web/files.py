"""Serves the bundle that script/bundle.js writes. It is compressed here, so that git holds no archives."""

import gzip
import json
import mimetypes
import re
import subprocess
from functools import cache
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from addicat_service.api.core.shapes import Json

FOLDER = Path(__file__).parent / "bundle"
BUNDLER = Path(__file__).parents[2] / "script" / "bundle.js"
HASHED = re.compile(r"\w{8}-")


@cache
def _files() -> dict[str, tuple[bytes, bytes]]:
    """Each file, plain and compressed. All are read at once, so they match even after a `git pull`."""
    plain = {path.name: path.read_bytes() for path in FOLDER.iterdir()}
    return {name: (content, gzip.compress(content, 6, mtime=0)) for name, content in plain.items()}


def manifest() -> Json:
    """Names the files that the `page` links to, all that come `first`, and those that come `later`."""
    listed: Json = json.loads(_files()["files.json"][0])
    return listed


def worker() -> str:
    return _files()["worker.js"][0].decode()


def rebuild() -> str:
    """Bundles a clone's pages again. Returns the bundler's complaints if it fails."""
    run = subprocess.run(["node", BUNDLER], capture_output=True, text=True, check=False)
    _files.cache_clear()
    return run.stderr if run.returncode else ""


@require_safe
def file(request: HttpRequest, name: str) -> HttpResponse:
    if name not in _files():
        raise Http404
    content, packed = _files()[name]
    headers = {
        "Content-Type": mimetypes.guess_type(name)[0] or "application/octet-stream",
        "Cache-Control": "public, max-age=31536000, immutable" if HASHED.match(name) else "no-cache",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(packed) < len(content):
        content, headers["Content-Encoding"] = packed, "gzip"
    return HttpResponse(content, headers=headers)
