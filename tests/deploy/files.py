"""The shipped files, as the programs that use them would read them."""

import shutil
import subprocess

import pytest

from tests.support.server import ROOT

DEPLOY = ROOT / "deploy"
UNIT = (DEPLOY / "tablee@.service").read_text()


def pairs(text):
    return dict(line.split("=", 1) for line in text.splitlines() if "=" in line and line[0] != "#")


def installed(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or pytest.skip(f"no {name}")


def run(name, *arguments):
    """All that a program says, if it succeeds."""
    done = subprocess.run([installed(name), *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text
