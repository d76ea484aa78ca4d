"""Running the outside tools that the contract is proved with."""

import shutil
import subprocess
from importlib.resources import files as package_files

import pytest

from api_schema.contract import files

GENERATOR = str(package_files("openapi_generator_cli") / "openapi-generator.jar")
# These runs are too short for the optimising compiler to pay for itself.
QUICK_JVM = "-XX:TieredStopAtLevel=1"


def needs(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"There is no {program} on PATH")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **options)
    assert done.returncode == 0, (done.stdout + done.stderr)[-6000:]
    return done.stdout


def generate(folder, *options):
    needs("java")
    code_only = "apiTests=false,modelTests=false,apiDocs=false,modelDocs=false"
    arguments = ("generate", "-i", files.OPENAPI, "-o", folder, "--global-property", code_only)
    run("java", QUICK_JVM, "-jar", GENERATOR, *arguments, *options)
