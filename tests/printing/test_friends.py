"""`pnp wizards`."""

from pathlib import Path

import pytest
from PIL import ExifTags, Image

from referee import Table, load_deck
from tests.printing.measure import Printed


def photo(name):
    """As a phone that was held upright saves it: on its side, with where it was taken. Red is the top."""
    image = Image.new("RGB", (2400, 1600), "blue")
    image.paste("red", (0, 0, 1200, 1600))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, "SecretPhone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 7.0)
    Path(name).parent.mkdir(exist_ok=True)
    image.save(name, "JPEG", exif=exif, comment="SecretPhone")


def test_a_folder_of_photos_prints_and_plays(run, shipped):
    photo("photos/aunt_may.JPG")
    photo("photos/Zoë.jpeg")
    Path("photos/cousins").mkdir()
    ran = run("pnp", "wizards", "photos", "-o", "family")
    assert (ran.status, "cousins/" in ran.out) == (0, True)
    zoe, may = Printed(Path("family/wizards.pdf")).cards
    assert "Zoë" in zoe.words
    assert "Aunt May" in may.words
    copy = Image.open("family/photos/aunt-may.jpg")
    assert (copy.size, copy.getpixel((500, 10))[0] > 200, dict(copy.getexif())) == ((1000, 1500), True, {})
    assert not [file for file in Path("family").rglob("*.*") if b"SecretPhone" in file.read_bytes()]
    deck = load_deck("family")
    assert deck.name == shipped.name  # It is on the backs.
    assert deck.wizards.keys() - shipped.wizards.keys() == {"aunt-may", "zoe"}
    assert Table(deck, ["Ann", "Bob"], seed=1, computers={"Ann": "easy", "Bob": "easy"}).summary()["over"]


def test_columns_are_chosen_by_a_wizards_own_roles(run):
    Path("people.csv").write_text("A,B,C\nGran,ice,Wipe your feet.\n")
    assert "Expected name, school, motto or photo" in run("pnp", "wizards", "people.csv", "--column", "cost=B").err
    columns = ("--column=name=A", "--column=school=B", "--column=motto=C")
    assert run("pnp", "wizards", "people.csv", "--header", 1, *columns).status == 0
    assert "Wipe your feet." in Printed(Path("family/wizards.pdf")).cards[0].words


def test_a_sheet_gives_names_schools_mottoes_and_photos(run):
    photo("pics/gran.jpg")
    Path("people.csv").write_text(
        "Name;School;Motto;Photo;Age\nGran;ICE;Wipe your feet.;pics\\gran.jpg;80\nЁжик;;;;3\n"
    )
    ran = run("pnp", "wizards", "people.csv", "-o", "family", "--alone")
    assert '"Age" left out' in " ".join(ran.out.split())
    deck = load_deck("family")
    gran, rex = (wizard for wizard in deck.wizards.values() if wizard.count)
    assert (gran.school.id, str(gran.flavor), gran.art.name, str(rex.name)) == (
        "ice",
        "Wipe your feet.",
        "photos/gran.jpg",
        "Ёжик",
    )
    assert Table(deck, ["Ann", "Bob"], seed=1, computers={"Ann": "easy", "Bob": "easy"}).summary()["over"]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Gran,fier,", 'Did you mean "fire"'),
        ("Gran,fire,gone.jpg", 'no file "gone.jpg"'),
        ("Gran,fire,bad.jpg", "bad.jpg"),
    ],
)
def test_a_fault_names_its_row_and_nothing_is_written(run, row, words):
    Path("bad.jpg").write_text("not a picture")
    Path("people.csv").write_text(f"Name,School,Photo\nRex,ice,\n{row}\n")
    ran = run("pnp", "wizards", "people.csv", "-o", "family")
    assert ran.status == 1
    assert "people.csv, line 3" in ran.err
    assert words.lower() in ran.err.lower()
    assert not Path("family").exists()


def test_namesakes_and_names_that_windows_keeps_get_files_of_their_own(run):
    Path("people.csv").write_text(
        "Name,Photo\n" + "".join(f"{name},a.png\n" for name in ("Ann", "Ann 2", "Ann", "Con"))
    )
    Image.new("RGB", (600, 600)).save("a.png")
    assert run("pnp", "wizards", "people.csv", "-o", "family").status == 0
    assert {file.stem for file in Path("family/photos").iterdir()} == {"ann", "ann-2", "ann-3", "con_"}


def test_the_photos_themselves_are_never_replaced(run):
    photo("photos/gran.jpg")
    before = Path("photos/gran.jpg").read_bytes()
    assert run("pnp", "wizards", "photos", "-o", ".").status == 1
    assert Path("photos/gran.jpg").read_bytes() == before
