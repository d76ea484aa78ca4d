"""How code on the event loop makes the short writes of live play, which may then share a commit."""

from django.conf import settings

from runtime.node import node

# PostgreSQL groups commits by itself.
_ON_SQLITE = "sqlite" in settings.DATABASES["default"]["ENGINE"]

in_batch = node.writer.run if _ON_SQLITE else node.threads.run_live
