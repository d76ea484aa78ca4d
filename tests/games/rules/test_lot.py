from collections import Counter
from hashlib import sha256

from games.rules.lot import Lot, commitment


def test_the_commitment_is_the_sha_256_of_the_seed():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_each_draw_hashes_its_number_and_the_seed():
    lot = Lot("été")
    for number, bound in enumerate([2, 26, 1000]):
        digest = sha256(f"{number}:été".encode()).hexdigest()
        assert lot.below(bound) == int(digest, 16) % bound


def test_a_shuffle_never_changes():
    assert "".join(Lot("tablée").shuffled("abcdefghij")) == "hbfaicjdge"


def test_every_order_is_as_likely():
    lot = Lot("fair")
    orders = Counter("".join(lot.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_shuffle_leaves_its_input_alone_and_one_card_uses_no_draw():
    lot, cards = Lot("s"), [1, 2, 3, 4, 5]
    assert (lot.shuffled([]), lot.shuffled([1])) == ([], [1])
    assert lot.shuffled(cards) == Lot("s").shuffled(cards) != cards == [1, 2, 3, 4, 5]
