"""Playing a game, whatever the front end: the controller, its actions, new games and the table. No Textual."""
