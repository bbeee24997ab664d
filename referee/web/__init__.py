"""The table screen: a server, and the pages that it gives the host and the phones."""
