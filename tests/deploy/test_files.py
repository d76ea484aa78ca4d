"""The unit and the alert rules, before the tools that will load them."""

import re
import sys
from pathlib import Path

import pytest
from prometheus_client import REGISTRY, generate_latest

from runtime import metrics
from tests.deploy.files import DEPLOY, UNIT, pairs, replaced, run
from tests.support.server import ROOT

pytestmark = pytest.mark.any_store

ALERTS = (DEPLOY / "alerts.yml").read_text()
CASES = Path(__file__).with_name("alerts.yml")


def test_systemd_accepts_the_unit(tmp_path):
    # It looks for the programs that a unit runs.
    unit = replaced(UNIT, {"/opt/tablee/bin/tablee": sys.executable})
    (tmp_path / "tablee@.service").write_text(unit)
    assert "tablee" not in run("systemd-analyze", "verify", tmp_path / "tablee@8001.service")


def test_every_variable_of_the_deployment_files_is_a_setting():
    manual = (ROOT / "docs/settings.md").read_text()
    variables = pairs((DEPLOY / "tablee.env").read_text())
    containers = (ROOT / "Dockerfile").read_text() + (ROOT / "compose.yaml").read_text()
    names = {*variables, *re.findall(r"TABLEE_\w+", containers)} - {"TABLEE_WORKERS"}
    assert [name for name in names if f"| `{name}` |" not in manual] == []
    assert variables["TABLEE_DATA_DIR"] == f"/var/lib/{pairs(UNIT)['StateDirectory']}"


def test_each_alert_fires_when_it_should_and_is_in_the_manual():
    run("promtool", "check", "rules", "--lint-fatal", DEPLOY / "alerts.yml")
    run("promtool", "test", "rules", CASES)
    for text in (CASES.read_text(), (ROOT / "docs/deploying.md").read_text()):
        assert [one for one in re.findall(r"alert: (\w+)", ALERTS) if one not in text] == []


def test_the_alerts_read_metrics_and_buckets_that_exist():
    assert metrics.registry() is REGISTRY
    served = generate_latest().decode()
    for name, bucket in re.findall(r'(tablee_\w+)(\{le="[^"]*"\})?', ALERTS):
        assert re.search(rf"^(# TYPE )?{re.escape(name + bucket)} ", served, re.MULTILINE), name
