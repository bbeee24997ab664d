"""The workshop's addresses. They are served to the host alone."""
