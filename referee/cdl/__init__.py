"""CDL, the Card Definition Language: reading, checking and its XML Schema."""
