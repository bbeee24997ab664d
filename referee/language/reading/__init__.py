"""Reading a whole rules file and a deck's card texts into a program."""
