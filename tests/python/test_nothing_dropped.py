"""Every cell that holds something is read, is refused, or is passed over as the manual says."""

import csv
import datetime
import io
import random
import zipfile

import pytest
from optional import library
from test_tables import CLEAN, HOUSE, load, workbook

import bloodberets as bb

BUILT_IN = bb.Rules()
GOOD = "id,damage\ninvader,15\n"


def refusal(tmp_path, content, name="house.csv"):
    with pytest.raises(bb.RulesError) as caught:
        load(tmp_path, content, name)
    return caught.value


@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("unit,bse,shoting\nveteran,trooper,12\n\n" + GOOD, "row 1, column B"),
        ("who,skill\nveteran,good\n\n" + GOOD, "row 2"),
        ("mine_rol,5\n\n" + GOOD, "row 1"),
        ("mine_roll\n15\n\n" + GOOD, "row 2"),
        ("mine_roll: 15\n\n" + GOOD, "row 1"),
        ("key,value\nmine_roll,15\nsolo true\n" + GOOD, "row 3, column A"),
        (GOOD + "\nunit,bse\nveteran,trooper\n", "row 4, column B"),
        ("id;shooting\ntrooper;9\n\n" + GOOD + GOOD.replace("invader", "smg"), "row 1"),
        (GOOD + "\nkey;value\noptions.solo;true\n\nid,melee\ntrooper,9\n", "row 5"),
        ("#a,#b,id,shooting\n,#x,trooper,9\n", "row 2"),
        ("profiles.trooper.shooting = 9\n" + GOOD, "row 1"),
        ("id,shooting\n,9\n" + GOOD, "row 2, column B"),
        ("id,name\n,Old hand\n" + GOOD, "row 2, column B"),
        ("id,shooting\ntrooper,9\nsergeant;11\n" + GOOD, "row 3, column A"),
        ("id,shooting\n#REF!,9\n", "row 2, column A"),
        ("id,#REF!\ntrooper,9\n", "row 1, column B"),
        ("#No.,id,shooting\n#1,trooper,9\n", "row 2"),
        ('id,equipment\ndescent,"{""b2"": [], ""b2"": []}"\n', "row 2, column B"),
    ],
)
def test_what_is_not_understood_is_refused_beside_a_good_table(tmp_path, content, place):
    assert f"house.csv, {place}" in str(refusal(tmp_path, content))


def test_so_is_a_sheet(tmp_path):
    good, odd = [["id", "damage"], ["invader", 15]], [["who", "skill"], ["veteran", "good"]]
    content = workbook(Good=good, Odd=odd)
    assert "sheet Odd, row 2" in str(refusal(tmp_path, content, "a.xlsx"))
    content = workbook(**{"Good": good, "# Odd": odd})
    assert load(tmp_path, content, "a.xlsx") == BUILT_IN.tweak({"weapons.invader.damage": 15})


@pytest.mark.parametrize(
    "content",
    [
        "#No.,id,shooting,armour\n1,trooper,9,11\n2,legionnaire,,8\n3,#sergeant,1,1\n",
        "# why,id,shooting,armour\nweak,trooper,9,11\n,legionnaire,,8\n",
        "#id,name,shooting\n#trooper,Jo,1\n" + CLEAN,
        "key,# value,value\nprofiles.trooper.shooting,7,9\nprofiles.trooper.armour,10,11\n"
        "profiles.legionnaire.armour,7,8\n",
    ],
)
def test_notes_may_stand_in_any_column(tmp_path, content):
    assert load(tmp_path, content) == HOUSE


def test_a_blank_switch_in_a_complete_table_keeps_its_value(tmp_path):
    HOUSE.save(path := tmp_path / "all.csv")
    text = path.read_text("utf-8")
    assert "winner_places,true" in text
    assert load(tmp_path, text.replace("winner_places,true", "winner_places,")) == HOUSE


@pytest.mark.parametrize("system", ["blood_berets", "alkemy"])
def test_changing_any_one_cell_changes_the_rules_or_is_refused(tmp_path, system):
    rules, dice = bb.Rules(system), random.Random(1)
    rules.save(tmp_path / "all.csv")
    rows = list(csv.reader(io.StringIO((tmp_path / "all.csv").read_text("utf-8-sig"))))
    places = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell]
    # The heading over the ids of a sheet's first table may be any word.
    places.remove((0, 0))
    edges = [(y, x) for y, x in places if x == 0 or not any(rows[y - 1])]
    for y, x in dice.sample(edges, 40) + dice.sample(places, 60):
        changed = [list(row) for row in rows]
        # A number that starts a header is a row number.
        numbers = [] if x == 0 and not any(rows[y - 1]) else ["37"]
        changed[y][x] = dice.choice(["zzz", *numbers, rows[y][x] + "x"])
        csv.writer(text := io.StringIO()).writerows(changed)
        try:
            assert load(tmp_path, text.getvalue()) != rules, (rows[y][x], changed[y][x])
        except bb.RulesError:
            continue


def test_changing_any_cell_of_a_few_small_tables_changes_the_rules_or_is_refused(tmp_path):
    text = (
        "id,base,shooting\ntrooper,,9\nveteran,trooper,12\n\nweapon,damage\ninvader,15\n\n"
        "key,value\naim_bonus,5\n"
    )
    rows, rules = [line.split(",") for line in text.splitlines()], load(tmp_path, text)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            for other in ("zzz", "37", "sergeant") if len(row) > 1 and (y, x) != (0, 0) else ():
                changed = [*rows[:y], [*row[:x], other, *row[x + 1 :]], *rows[y + 1 :]]
                try:
                    assert load(tmp_path, "\n".join(map(",".join, changed))) != rules, (cell, other)
                except bb.RulesError:
                    continue


def xlsx(sheets):
    """Each sheet is its rows, its merged areas as corners from 0, and whether it is hidden."""
    with library("xlsxwriter").Workbook(saved := io.BytesIO()) as book:
        dated = book.add_format({"num_format": "d-mmm"})
        for rows, merged, hidden in sheets:
            sheet = book.add_worksheet()
            for area in merged:
                sheet.merge_range(*area, "")
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    sheet.write(y, x, cell, dated if isinstance(cell, datetime.date) else None)
            sheet.hidden = int(hidden)
    return saved.getvalue()


def xls(sheets):
    xlwt = library("xlwt")
    book = xlwt.Workbook()
    for number, (rows, merged, hidden) in enumerate(sheets, 1):
        sheet = book.add_sheet(f"Sheet{number}", cell_overwrite_ok=True)
        for top, left, bottom, right in merged:
            sheet.merge(top, bottom, left, right)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                style = xlwt.easyxf(
                    num_format_str="d-mmm" if isinstance(cell, datetime.date) else ""
                )
                sheet.write(y, x, xlwt.Formula(cell[1:]) if is_formula(cell) else cell, style)
        sheet.visibility = int(hidden)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(sheets):
    book = library("odf.opendocument").OpenDocumentSpreadsheet()
    table, style, text = (library(f"odf.{name}") for name in ("table", "style", "text"))
    unseen = style.Style(name="unseen", family="table")
    unseen.addElement(style.TableProperties(display="false"))
    book.automaticstyles.addElement(unseen)
    for number, (rows, merged, hidden) in enumerate(sheets, 1):
        sheet = table.Table(name=f"Sheet{number}", **({"stylename": unseen} if hidden else {}))
        for y, row in enumerate(rows):
            sheet.addElement(line := table.TableRow())
            for x, cell in enumerate(row):
                fields = {}
                if is_formula(cell):
                    fields = {"formula": cell}
                elif isinstance(cell, datetime.date):
                    fields = {"valuetype": "date", "datevalue": cell.isoformat()}
                elif isinstance(cell, int):
                    fields = {"valuetype": "float", "value": cell}
                for top, left, bottom, right in merged:
                    if (top, left) == (y, x):
                        fields["numberrowsspanned"] = bottom - top + 1
                        fields["numbercolumnsspanned"] = right - left + 1
                line.addElement(element := table.TableCell(**fields))
                if cell is not None and not is_formula(cell):
                    element.addElement(text.P(text=str(cell)))
        book.spreadsheet.addElement(sheet)
    book.write(saved := io.BytesIO())
    return saved.getvalue()


def is_formula(cell):
    return isinstance(cell, str) and cell.startswith("=")


@pytest.fixture(params=[xlsx, xls, ods])
def opened(request, tmp_path):
    def opened(rows, merged=(), hidden=None):
        sheets = [(rows, merged, False), *([(hidden, (), True)] if hidden else [])]
        return load(tmp_path, request.param(sheets), f"a.{request.param.__name__}")

    return opened


def test_a_merged_cell_counts_for_all_that_it_spans(opened):
    rows = [["Troopers & <friends>"], ["id", "melee", "armour"], ["sergeant", 12], ["trooper"]]
    both = {"melee": 12, "armour": 12}
    expected = BUILT_IN.tweak({"profiles": {"sergeant": both, "trooper": both}})
    assert opened(rows, merged=[(0, 0, 0, 2), (2, 1, 3, 2)]) == expected


def test_an_entry_may_be_two_rows_tall(opened):
    rules = opened([["id", "armour"], ["trooper", 12], []], merged=[(1, 0, 2, 0), (1, 1, 2, 1)])
    assert rules == BUILT_IN.tweak({"profiles.trooper.armour": 12})


def test_a_hidden_sheet_is_passed_over(opened):
    rules = opened([["id", "armour"], ["trooper", 12]], hidden=[["id", "melee"], ["trooper", 19]])
    assert rules == BUILT_IN.tweak({"profiles.trooper.armour": 12})


@pytest.mark.parametrize(
    ("cell", "cause"), [("=6+6", "a formula"), (datetime.date(1900, 1, 12), "a date")]
)
def test_an_odd_cell_is_refused_unless_it_is_a_note(opened, cell, cause):
    for heading in ("armour", "name"):
        with pytest.raises(bb.RulesError, match=rf"row 2, column B \({heading}\): {cause}"):
            opened([["id", heading], ["trooper", cell]])
    rules = opened([["id", "armour", "# points"], ["trooper", 12, cell]])
    assert rules["profiles.trooper.armour"] == 12


def test_a_formula_counts_as_the_result_that_was_saved_with_it(tmp_path):
    with library("xlsxwriter").Workbook(saved := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["id", "armour"])
        sheet.write(1, 0, "trooper")
        sheet.write_formula(1, 1, "=6+6", value=12)
    assert load(tmp_path, saved.getvalue(), "a.xlsm")["profiles.trooper.armour"] == 12


def test_repeats_in_an_ods_file_are_read_and_held_to_the_limits(tmp_path):
    def packed(rows):
        with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
            archive.writestr("content.xml", f"<table:table table:name='a'>{rows}</table:table>")
        return saved.getvalue()

    def row(*cells, times=1):
        cell = "<table:table-cell table:number-columns-repeated='{}'>"
        cell += "<text:p>{}</text:p></table:table-cell>"
        inner = "".join(cell.format(count, text) for text, count in cells)
        return f"<table:table-row table:number-rows-repeated='{times}'>{inner}</table:table-row>"

    rows = row(("id", 1), ("melee", 1), ("armour", 1)) + row(("trooper", 1), ("12", 2), ("", 16000))
    rules = load(tmp_path, packed(rows + row(("", 16384), times=1048570)), "a.ods")
    assert rules == BUILT_IN.tweak({"profiles.trooper": {"melee": 12, "armour": 12}})
    assert (
        refusal(tmp_path, packed(row(("x", 2**32 - 1), times=2**32 - 1)), "a.ods").code
        == "too_large"
    )
    failed = row(("trooper", 1), ("#DIV/0!", 1)).replace(
        "'1'><text:p>#", "'1' table:formula='of:=1/0' office:value='0'><text:p>#"
    )
    error = refusal(tmp_path, packed(row(("id", 1), ("melee", 1)) + failed), "a.ods")
    assert "row 2, column B (melee): an error, #DIV/0!" in str(error)
    spaces = row(("<text:s text:c='4000000000'/>", 1)) * 20_000
    assert refusal(tmp_path, packed(spaces), "a.ods").code == "too_large"


@pytest.mark.parametrize("name", ["a.ods", "a.xls", "a.xlsm"])
def test_a_workbook_that_is_none_is_refused_and_none_of_these_is_written(tmp_path, name):
    assert refusal(tmp_path, CLEAN, name).code == "malformed"
    with pytest.raises(bb.RulesError, match=r"save a workbook as \.xlsx"):
        HOUSE.save(tmp_path / name)


@pytest.mark.parametrize(("write", "name"), [(xlsx, "a.ods"), (xlsx, "a.xls"), (ods, "a.xlsx")])
def test_a_workbook_is_read_as_what_it_is(tmp_path, write, name):
    content = write([([["id", "armour"], ["trooper", 12]], (), False)])
    assert load(tmp_path, content, name)["profiles.trooper.armour"] == 12


@pytest.mark.parametrize("extension", ["tsv", "txt"])
def test_text_with_tabs(tmp_path, extension):
    assert load(tmp_path, CLEAN.replace(",", "\t").encode("utf-16"), f"a.{extension}") == HOUSE
    HOUSE.save(path := tmp_path / f"all.{extension}")
    assert path.read_text("utf-8-sig").startswith("profiles\tname\t")
    assert bb.Rules.load(path) == HOUSE


def test_a_key_given_twice_is_an_error_in_any_document(tmp_path):
    text = '{"profiles": {"trooper": {"shooting": 9,\n"shooting": 11}}}'
    error = refusal(tmp_path, text, "a.json")
    assert (error.code, "shooting is given twice at line 2" in str(error)) == ("duplicate", True)
    error = refusal(tmp_path, "[options]\nmine_roll = 5\nmine_roll = 6\n", "a.toml")
    assert (error.code, "line 3: the key mine_roll is" in str(error)) == ("duplicate", True)
    save = bb.Game("ambush").save()
    with pytest.raises(bb.SaveError, match="seed is given twice"):
        bb.Game.load('{"seed": 5,' + save[1:])
    with pytest.raises(bb.RulesError, match="1 is given twice"):
        BUILT_IN.tweak({"profiles": {1: {"base": "trooper"}, "1": {"base": "sergeant"}}})


def test_a_copy_has_a_name_of_its_own():
    rules = BUILT_IN.tweak(
        {
            "missions.last_stand.base": "descent",
            "profiles.trooper.base": "sergeant",
            "profiles.sniper": {"base": "trooper", "name": "Hawk"},
        }
    )
    keys = ("missions.last_stand", "profiles.trooper", "profiles.sniper")
    assert [rules[f"{key}.name"] for key in keys] == ["Last stand", "Trooper", "Hawk"]


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        (
            {"weapons.smg.bands": [[12, 0, 14]]},
            "bad_value",
            "bands[0]: expected a list of 2, not of 3",
        ),
        ({"weapons.rail_gun.melee": True}, "missing_key", "weapons.rail_gun: damage is missing"),
        ({"profiles.trooper.move": [3]}, "bad_value", "not a list"),
    ],
)
def test_a_message_is_in_plain_words(changes, code, words):
    with pytest.raises(bb.RulesError) as caught:
        BUILT_IN.tweak(changes)
    assert (caught.value.code, words in str(caught.value)) == (code, True), caught.value


def test_a_bad_action_names_its_field():
    with pytest.raises(bb.IllegalAction, match="not an action: facing: unknown value up"):
        bb.Game("ambush").apply({"type": "move", "to": [1, 1], "facing": "up"})
