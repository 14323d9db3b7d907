"""The exports here are written from each program's headings. None was made by the program itself."""

import csv
import io
import zipfile

import pytest

from browser.protocol.vault import VaultError
from desktop.vault.importing import Reason, import_logins
from tests.support.stored import on_disk

PASSWORD = ' wal,"nut\\;&amp;é\t=1 '
SEED = "JBSWY3DPEHPK3PXP" * 2
CHROME = "name,url,username,password,note"
CELLS = {"T": "The inn", "A": "https://www.inn.example/in?a=1,2", "U": "ana", "P": PASSWORD, "N": "two\nlines"}
CELLS |= {"S": SEED, "O": f"otpauth://totp/Inn:ana?secret={SEED}&period=30", "E": "ana@mail.example"}
EXPORTS = {
    "Chrome": (CHROME, "T,A,U,P,N"),
    "Edge": ("name,url,username,password", "T,A,U,P"),
    "Firefox": ("url,username,password,httpRealm,formActionOrigin,guid,timePasswordChanged", "A,U,P,,,{1},17"),
    "Safari": ("Title,URL,Username,Password,Notes,OTPAuth", "T,A,U,P,N,O"),
    "Bitwarden": (
        "folder,favorite,type,name,notes,fields,reprompt,login_uri,login_username,login_password,login_totp",
        ",,login,T,N,,0,A,U,P,S",
    ),
    "1Password": ("Title,Url,Username,Password,OTPAuth,Favorite,Archived,Tags,Notes", "T,A,U,P,O,false,false,,N"),
    "LastPass": ("url,username,password,totp,extra,name,grouping,fav", "A,U,P,S,N,T,,0"),
    "Dashlane": ("username,username2,username3,title,password,note,url,category,otpSecret", "U,E,,T,P,N,A,,S"),
    "KeePass, saved again": ("Account,Login Name,Password,Web Site,Comments", "T,U,P,A,N"),
    "KeePassXC": ("Group,Title,Username,Password,URL,Notes,TOTP,Icon,Last Modified,Created", "Root,T,U,P,A,N,O,0,,"),
    "NordPass": ("name,url,additional_urls,username,password,note,cardnumber,email,type", "T,A,,U,P,N,,,password"),
    "Proton Pass": ("type,name,url,email,username,password,note,totp,modifyTime,vault", "login,T,A,U,,P,N,O,17,Mine"),
}


def written(headings, layout, **dialect):
    rows = [headings.split(","), [CELLS.get(cell, cell) for cell in layout.split(",")]]
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


def zipped(**members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in members.items():
            archive.writestr(f"export/{name}.csv", text)
    return data.getvalue()


@pytest.fixture
def bring(vault, tmp_path):
    def bring(content, **options):
        (path := tmp_path / "export.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return import_logins(path, vault.logins, **options)

    return bring


def saved(vault):
    logins = map(vault.logins.get, vault.logins.all())
    return [(login.host or login.site, login.username, login.password.get_secret_value()) for login in logins]


@pytest.mark.parametrize("program", EXPORTS)
def test_each_programs_export_gives_the_password_unaltered(bring, vault, home, program):
    headings, layout = EXPORTS[program]
    report = bring(written(headings, layout))
    assert saved(vault) == [("inn.example", "ana", PASSWORD)] and not report.skipped
    assert vault.logins.all()[0].has_code == bool({"S", "O"} & set(layout.split(",")))
    assert b"&amp;" not in on_disk(home)


def test_an_older_dashlane_export_with_no_headings_gives_only_its_rows_of_five(bring, vault):
    report = bring('"Inn","inn.com","ana","walnut",""\n"Two names","b.com","ana","other","walnut",""\n')
    assert saved(vault) == [("inn.com", "ana", "walnut")] and report.skipped == [(2, "", Reason.MISALIGNED)]


def test_keepass_backslashes_are_undone(bring, vault):
    bring('"Account","Login Name","Password","Web Site","Comments"\r\n"Inn","ana","a\\"b\\\\","inn.example","x\ny"\r\n')
    assert saved(vault) == [("inn.example", "ana", 'a"b\\')]


@pytest.mark.parametrize(
    "content",
    [
        written(*EXPORTS["Chrome"]).encode("utf-8-sig"),
        written(*EXPORTS["Chrome"], delimiter="\t").encode("utf-16"),
        written(*EXPORTS["Chrome"]).encode("utf-16-le"),
        "sep=;\nMy passwords\n\n" + written(*EXPORTS["Chrome"], delimiter=";") + ";;;;\n",
        written(" Password ,USER NAME,Web-site", "P,U,A", lineterminator="\r"),
        zipped(payments="type,cc_number\n", credentials=written(*EXPORTS["Dashlane"])),
    ],
    ids=["byte order mark", "UTF-16 with tabs", "no mark", "semicolons under a title", "other headings", "ZIP"],
)
def test_a_file_saved_another_way_reads_the_same(bring, vault, content):
    assert not bring(content).skipped
    assert saved(vault) == [("inn.example", "ana", PASSWORD)]


def test_every_row_left_out_is_named_with_its_line_and_reason(bring, vault):
    report = bring(
        "name,url,username,password,type,cardnumber,archived,group\n"
        '"A\nnote",http://sn,,,,,,\n'
        "Visa,,,,,4242424242424242,,\n"
        "Old,a.example,ana,x,,,true,\n"
        "Binned,a.example,ana,x,,,,Root/Recycle Bin\n"
        "Blank,a.example,ana,,,,,\n"
        "App,android://abc@com.inn/,ana,x,,,,\n"
        "Slipped,a.example,ana,wal,nut,,,,Root\n"
        "Excel,a.example,ana,1.23457E+11,,,,\n"
        "inn.com,,ana,first,,,,\n"
        "Again,https://inn.com,ana,second,,,,\n"
        "Cut,b.example,ana,wal"
    )
    assert report.skipped == [
        (2, "A note", Reason.NOT_A_LOGIN),
        (4, "Visa", Reason.CARD),
        (5, "Old", Reason.DISCARDED),
        (6, "Binned", Reason.DISCARDED),
        (7, "Blank", Reason.NO_PASSWORD),
        (8, "App", Reason.NO_ADDRESS),
        (9, "", Reason.MISALIGNED),
        (10, "Excel", Reason.SPOILT),
        (12, "Again", Reason.REPEATED),
        (13, "", Reason.MISALIGNED),
    ]
    assert saved(vault) == [("inn.com", "ana", "first")]


def test_an_old_encoding_is_never_guessed_for_a_password(bring, vault):
    report = bring(f"{CHROME}\nCafé,a.example,ana,plain\nB,b.example,ana,señal\n".encode("cp1252"))
    assert saved(vault) == [("a.example", "ana", "plain")] and report.skipped == [(3, "B", Reason.ENCODING)]


@pytest.mark.parametrize(
    ("cell", "places"),
    [
        ("https://a.example/,https://b.example", ["a.example", "b.example"]),
        ("androidapp://com.inn, https://b.example", ["b.example"]),
        ('[""https://a.example"",""b.example""]', ["a.example", "b.example"]),
        ("https://a.example/?next=x,https://b.example", ["a.example"]),
        ("https://a.example/page,b.example", ["a.example"]),
    ],
)
def test_a_login_is_saved_for_each_listed_address_but_not_for_one_inside_another(bring, vault, cell, places):
    bring(f'{CHROME}\nInn,"{cell}",ana,x,\n')
    assert [place for place, _, _ in saved(vault)] == places


def test_of_two_passwords_for_an_account_the_later_changed_is_used(bring, vault):
    bring("url,username,password,timePasswordChanged\nhttp://a.example,ana,old,999\nhttps://a.example,ana,new,1000\n")
    assert saved(vault) == [("a.example", "ana", "new")]


def test_a_seed_of_another_kind_costs_only_the_codes(bring, vault):
    report = bring(f"name,url,username,password,totp\nGames,a.example,ana,x,steam://{SEED}\n")
    assert report.added == 1 and report.without_codes == [(2, "Games", Reason.BAD_SEED)]


def test_importing_again_adds_nothing_and_replaces_only_when_told(bring, vault):
    bring(f"{CHROME}\nA,a.example,ana,one\nB,b.example,ana,two\n")
    changed = f"{CHROME}\nA,a.example,ana,one\nB,b.example,ana,three\n"
    report = bring(changed)
    assert (report.added, report.unchanged, report.skipped) == (0, 1, [(3, "b.example", Reason.DIFFERS)])
    assert saved(vault)[1][2] == "two"
    assert bring(changed, replace=True).updated == 1
    assert saved(vault) == [("a.example", "ana", "one"), ("b.example", "ana", "three")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        ('{"items": []}', "not a CSV"),
        (b"\x03\xd9\xa2\x9a\x67\xfb\x4b\xb5\x00\x00", "not a CSV"),
        ("Inn,inn.example,ana,walnut\n", "no row of headings"),
        ("url,password,Password\n", "two columns"),
        (f'{CHROME}\nA,a.example,ana,one\nB,b.example,ana,"walnut', "line 3"),
        (zipped(notes="title,note\n"), "no CSV list"),
        (zipped(notes="title,note\n")[:40], "damaged"),
    ],
    ids=range(8),
)
def test_a_wrong_file_saves_nothing_and_says_why_without_quoting_it(bring, vault, content, words):
    with pytest.raises(VaultError, match=words) as raised:
        bring(content)
    assert vault.logins.all() == [] and "walnut" not in str(raised.value)


def test_a_row_left_out_is_named_in_the_files_own_letters(bring):
    report = bring(f"{CHROME}\nJiří Dvořák – účet u spořitelny,a.example,jiri,příliš\n".encode("cp1250"))
    assert report.skipped == [(2, "Jiří Dvořák – účet u spořitelny", Reason.ENCODING)]
