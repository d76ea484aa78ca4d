"""Record api_schema/samples.json from a real server: `python -m tests.contract.record`."""

import json
import logging
import os
import tempfile
from contextlib import closing

import django
from django.core.management import call_command

from api_schema.contract import files
from api_schema.contract.schemas import name_in
from tests.contract import notices_tour, sign_in_tour, strict, tour
from tests.contract.moments import MOMENTS
from tests.contract.playing import play
from tests.support.app import App, Socket, expect
from tests.support.mailbox import Mailbox
from tests.support.server import Server

ABOUT = (
    "Recorded from a real server. Each of `moments` is a body for POST /api/v1/lobbies and the "
    "steps that lead to something worth drawing, with the frames that seat 0 saw. `values` has "
    "an instance of each request, answer and socket message, and `errors` some problems by code."
)
_SECRETS = ("token", "id_token", "secret")


class Notebook:
    """Keeps the first instance of each schema, and of each error."""

    def __init__(self):
        self.values, self.errors = {}, {}

    def note(self, value, name):
        schemas = strict.contract().openapi["components"]["schemas"]
        if tagging := schemas[name].get("discriminator"):
            name = name_in(tagging["mapping"][value[tagging["propertyName"]]])
        hidden = {key: f"the-{key}" for key in _SECRETS if key in value}
        self.values.setdefault(name, value | hidden)

    def note_exchange(self, response):
        strict.check_response(response)
        if response.is_error:
            self.errors.setdefault(response.json()["code"], response.json())
            return
        # The fake servers answer with the first sample, and one that is pending would stay so.
        if response.status_code == 202:
            return
        operation = strict.operation_of(response.request)
        asked = operation.get("requestBody", {}), response.request.content
        answered = operation["responses"][str(response.status_code)], response.content
        for promised, body in (asked, answered):
            if body and "content" in promised:
                schema = promised["content"]["application/json"]["schema"]
                self.note(json.loads(body), name_in(schema["$ref"]))


class NotedSocket(Socket):
    def __init__(self, server, notebook):
        super().__init__(server)
        self.notebook = notebook

    def send(self, type, **fields):
        self.notebook.note({"type": type, **fields}, "ClientMessage")
        super().send(type, **fields)

    def next(self, *types):
        message = super().next(*types)
        self.notebook.note(message, "ServerMessage")
        return message


class NotedApp(App):
    def __init__(self, server, name, notebook):
        super().__init__(server, name)
        self.notebook = notebook
        self.http.event_hooks = {"response": [notebook.note_exchange]}
        del self.http.headers["Authorization"]
        self.sign_in(expect(self.post("/auth/guest", name=name), 201))

    def socket(self):
        self.sockets.append(NotedSocket(self.server, self.notebook))
        self.sockets[-1].ask("auth", "ready", token=self.token)
        return self.sockets[-1]


def _recorded(moment, shown, apps):
    frames = play(moment, apps)
    first = len(frames) - shown if shown else 0
    steps = [
        step | {"frame": frames[at]} if at >= first else step
        for at, step in enumerate(moment["steps"])
    ]
    return moment | {"steps": steps}


def record():
    notebook = Notebook()
    with (
        tempfile.TemporaryDirectory() as folder,
        Mailbox() as mailbox,
        Server(folder, EMAIL_URL=mailbox.url) as server,
        closing(NotedApp(server, "Zoé", notebook)) as zoe,
        closing(NotedApp(server, "Léo", notebook)) as leo,
        closing(NotedApp(server, "Inès", notebook)) as ines,
    ):
        for stop in tour.STOPS:
            stop(zoe, leo)
        notebook.note(tour.webhook(zoe, leo), "Webhook")
        notebook.note(notices_tour.notices(zoe, leo), "NoticeWebhook")
        sign_in_tour.ways_in(ines, mailbox)
        moments = [_recorded(moment, shown, [zoe, leo]) for moment, shown in MOMENTS]
    samples = {
        "about": ABOUT,
        "moments": moments,
        "values": [{"schema": name, "value": one} for name, one in notebook.values.items()],
        "errors": dict(sorted(notebook.errors.items())),
    }
    return files.text_of(samples).replace(server.url, "http://127.0.0.1:8000")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for chatty in ("httpx", "mail.log"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    files.SAMPLES.write_text(record(), encoding="utf-8")
    call_command("contract")
