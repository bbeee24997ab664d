"""Reading a question in English: its amounts, its sorts of card, and how many cards it draws."""
