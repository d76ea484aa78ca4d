"""What seeds a bot's choice. It is all public, so that no choice can tell of a hidden card."""

from hashlib import sha256

import msgspec

from games.engine.position import Position


def luck_of(position: Position) -> str:
    info = position.info
    if info.occasion == "daily":
        # Not the version, which an admin's pause would shift for one player alone.
        return luck_of_state(info.commitment, position.state)
    # The commitment is the same for a sandbox seed, whose matches then repeat.
    return f"{info.commitment}:{position.version}"


def luck_of_state(commitment: str, state: object) -> str:
    written = msgspec.json.encode(state, order="deterministic")
    return f"{commitment}:{sha256(written).hexdigest()}"
