"""Game files as people save them, `Game.replace`, and the errors for bad fields."""

from contextlib import suppress
from pathlib import Path

import pytest
from helpers import python
from random_games import random_game

import pokereval as pe

CROSS_FILE = """\
format = 1
name = "Criss-cross ♠"
hole = 5
board = 5
layout = "cross"
groups = ["rows", "columns"]
low = { ranking = "ace-to-five", qualifier = 8 }
high = "high"
"""
CROSS_GAME = pe.Game(
    "Criss-cross ♠", hole=5, board=5, layout="cross", groups=["rows", "columns"], high=pe.ranking("high"),
    low=pe.ranking("razz", qualifier=8),
)  # fmt: skip


def load(tmp_path, data):
    path = tmp_path / "mine.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return pe.load_game(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_they_are_saved(tmp_path, encoding, newline):
    assert load(tmp_path, CROSS_FILE.replace("\n", newline).encode(encoding)) == CROSS_GAME


@pytest.mark.parametrize("ending", ["", "\x1a", "# café", "# â™"])
def test_a_file_from_an_older_windows_editor(tmp_path, ending):
    assert load(tmp_path, f'hole = 2\nname = "José’s “5€”"\n{ending}'.encode("cp1252")).name == "José’s “5€”"


@pytest.mark.parametrize(("comment", "encoding"), [("Ѓ Техас", "cp1251"), ("テキサス、", "cp932"), ("â™", "cp1252")])
def test_comments_in_any_code_page_do_no_harm(tmp_path, comment, encoding):
    assert load(tmp_path, f"hole = 2\n# {comment}".encode(encoding)).hole == 2


def test_a_file_that_is_not_text_says_so(tmp_path):
    with pytest.raises(pe.RuleError, match=r"not text.*save it as UTF-8"):
        load(tmp_path, bytes(100))


def test_the_catalogue_needs_no_detection_but_reads_the_same_with_it():
    python("-c", "import sys, pokereval as pe; pe.games(), pe.game('PLO'); assert 'chardet' not in sys.modules")
    files = sorted(Path(pe.__file__).parent.glob("_games/catalogue/*.toml"), key=lambda file: file.stem)
    assert tuple(map(pe.load_game, files)) == pe.games()


def test_the_cross_has_two_lines():
    hand = CROSS_GAME.best_hand("Ac Kd 2h 3s 9c", "Ad Kh 7s Ks Ah")
    assert str(hand) == "Three of a kind, aces with a king"


def test_a_game_based_on_another(tmp_path):
    game = load(tmp_path, 'based_on = "Omaha Hi-Lo"\nwild = "2"\nlow = false\n')
    assert (game.name, game.parent, game.sides, game.use) == ("mine", "omaha-hi-lo", ("high",), 2)
    assert game.best_hand("2c Ad 7h 8s", "Ac Ah Kd").category == "four-of-a-kind"


def test_new_counts_keep_stud_cards_face_up():
    low_hole, hand = pe.game("low-hole"), "As Kh 2c 2d 9c 9d Qh"
    assert (
        low_hole.replace(markers=1).evaluate(hand)
        == low_hole.replace(board=1).evaluate(hand)
        == low_hole.evaluate(hand)
    )
    assert len(pe.game("stud").replace(markers=1, wild="marker 0").deal(2, seed=1).exposed) == 8
    with pytest.raises(pe.RuleError, match="which cards are up"):
        low_hole.replace(hole=6)


def test_a_field_that_is_added_and_taken_away_leaves_no_trace():
    extras = {"deck": "short", "jokers": 2, "wild": "K", "void": "Kd", "royalties": {"flush": 1}, "odd_chips": "card"}
    restored = 0
    for game in [*pe.games(), *map(random_game, range(60))]:
        for key, value in extras.items():
            if getattr(game, key) == getattr(pe.Game(hole=5), key):
                with suppress(pe.RuleError):
                    assert game.replace(**{key: value}).replace(**{key: None}) == game, key
                    restored += 1
    assert restored > 400


def test_false_takes_any_field_away(tmp_path):
    assert load(tmp_path, 'based_on = "royal"\ndeck = false').high == pe.ranking("high")
    assert load(tmp_path, 'based_on = "royal"\ndeck = false').evaluate("2c 2d") == pe.evaluate("2c 2d")
    bare = load(tmp_path, 'based_on = "baseball"\nwild = false\nbar = false\nunclaimed = false\nsteps = false')
    assert bare == pe.Game("mine", hole=[7, 9], parent="baseball")


def test_replace_changes_a_copy():
    holdem = pe.game("holdem")
    assert len(holdem.replace(hole=3).deal(2, seed=1).hands[0]) == 3
    assert holdem.replace() == holdem
    assert holdem.hole == 2
    with pytest.raises(AttributeError):
        holdem.hole = 3
    with pytest.raises(TypeError):
        holdem.replace(royalties={"flush": 1}).royalties["flush"] = 2
    with pytest.raises(pe.RuleError, match="did you mean hole"):
        holdem.replace(holes=3)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("hole = 2\nbord = 5", "'bord'; did you mean board"),
        ("board = 5", "hole: this key is missing"),
        ("hole = 2\nboard = five", "line 2.*board"),
        ("hole = 2\nformat = 2", "format"),
        ('hole = "2"', "hole: .*whole number"),
        ("hole = 99", "hole: .*1 to 24"),
        ("hole = 2\nboard = 5\nuse = [3, 3]", "use"),
        ("hole = 4\nboard = 2\nuse = [0, 2]", "use: .*do not make a hand"),
        ("hole = 7\nuse = 6", "use: .*a hand is 5"),
        ('hole = 5\nhigh = "hihg"', "high: .*did you mean high"),
        ('hole = 5\nlow = { ranking = "razz", qualifer = 8 }', "low: .*qualifier"),
        ('hole = 5\nhigh = "short-deck"\nlow = "razz"', "decks"),
        ("hole = 5\ndeclare = true", "declare"),
        ('hole = 2\nboard = 5\nwild = "board 5"', "wild: there is no board 5"),
        ('hole = 5\nwild = "low hold"', "wild: .*low hole"),
        ('hole = 5\nkill = "marker 0"', "kill"),
        ('hole = 2\nboard = 5\nlayout = "h"', "layout"),
        ("hole = 2\nboard = 5\ngroups = [[0, 5]]", "groups"),
        ("hole = 2\nboard = 5\nboards = 2", "boards"),
        ("hole = 2\nboards = 2", "positive multiple of 2, not 0"),
        ("hole = 2\nboard = [4, 6]\nboards = 2", "a single number"),
        ('hole = 2\nboard = 10\nboards = 2\nhigh = { points = "highest" }', "list the sides in `splits`"),
        ('hole = 2\nsteps = ["deal 2 down or-down"]', "write 'up or-down'"),
        ("hole = 5\nroyalties = { blaze = 1 }", "royalties"),
        ("hole = 5\nroyalties = 5", "royalties"),
        ('hole = 5\nsteps = ["deal 4 down"]', "steps: .*4 hole cards"),
        ('hole = 5\nsteps = ["deal 5", "flop 3"]', "steps: .*flip"),
        ('hole = 5\nsteps = ["deal 5", "flip 0"]', "steps: step 2"),
        ('hole = 5\nsteps = ["deal 5 up down"]', "contradict"),
        ('hole = 5\nsteps = ["deal 5 blind", "pass 1"]', "too few down cards"),
        ('hole = 5\nmarkers = [1, 50]\nsteps = ["deal 5", "pile", "draw 1"]', "the pile has taken"),
        ('hole = 7\nboard = 3\nwild = "count 6-8"', "10 cards in all"),
        ('based_on = "jacks-back"\nfallback = "raz"', "fallback: .*razz"),
        ('hole = 20\nboard = 5\ndeck = "royal"', "only 20 cards"),
        ('hole = 2\nboard = 30\nlayout = "5x6"\ngroups = "connected 12"', "groups: .*limit"),
        ("hole = 24\nboard = 24\nuse = [1, 4]", "lookups"),
        ("hole = 2\n#" + "x" * 70_000, "limit"),
        ("hole = " + "[" * 20_000, "nested|TOML"),
        ("a." * 30_000 + "a = 1", "limit"),
        ("hole = " + "9" * 9000, "TOML"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_files_name_the_file_and_the_cause(tmp_path, text, named):
    with pytest.raises(pe.RuleError, match=f"mine.toml: .*(?:{named})"):
        load(tmp_path, text)


@pytest.mark.parametrize("version", ['"1"', "1.0", "true"])
def test_a_format_that_is_no_number_says_so(tmp_path, version):
    (tmp_path / "mine.toml").write_text(f"format = {version}\nhole = 2")
    with pytest.raises(pe.RuleError, match="format must be a whole number without quotes, such as 1"):
        pe.load_game(tmp_path / "mine.toml")
