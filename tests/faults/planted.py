"""`tablee` with two bugs planted in it, to show that the checker can fail."""

import os
import sys
from pathlib import Path

import django

sys.path.insert(0, str(Path(__file__).parents[2]))


def plant():
    from games.engine import storage
    from realtime.connection import Connection

    store, say_text = storage.store, Connection.say_text

    def forget_a_key(change):
        # As if the move and its key were not written together: a retry would act again.
        return store(change._replace(key=None) if change.live.position.version == 2 else change)

    def stammer(connection, text):
        if text.startswith('{"type":"frame"') and '"version":3,' in text and '"legal":[]' in text:
            say_text(connection, text)
        say_text(connection, text)

    storage.store, Connection.say_text = forget_a_key, stammer


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    plant()
    from config.cli import main

    main()
