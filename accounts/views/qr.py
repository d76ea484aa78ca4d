"""QR codes of the server's own links: an invite, a friend's link, a tournament's."""

from typing import Annotated

import segno
from django.utils.encoding import iri_to_uri
from msgspec import Meta

from api_schema.base import Invalid, Text, Wire
from api_schema.operations import operation
from api_schema.response import Response
from players.authentication import PlayerRequest
from players.generics import PlayerView

LONGEST_PATH = 200
_NOT_A_PATH = Text(
    f"must start with `/`, and have at most {LONGEST_PATH} characters once encoded",
    f"doit commencer par `/`, et compter au plus {LONGEST_PATH} caractères une fois encodé",
)


class QrQuery(Wire, frozen=True):
    path: Annotated[
        str,
        Meta(max_length=LONGEST_PATH, description="On this server, such as `/invite/K7M2QX`."),
    ] = "/"


class QrCode(Wire, frozen=True):
    """A link, and its QR code. Draw it dark on light, with a light margin of four squares."""

    url: str
    rows: Annotated[list[str], Meta(description="From the top. `1` is a dark square, `0` a light.")]


class Qr(PlayerView):
    @operation("getQrCode")
    def get(self, request: PlayerRequest, query: QrQuery) -> Response[QrCode]:
        """Make the QR code of a link to this server."""
        path = iri_to_uri(query.path)
        # After the site's name, anything but a slash could make it another site's.
        if not path.startswith("/") or len(path) > LONGEST_PATH:
            raise Invalid("path", _NOT_A_PATH)
        url = self.site + path
        matrix = segno.make_qr(url, error="m").matrix
        return Response(QrCode(url, ["".join(map(str, row)) for row in matrix]))
