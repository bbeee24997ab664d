"""What the computer players and a simulation need of it."""

from referee.games.scrump.state import Pick, Scrump, Stop, Turn

from referee.core.recap import Holding, Ledger, Pile, Recap
from referee.core.tactics import Advice, Option, Search, Tactics, chances, ranked


class ScrumpTactics(Tactics):
    slips = 0.3

    def __init__(self, deck, setup):
        self.deck, self.setup = deck, setup

    def imagine(self, view, lot, held=()):
        world = Scrump(self.deck, self.setup)
        world.now = view
        return world

    def options(self, world, seat):
        cards, armful = self.deck.cards.values(), world.now.armful
        gain = sum(card.count * (card.apples or -armful) for card in cards)
        wins = world.now.baskets[seat] + armful >= self.deck.goal
        return ranked([Option(-1 if wins else gain, (Pick(),)), *[Option(0, (Stop(),))] * bool(armful)])

    def prospects(self, world, seat):
        return chances([4 * apples / self.deck.goal for apples in world.now.baskets])[seat]

    def search(self, world):
        return Search(playouts=40, options=2, turns=4)

    def clock(self, world):
        return world.now.turns if world.pending() else None

    def advise(self, world, seat, plan):
        return Advice(("pick" if plan == (Pick(),) else "stop",), f"You hold {world.now.armful}.")

    def named(self, words):
        return []


def ledger(deck):
    def recap(state, made):
        seats = range(len(state.setup.players))
        found = [[move.card for by, move in made if by == seat and isinstance(move, Turn)] for seat in seats]
        return Recap(state.winner, state.now.turns, "goal", [Holding(n, "cards", found[n], found[n]) for n in seats])

    pile = Pile("Cards", {card.id: str(card) for card in deck.cards.values()})
    return Ledger(recap=recap, unit="turns", endings={"goal": "A basket was full"}, piles={"cards": pile})
