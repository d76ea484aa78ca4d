"""The npm packages that check the client."""

import fcntl
from functools import cache
from pathlib import Path

from tests.contract.tools import needs, run

HERE = Path(__file__).parent


@cache
def node_modules():
    """Installed beside package.json, once for each change of the lock file."""
    needs("node", "npm")
    lock, installed = HERE / "package-lock.json", HERE / "node_modules/.package-lock.json"
    with lock.open() as shared_by_workers:
        fcntl.flock(shared_by_workers, fcntl.LOCK_EX)
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            quietly = ("--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
            run("npm", "ci", *quietly, cwd=HERE)
    return installed.parent
