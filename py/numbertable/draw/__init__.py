"""Drawing: pure functions from views to nodes. They run, and are tested, without a browser."""
