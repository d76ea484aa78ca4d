"""The tour's visit to the ways of signing in. Its server sends mail to the mailbox."""

from tests.contract.playing import in_shell
from tests.support.app import expect
from tests.support.issuer import CLIENT_ID, Issuer
from tests.support.mailbox import token_of

PASSWORD = "trois chats gris"


def new_app(server, issuer, audience=CLIENT_ID, **more):
    """The id of an app whose provider `google` is the issuer at this URL."""
    provider = {"name": "google", "issuer": issuer, "audiences": [audience], **more}
    made = f"app = App.objects.create(name='Matou'); app.providers.create(**{provider!r})"
    return in_shell(server, f"from players.models import App; {made}; print(app.id)")


def ways_in(ines, mailbox):
    with Issuer() as issuer:
        headers = {"App-Id": new_app(ines.server, issuer.url, web_client_id=CLIENT_ID)}
        expect(ines.request("GET", "/auth/oidc/google", headers=headers), 200)
        body = {"provider": "google", "id_token": issuer.token(nonce="n-0S6"), "nonce": "n-0S6"}
        expect(ines.request("POST", "/auth/oidc", json=body, headers=headers), 200)
    expect(ines.get("/me/identities"), 200)
    expect(ines.post("/auth/register", username="ines", password=PASSWORD), 201)
    code = expect(ines.post("/me/recovery-code", password=PASSWORD), 201)["code"]
    expect(ines.post("/me/email", email="ines@example.org"), 204)
    expect(ines.post("/auth/email/confirm", token=token_of(mailbox.link())), 204)
    expect(ines.get("/me/sign-in"), 200)
    expect(ines.post("/auth/recover", code=code), 200)
    expect(ines.post("/auth/password-reset", email="ines@example.org"), 204)
    reset = {"token": token_of(mailbox.link()), "new_password": "quatre chats noirs"}
    expect(ines.post("/auth/password-reset/confirm", **reset), 204)
