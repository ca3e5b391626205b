"""A run that silently used the wrong database would pass while proving nothing."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from django.db import connection

from addicat_service import environment
from tests.rigs.server import serve_with


@pytest.mark.slow
def test_each_run_uses_the_database_it_names(db, server, pytestconfig):
    on_postgresql = pytestconfig.option.postgresql

    assert connection.vendor == ("postgresql" if on_postgresql else "sqlite")
    assert ("Data: PostgreSQL" in server.output) == on_postgresql


def test_the_data_folder_is_a_temporary_one():
    assert environment.data_folder().parent == Path(tempfile.gettempdir())


def test_a_server_does_not_start_with_a_constant_that_does_not_exist(tmp_path):
    command = serve_with({"live.waiting.NO_SUCH_SECONDS": 1})
    env = os.environ | {"ADDICAT_DATA_DIR": str(tmp_path)}
    done = subprocess.run(
        [*command, "--port", "0", "--workers", "1"], env=env, capture_output=True, text=True
    )
    assert "does not have the attribute 'NO_SUCH_SECONDS'" in done.stderr
