"""The usual headings of a list's columns, in the languages that people have them in."""

import re
from functools import lru_cache

from referee.core.spelling import fold

# The likeliest first, for a sheet that has more than one of them.
ROLES = {
    "name": (
        "name, card name, cardname, title, card title, card, nom, titre, carte, nombre, titulo, titel, karte,"
        " nome, naam, nazwa, название, имя, 名前, カード名, 名称"
    ),
    "quantity": (
        "quantity, qty, count, copies, card count, number of copies, no of copies, of copies, number of cards, "
        "num copies, quant, qte, quantite, exemplaires, copias, cantidad, anzahl, menge, quantita, aantal, ilosc, "
        "in deck, per deck, количество, 枚数, 数量"
    ),
    "text": (
        "text, rules text, card text, rules, rule, rule text, effect, effects, ability, abilities, "
        "description, desc, body, question, prompt, texte, effet, regles, texto, efecto, descripcion, "
        "beschreibung, effekt, testo, tekst, текст, описание, эффект, 効果, テキスト, 效果, 描述"
    ),
    "cost": (
        "cost, mana cost, card cost, mana, price, cout, prix, coste, costo, precio, kosten, preis, koszt, "
        "цена, стоимость, コスト, 费用"
    ),
    "type": "type, card type, kind, category, class, categorie, tipo, categoria, typ, kategorie, тип",
    "color": (
        "color, colour, card color, card colour, frame color, frame colour, couleur, farbe, colore, kleur, kolor, цвет"
    ),
    "art": (
        "art, artwork, image, picture, img, illustration, photo, pic, image path, image file, art file, file,"
        " filename, imagen, bild, immagine"
    ),
    "flavor": "flavor, flavour, flavor text, flavour text, motto, quote, lore, devise, citation, ambiance",
    "back": "back, card back, back image, dos, verso, reverso, ruckseite",
    "layout": "layout, template",
}
_KNOWN = {fold(name): (role, rank) for role, names in ROLES.items() for rank, name in enumerate(names.split(", "))}


@lru_cache(maxsize=1024)
def role_of(heading: str) -> tuple[str, int] | None:
    """With its rank among that role's names."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:60])
    return _KNOWN.get(" ".join(re.findall(r"[^\W_]+", fold(re.sub(r"\(.*\)", "", spaced)))))


def is_heading(cell: str) -> bool:
    """Of a list, or of one of a whole deck's tables."""
    return len(cell) < 60 and (role_of(cell) is not None or fold(cell) in ("entry", "setting", "value", "id"))
