"""The real settings, kept away from the developer's own data."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="tablee-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ.update(TABLEE_DATA_DIR=_scratch, TABLEE_SANDBOX="1", TABLEE_RATE_LIMITS="off")
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(_name, None)

from config.settings import *  # noqa: E402, F403
