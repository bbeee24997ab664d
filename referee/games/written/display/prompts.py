"""What a written game waits for, in words that all may read."""

import re

from referee.core.text import _, all_of, ngettext, one_of
from referee.games.other.engine.card_labels import card_name
from referee.games.written.engine.questions import FEW
from referee.games.written.naming import zone_phrase
from referee.games.written.view import Awaited, Awaiting, WrittenView


def asked(view: WrittenView, names_actions: bool = False) -> str:
    """The question, as a screen shows it over the answers."""
    prompt = view.prompt
    assert prompt is not None
    players, sentence = all_of(map(view.name, prompt.seats)), without_condition(prompt.source.words)
    match prompt.awaiting:
        case Awaiting.OPTION if not prompt.options and names_actions and prompt.usages[1:]:
            actions = (re.sub(r" [A-Z][A-Z-]+(\.\.\.)?$", "", usage) for usage in prompt.usages)
            return _("{player}: {actions}?").format(player=players, actions=one_of(actions))
        case Awaiting.OPTION if not prompt.options and names_actions and "".join(prompt.usages).endswith(" CARD"):
            action = prompt.usages[0].removesuffix(" CARD")
            return _("{player}, tap a card to {action}.").format(player=players, action=action)
        case Awaiting.OPTION if not prompt.options:
            return _("{player}, it is your move.").format(player=players)
        case Awaiting.CHOICE if prompt.is_of_number:
            return _("{player}: {sentence}").format(player=players, sentence=number_question(sentence))
        case Awaiting.OPTION | Awaiting.CHOICE:
            return _("{player}: {sentence}").format(player=players, sentence=sentence)
        case Awaiting.REACTION:
            return _("{player}, do you use {card}? {sentence}").format(
                player=players, card=prompt.source.rule, sentence=sentence
            )
        case Awaiting.BY_HAND:
            return _("{player}, do this by hand: {sentence}").format(player=players, sentence=sentence)
        case Awaiting.PLAYER:
            return _("Who is it? {sentence}").format(sentence=sentence) if sentence else _("Draw lots. Who goes first?")
        case Awaiting.ROLL:
            return _("Roll {dice}. What do they add up to?").format(dice=prompt.dice)
    return _about_cards(prompt, view) if prompt.zone else _("The referee is dealing.")


def without_condition(sentence: str) -> str:
    """A rule that has everyone choose, less the "if" before it. That is so, or nobody would be asked."""
    return re.sub(r"^If [^,]+, each player ", "Each player ", sentence)


def number_question(sentence: str) -> str:
    """A rule that leaves an amount to a player, with the question that it does not ask itself."""
    leaves_amount = re.search(r"\b(up to|any number|any amount)\b", sentence)
    return _("{sentence} How many?").format(sentence=sentence) if leaves_amount else sentence


def _about_cards(prompt: Awaited, view: WrittenView) -> str:
    assert prompt.zone is not None
    zone, sentence = zone_phrase(prompt.zone, view), prompt.source.words
    if prompt.awaiting is Awaiting.CARDS:
        message = ngettext(
            "Which card is it, from {zone}?", "Which {count} cards are they, from {zone}?", prompt.wanted
        )
        return f"{sentence} {message.format(count=prompt.wanted, zone=zone)}".strip()
    cards = one_of(card_name(view.deck, card) for card in prompt.fitting) if 0 < len(prompt.fitting) <= FEW else ""
    if prompt.awaiting is Awaiting.FITTING_CARDS:
        return _("{sentence} Which cards in {zone} are those?").format(sentence=sentence, zone=zone)
    if cards:
        return _("Is {cards} in {zone}?").format(cards=cards, zone=zone)
    return _("{sentence} Is that so, going by {zone}?").format(sentence=sentence, zone=zone)


def question(view: WrittenView) -> str:
    """The question, and how its answer is typed."""
    prompt = view.prompt
    assert prompt is not None
    usages = {
        Awaiting.REACTION: ("yes", "pass"),
        Awaiting.BY_HAND: (_("add NAME COUNTER NUMBER"), _("do SENTENCE"), "done"),
        Awaiting.CARDS: (_("flip CARD..."),),
        Awaiting.FITTING_CARDS: (_("flip CARD..."), "flip none"),
        Awaiting.YES_OR_NO: ("yes", "no"),
        Awaiting.PLAYER: (_("first NAME"),),
        Awaiting.ROLL: (_("roll SUM"),),
    }.get(prompt.awaiting, prompt.usages)
    if len(prompt.options) > 1:
        usages = (
            *(f"choose {place} ({words.rstrip('.')})" for place, words in enumerate(prompt.options, 1)),
            *(each for each in usages if not each.startswith("choose")),
        )
    return _("{question} Type: {usages}").format(question=asked(view), usages=one_of(usages)) if usages else asked(view)
