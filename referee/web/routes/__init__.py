"""What each address does. The phones are served by an application that has none of the host's."""
