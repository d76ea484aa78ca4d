import shutil
from pathlib import Path

import pytest

from tests.contract.tools import needs, run


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A copy of node/, with its pinned packages installed."""
    needs("node", "npm")
    folder = tmp_path_factory.mktemp("node")
    shutil.copytree(Path(__file__).parent / "node", folder, dirs_exist_ok=True)
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", cwd=folder)
    return folder
