import pytest

from tests.clients.generating import generate
from tests.rigs.node import package_file


@pytest.fixture(scope="session")
def python_client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python-client")
    generate("python", folder)
    return folder


@pytest.fixture(scope="session")
def typescript_client(tmp_path_factory):
    """A folder outside the clone, with the packed library installed and the examples compiled."""
    package_file("eventsource-parser")
    folder = tmp_path_factory.mktemp("typescript-client")
    generate("typescript", folder)
    return folder
