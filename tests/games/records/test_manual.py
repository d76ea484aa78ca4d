"""The manual's account of the shuffle is enough to write it again."""

import json
import re
from hashlib import sha256
from itertools import count

from games.rules.lot import Lot, commitment
from tests.games.records.test_verify import RELEASED
from tests.support.server import ROOT

PAGE = (ROOT / "docs" / "fairness.md").read_text()
VECTOR = json.loads(re.search(r"## Test vector.*?```json\n(.*?)```", PAGE, re.DOTALL)[1])


def numbers(seed):
    return (int(sha256(f"{n}:{seed}".encode()).hexdigest(), 16) for n in count())


def shuffle(cards, stream):
    cards = list(cards)
    for i in reversed(range(1, len(cards))):
        j = next(stream) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def released(game):
    return json.loads(next(path for path in RELEASED if game in path.name).read_bytes())


def pack(record, kind):
    cards = [card for card in record["deck"]["cards"] if card["kind"] == kind]
    return [card["face"] for card in cards for _ in range(card["count"])]


def test_the_vector_follows_from_the_manual():
    seed = VECTOR["seed"]
    assert sha256(seed.encode()).hexdigest() == VECTOR["commitment"]
    assert f"{next(numbers(seed)):064x}" == VECTOR["first_digest"]
    stream = numbers(seed)
    assert [next(stream) % bound for bound in range(10, 1, -1)] == VECTOR["draws"]
    stream = numbers(seed)
    assert ["".join(shuffle(cards, stream)) for cards in VECTOR["packs"]] == VECTOR["shuffled"]


def test_the_server_gives_the_vector():
    lot = Lot(VECTOR["seed"])
    assert commitment(VECTOR["seed"]) == VECTOR["commitment"]
    assert ["".join(lot.shuffled(cards)) for cards in VECTOR["packs"]] == VECTOR["shuffled"]


def test_carrefour_is_dealt_as_the_manual_says():
    record = released("carrefour")
    stream = numbers(record["seed"])
    capitals = shuffle([one for one in pack(record, "capital") if one not in "KQWXYZ"], stream)
    small = "".join(shuffle(pack(record, "small"), stream))
    assert record["deal"]["events"][0]["capitals"] == capitals[:2]
    assert record["deal"]["face_down"] == {
        "capitals": "".join(capitals[2:]),
        "piles": [small[pile::4] for pile in range(4)],
    }


def test_chabyrinthe_is_dealt_as_the_manual_says():
    record = released("chabyrinthe")
    stream, dealt = numbers(record["seed"]), record["deal"]["events"][0]
    seen = [(cell["shape"], cell["rotation"]) for row in dealt["grid"] for cell in row]
    for _ in range(100):
        gutters = shuffle(pack(record, "gutter")[2:], stream)
        gutters.insert(3, "elbow")
        gutters.insert(12, "elbow")
        if (grid := [(shape, next(stream) % 4 * 90) for shape in gutters[:16]]) == seen:
            break
    cats = [int(cat) for cat in shuffle(pack(record, "cat"), stream)]
    shapes = ["elbow", "straight", "tee", "double_elbow", "bridge", "cross"]
    assert (grid, cats[:2]) == (seen, [cat["value"] for cat in dealt["cats"]])
    assert record["deal"]["face_down"] == {
        "gutters": [4 * shapes.index(shape) for shape in gutters[16:]],
        "cats": cats[2:],
    }
