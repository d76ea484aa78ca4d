"""The client's files as they are sent, and what the first screen weighs."""

import gzip
import json
import re
import shutil

from tests.contract.tools import run
from tests.support.browser import PHONE
from tests.web.meter import Meter
from tests.web.tables import button, expect, is_online
from tests.web.tools import HERE, node_modules
from web import release

# ESLint's parser. An entry ends with imports that its source lacks, and these name no binding.
SAME_PROGRAM = """
import { readFileSync } from "node:fs";
import { parse } from "espree";
const program = (source) => JSON.stringify(
  parse(source, { ecmaVersion: "latest", sourceType: "module" }).body.filter(
    (one) => one.type !== "ImportDeclaration" || one.specifiers.length),
  (key, value) => (key === "start" || key === "end" ? undefined : value));
for (const [name, source, sent] of JSON.parse(readFileSync(0)))
  console.log(name, program(source) === program(sent));
"""
RULES = """(css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const read = (rule) => [rule.selectorText, rule.media?.mediaText, [...(rule.style ?? [])],
        [...(rule.cssRules ?? [])].map(read)];
    return [...sheet.cssRules].map(read);
}"""


def sources_and_sent(suffix):
    return [
        (name, (release.SOURCE / name).read_text(), file.plain.decode())
        for name, file in release.current().files.items()
        if name.endswith(suffix)
    ]


def test_slimming_changes_no_program():
    node_modules()
    pairs = sources_and_sent(".js")
    said = run("node", "--input-type=module", "-e", SAME_PROGRAM, cwd=HERE, input=json.dumps(pairs))
    assert said.splitlines() == [f"{name} true" for name, *_ in pairs]


def test_slimming_loses_no_rule_or_declaration(new_page):
    page = new_page()
    for name, source, sent in sources_and_sent(".css"):
        assert page.evaluate(RULES, sent) == page.evaluate(RULES, source), name


def test_any_change_of_a_file_moves_every_file(tmp_path):
    folder = shutil.copytree(release.SOURCE, tmp_path / "web")
    assert release.Release(folder).id == release.current().id
    with (folder / "styles/site.css").open("a") as sheet:
        sheet.write("p { margin: 1px }")
    assert release.Release(folder).id != release.current().id


def test_a_file_is_kept_for_good_and_only_under_its_own_release(client):
    url = release.current().url("main.js")
    plain, packed = client.get(url), client.get(url, headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.content) == plain.content
    assert "immutable" in packed["Cache-Control"]
    assert "Accept-Encoding" in packed["Vary"]
    for other in ("/client/0123456789/main.js", release.current().url("../../views.py")):
        refused = client.get(other)
        assert refused.status_code == 404
        assert "max-age" not in refused.get("Cache-Control", "")


def test_the_first_screen_takes_100_kb_at_most(server, new_page):
    """On the wire and unpacked, with all that the service worker keeps in advance."""
    with Meter(server) as meter:
        page = new_page(**PHONE, locale="fr-FR", service_workers="allow")
        page.goto(meter.url)
        expect(button(page, "Jouer contre un robot")).to_be_visible()
        is_online(page)
        page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        answers, received = meter.answers(), meter.received
    unpacked = sum(size for _, size in answers)
    print(*(f"{size:6} {path}" for path, size in answers), received, unpacked, sep="\n")
    assert {"/", "/worker.js", "/api/v1/me/home"} <= {path for path, _ in answers}
    assert not [path for path, _ in answers if re.search(r"/art/|(four|rinthe)/.*\.js", path)]
    assert received <= 100_000
    assert unpacked <= 100_000
