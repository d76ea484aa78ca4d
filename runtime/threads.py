"""How code on the event loop uses the database."""

from runtime.node import node

# For what a match under way waits for: a move, a time-out, a frame.
in_live_thread = node.threads.run_live
# For the rest, which gives way to it.
in_thread = node.threads.tasks.run
# The same, in a queue of their own, for sockets that sign in and subscribe. They come in crowds.
in_joining_thread = node.threads.joining.run
