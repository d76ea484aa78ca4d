import re
from graphlib import TopologicalSorter

from tests.contract.tools import run
from tests.support.server import ROOT
from tests.web.tools import HERE, node_modules

CLIENT = ROOT / "web/static/web"


def test_the_client_passes_a_strict_type_check():
    for project in ("tsconfig.json", "tsconfig.worker.json"):
        run(node_modules() / ".bin/tsc", "-p", HERE / project)


def test_the_client_passes_the_linter():
    run(node_modules() / ".bin/eslint", "--config", HERE / "eslint.config.js", CLIENT, cwd=ROOT)


def test_the_connection_module_can_be_copied_alone():
    source = (CLIENT / "connection.js").read_text()
    assert re.findall(r"\bimport\b|\b(?:document|window|location|localStorage)\.", source) == []


def test_no_modules_import_each_other_in_a_circle():
    """An `@import` in a comment names a type and loads nothing, so it does not count."""
    loading = re.compile(r'^(?:import|export)\b(?:[^";]*\bfrom)? "([^"]+)";', re.MULTILINE)
    imports = {
        module: {(module.parent / name).resolve() for name in loading.findall(module.read_text())}
        for module in CLIENT.resolve().rglob("*.js")
    }
    assert CLIENT.resolve() / "dom.js" in imports[CLIENT.resolve() / "main.js"]
    TopologicalSorter(imports).prepare()  # Its CycleError names the files of the circle.
