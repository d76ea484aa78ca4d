"""`tablee`, with no garbage collector, saying when each socket or request is freed."""

import gc
import sys
import weakref
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))

if __name__ == "__main__":
    from autobahn.websocket.protocol import WebSocketProtocol
    from django.core.handlers.asgi import ASGIRequest

    def watch(kind, name):
        def watched(one, *given, start=kind.__init__):
            start(one, *given)
            weakref.finalize(one, print, f"A {name} is freed", flush=True)

        kind.__init__ = watched

    watch(WebSocketProtocol, "socket")
    watch(ASGIRequest, "request")
    gc.disable()
    gc.collect = lambda *generation: 0
    from config.cli import main

    main()
