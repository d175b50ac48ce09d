"""A client that plays the overlay's part: it tells of the game in front, and presents the quick menu."""

from .client import Client


class Teller(Client):
    """`games` are those that are open."""

    def __init__(self, path="/run/zinput.sock"):
        super().__init__(path)
        self.games = set()

    def front(self, game=None, text=None, path="own.ini", **fields):
        """Gives the reply."""
        self.games |= {game} - {None}
        if text is not None:
            fields |= {"size": len(text.encode()), "path": path}
        return self.ask("front", (text or "").encode(), **{
            "game": game, "games": sorted(self.games), "draws_menu": True, **fields})

    def close_game(self, game):
        self.games.remove(game)
        self.front()

    def heard(self, name):
        """The events of that name that the daemon has sent by now."""
        self.ask("context")
        found = [event for event in self.events if event["event"] == name]
        self.events = [event for event in self.events if event["event"] != name]
        return found
