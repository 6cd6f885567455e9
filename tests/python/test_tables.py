"""Rules in and out of CSV, xlsx and data frames."""

import csv
import io
import pickle
import random
import zipfile

import pytest
from optional import library

import bloodberets as bb

FORMATS = ["toml", "json", "csv", "xlsx"]
HOUSE = bb.Rules().tweak(
    {
        "profiles.trooper.shooting": 9,
        "profiles.trooper.armour": 11,
        "profiles.legionnaire.armour": 8,
    }
)
CLEAN = "id,shooting,armour\ntrooper,9,11\nlegionnaire,,8\n"
AWKWARD = [
    *("=1+1", "+2", "-x", "@cell", "'=x", "'", "<b>&amp;", '"Doc"', 'a"b', "a,b;c|d", "#1"),
    *(" padded ", "none", "nan", "7", "007", "true", "[x]", "name", "weapons", "système"),
    *("épée", "兵士", "_x0041_", "assaultrifle", "soldat", "index", "system", "\uffff"),
]


def load(tmp_path, content, name="house.csv"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return bb.Rules.load(path)


def round_trip(tmp_path, rules, extension):
    rules.save(tmp_path / f"rules.{extension}")
    return bb.Rules.load(tmp_path / f"rules.{extension}")


def workbook(**sheets):
    book = library("openpyxl").Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rezipped(content, change):
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return saved.getvalue()


@pytest.mark.parametrize("extension", FORMATS)
@pytest.mark.parametrize("system", ["blood_berets", "alkemy"])
def test_every_format_keeps_every_number(tmp_path, system, extension):
    rules, dice = bb.Rules(system), random.Random(1)
    assert round_trip(tmp_path, rules, extension) == rules

    def leaves(node, key):
        if not isinstance(node, dict):
            return [(key[1:], node)]
        return [leaf for name in node for leaf in leaves(node[name], f"{key}.{name}")]

    numbers = [leaf for leaf in leaves(rules.to_dict(), "") if isinstance(leaf[1], int | float)]
    for key, value in dice.sample(numbers, 60):
        for other in [not value] if isinstance(value, bool) else [value + 0.125, value + 1]:
            try:
                rules = rules.tweak({key: other})
                break
            except bb.RulesError:
                continue
    assert len(rules.diff(bb.Rules(system))) > 30
    assert round_trip(tmp_path, rules, extension) == rules


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_keeps_awkward_names_and_ids(tmp_path, extension):
    changes = {"profiles.trooper.name": "", "profiles.sergeant.name": "two\r\nlines\t\x00"}
    for text in AWKWARD:
        id = text.strip().lower()
        changes[f"weapons.{id}"] = {"base": "knife", "name": text}
        changes[f"profiles.{id}"] = {"base": "trooper", "equipment": [id]}
    rules = bb.Rules().tweak(changes)
    assert round_trip(tmp_path, rules, extension) == rules


@pytest.mark.parametrize("extension", FORMATS)
def test_a_whole_file_leaves_out_what_its_rules_do(tmp_path, extension):
    bare = {**bb.Rules()["missions.descent"], "equipment": {}}
    rules = bb.Rules().tweak({"missions.bare": bare, "missions.descent.base": "bare"})
    assert rules["missions.descent.equipment"] == {}
    assert round_trip(tmp_path, rules, extension) == rules
    assert pickle.loads(pickle.dumps(rules)) == rules


def test_a_name_is_never_a_formula(tmp_path):
    rules = bb.Rules().tweak({"profiles.trooper.name": "=1+1", "weapons.@x.base": "knife"})
    rules.save(tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]
    rules.save(tmp_path / "out.xlsx")
    sheet = library("openpyxl").load_workbook(tmp_path / "out.xlsx")["profiles"]
    assert [c.data_type for row in sheet for c in row if c.value == "=1+1"] == ["s"]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Nom;TIR;ARM\nSoldat;9,0;+11\nLégionnaire;;8,00\n".encode("cp1252"),
        "Profil;Tir (TIR);Armure\ntrooper;9;11\nlegionnaire;;8\n",
        'id,shooting,armour\ntrooper,"9,0",11.0\nlegionnaire,NaN,8\n',
        ' ID , Shooting , "ARMOR"\n TROOPER ,\u00a09 , 11\nLegionnaire, ,8',
        ",id,shooting,armour\n0,trooper,9.0,11\n1,legionnaire,,8\n",
        ",Unnamed: 0,name,shooting,armour\n0,0,Trooper,9.0,11\n1,1,Legionnaire,,8\n",
        ",shooting,armour\ntrooper,9,11\nlegionnaire,,8\n",
        "House rules, second try\n\n,,\n" + CLEAN.replace("\nleg", "\n,,\n\nleg") + ",,\n",
        "armour,id,shooting,# why\n11,trooper,9,too weak\n8,legionnaire\n# to do: weapons\n",
        "Fighter,TIR,ARM\ntrooper,9,11\nlegionnaire,,8\n",
        "id,shooting\ntrooper,9\n\nArmour\nid,armour\ntrooper,11\nlegionnaire,8\n",
        "key,value\nprofiles.trooper.shooting,9\nProfiles.Trooper.ARM,11\n"
        "profiles.legionnaire.armor,8\n",
    ],
)
def test_a_csv_as_people_save_it(tmp_path, content):
    assert load(tmp_path, content) == HOUSE


def test_a_workbook_as_people_save_it(tmp_path):
    rows = [["House rules"], [], [None, "Name", "TIR", "ARM"], [None, "Trooper", "9,0", 11.0]]
    rows += [[], [None, "Légionnaire", None, 8.000000000000002]]
    content = workbook(Notes=[["Try this on Friday", "with Sam"]], Feuil1=rows, Empty=[])
    assert load(tmp_path, content, "house.XLSX") == HOUSE


def test_a_table_finds_its_section_and_its_system(tmp_path):
    weapons = load(tmp_path, "name;damage;melee\nAssault Rifle;15;non\n")
    assert weapons.diff(bb.Rules()).keys() == {
        "weapons.assault_rifle.damage",
        "weapons.assault_rifle.melee",
    }
    assert load(tmp_path, "id,damage\ndark_fire,3\n")["powers.dark_fire.damage"] == 3
    assert load(tmp_path, "option,value\naim bonus,5\n")["options.aim_bonus"] == 5
    assert load(tmp_path, "key,value\noptions.solo,yes\n").system == "blood_berets"
    alkemy = load(tmp_path, "id;COM;DEF;walk\nslinger;3;12;4,5\n")
    changes = {"combat": 3, "defence": 12, "walk": 4.5}
    assert alkemy == bb.Rules("alkemy").tweak({"profiles.slinger": changes})


def test_new_entries_refer_to_each_other_by_name(tmp_path):
    content = (
        'name,base,shooting,equipment,abilities\nHeavy Trooper,Trooper,8,"Big Gun, knife",Medic\n\n'
        'weapon,name,damage,bands\nhmg,Big Gun,16,"[[12, 0], [30, -2]]"\n'
    )
    rules = load(tmp_path, content)
    own = {"name": "Heavy Trooper", "shooting": 8, "equipment": ["hmg", "knife"]}
    expected = {**bb.Rules()["profiles.trooper"], **own, "abilities": ["medic"]}
    assert rules["profiles.heavy_trooper"] == expected
    assert rules["weapons.hmg.bands"] == [[12, 0], [30, -2]]


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        ("id,shootng\ntrooper,9\n", "unknown_key", "row 1, column B: unknown column shootng; did"),
        ("add,name,abilities\n1,Keen,keen\n", "unknown_key", "row 1, .*column of ids first"),
        (
            "abilities,modifies,add\nkeen,melee,1\n```\n",
            "bad_value",
            "row 3, .*a letter or a digit",
        ),
        ("id,TIR,luck\ntrooper,9,1\n", "unknown_key", "row 1, column C: unknown column luck"),
        ("id,TIR\n\n\ntroper,9\n", "unknown_key", "row 4, column A .*did you mean trooper"),
        ("id,TIR\ntrooper,9\nTrooper,8\n", "duplicate", "row 3, column A .*already has row 2"),
        ("id,TIR,shooting\ntrooper,9,8\n", "duplicate", "row 1, column C"),
        ("id,TIR\ntrooper,9\nid,TIR\ntrooper,8\n", "duplicate", "row 4, column B .*row 2"),
        ("id,ARM,TIR\r\n\r\ntrooper,9,200\r\n", "bad_value", r"row 3, column C \(TIR\).*0 to 99"),
        ("id;TIR\ntrooper;7,5\n", "bad_value", "row 2, column B .*whole number"),
        ("id;TIR\ntrooper;7,000\n", "bad_value", "row 2, column B .*7000 or 7.000"),
        ("id,TIR\ntrooper,good\n", "bad_value", "row 2, column B .*a number, not good"),
        ("id,TIR\ntrooper,inf\n", "bad_value", "row 2, column B"),
        ("id,TIR\ntrooper,7,5\n", "no_header", "row 2, column C: 5 has no heading"),
        ("id,TIR\n,7\n", "bad_value", "row 2, column B .*no id"),
        ("id,equipment\ntrooper,invadr\n", "bad_value", "row 2, column B .*did you mean invader"),
        ('id,name\ntrooper,"Jo\nsergeant,Al\n', "bad_value", "row 2, column B .*quote left open"),
        ("key,value\nsystem,chess\nsolo,no\n", "unknown_system", "row 2, column B"),
        ("key,value\noptions.aim_bonu,2\n", "unknown_key", "row 2, column A .*aim_bonus"),
        ("id,damage\nkratch,9\n", "unknown_key", "row 2, column A .*did you mean kratach"),
        ("id,damage\nknife,9\nTotal,9\n", "unknown_key", "row 3, column A .*come complete"),
        ("TIR,ARM\n9,11\n", "no_header", "row 1, column A: a column of ids or names"),
        ("trooper,9,11\n", "no_header", "row 1"),
        ("", "no_header", "holds no table"),
    ],
)
def test_a_refusal_names_the_file_row_and_column(tmp_path, content, code, words):
    with pytest.raises(bb.RulesError, match=rf"house\.csv[,:] {words}") as refusal:
        load(tmp_path, content)
    assert refusal.value.code == code


def test_a_slip_is_explained_by_the_system_that_a_file_is_for(tmp_path):
    with pytest.raises(bb.RulesError, match=r"line 2: .*did you mean reflexes"):
        load(tmp_path, "[profiles.slinger]\nreflexs = 3\n", "house.toml")
    with pytest.raises(bb.RulesError, match="did you mean reflexes"):
        load(tmp_path, "id,reflexs\nslinger,3\n")


def test_a_workbook_refusal_names_the_sheet(tmp_path):
    with pytest.raises(bb.RulesError, match=r"a\.xlsx, sheet Men, row 2, column B \(TIR\)"):
        load(tmp_path, workbook(Men=[["id", "TIR"], ["trooper", -1]]), "a.xlsx")
    with pytest.raises(
        bb.RulesError, match=r"row 2, column B \(TIR\): a formula that was never worked"
    ):
        load(tmp_path, workbook(Men=[["id", "TIR"], ["trooper", "=4+5"]]), "a.xlsx")
    with pytest.raises(bb.RulesError, match="not a readable xlsx workbook"):
        load(tmp_path, CLEAN, "a.xlsx")


def test_a_small_workbook_cannot_be_a_huge_one(tmp_path):
    def with_sheet(cells, dimension="A1"):
        sheet = (
            f'<worksheet><dimension ref="{dimension}"/><sheetData>{cells}</sheetData></worksheet>'
        )
        return rezipped(content, lambda name, part: sheet if "sheet1" in name else part)

    HOUSE.save(tmp_path / "house.xlsx")
    content = (tmp_path / "house.xlsx").read_bytes()
    with pytest.raises(bb.RulesError, match="8 MiB for a workbook"):
        load(tmp_path, with_sheet(" " * 20_000_000), "big.xlsx")
    with pytest.raises(bb.RulesError, match="200000 cells"):
        load(tmp_path, with_sheet("<row>" + "<c><v>1</v></c>" * 200_001 + "</row>"), "big.xlsx")
    text = '<c r="{}" t="inlineStr"><is><t>{}</t></is></c>'.format
    corners = text("A1", "id") + text("B1", "TIR") + text("XFD1048576", "far")
    with pytest.raises(bb.RulesError, match="row 1048576, column XFD"):
        load(tmp_path, with_sheet(f"<row>{corners}</row>", "A1:XFD1048576"), "wide.xlsx")


@pytest.mark.parametrize("convert", ["to_pandas", "to_polars"])
@pytest.mark.parametrize("system", ["blood_berets", "alkemy"])
def test_every_section_goes_through_a_data_frame(system, convert):
    library("narwhals"), library(convert.removeprefix("to_"))
    rules = HOUSE if system == "blood_berets" else bb.Rules(system).tweak({"options.base": 1.25})
    frames = [getattr(rules.table(section), convert)() for section in rules.to_dict()]
    assert bb.Rules.from_frame(*frames) == rules


def test_pandas_may_edit_a_table(tmp_path):
    pandas, _ = library("pandas"), library("narwhals")
    frame = pandas.read_csv(io.StringIO(CLEAN))
    for shape in (frame, frame.convert_dtypes(), frame.set_index("id"), frame.reset_index()):
        assert bb.Rules.from_frame(shape) == HOUSE
    HOUSE.save(tmp_path / "all.csv")
    assert load(tmp_path, pandas.read_csv(tmp_path / "all.csv").to_csv()) == HOUSE
    with pytest.raises(bb.ArgumentError, match="data frame"):
        bb.Rules.from_frame([1, 2])


def test_a_diff_reads_well_and_stays_text():
    old = bb.Rules().tweak({"profiles.trooper.shooting": 7})
    diff = old.tweak({"profiles.trooper.shooting": 9, "weapons.knife.name": "<b>"}).diff(old)
    assert diff == {"profiles.trooper.shooting": (7, 9), "weapons.knife.name": ("Knife", "<b>")}
    assert str(diff) == 'profiles.trooper.shooting: 7 -> 9\nweapons.knife.name: "Knife" -> "<b>"'
    assert "<b>" not in diff._repr_html_()


def test_a_frame_may_change_house_rules():
    library("pandas"), library("narwhals")
    veteran = {"base": "trooper", "name": "Old hand"}
    house = bb.Rules().tweak({"missions.lightning.garrison": 2, "profiles.veteran": veteran})
    frame = house.table("profiles").to_pandas()[["name", "shooting"]]
    frame.loc[frame["name"] == "Old hand", "shooting"] = 12
    changed = bb.Rules.from_frame(frame, rules=house)
    assert changed.diff(house) == {"profiles.veteran.shooting": (7, 12)}
