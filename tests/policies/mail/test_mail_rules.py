import pytest

from policies.mail.codes import the_code, without_codes
from policies.mail.letters import Letter
from policies.mail.providers import provider_of, signs_as

OUTSIDE = "Received: from out.inn.example (out.inn.example [93.184.215.14]) by mx.home.example with ESMTPS"
INSIDE = "Received: from mx.home.example ([10.0.0.7]) by store.home.example with LMTP"
PASS = "Authentication-Results: {}; dmarc=pass (p=REJECT) header.from=inn.example".format
NONE = "Authentication-Results: {}; spf=pass smtp.mailfrom=evil.example".format
OWN, GOOGLE = "mx.home.example", "mx.google.com"


def letter(*headers, sender="Inn <desk@inn.example>", server=""):
    return Letter("\r\n".join([*headers, f"From: {sender}", "", ""]).encode(), signs_as(server))


@pytest.mark.parametrize(
    ("headers", "vouched"),
    [
        ([PASS(OWN), OUTSIDE], True),
        ([INSIDE, NONE(OWN), PASS(OWN), OUTSIDE], True),
        ([f"Authentication-Results: {OWN};\r\n dkim=pass header.i=@mail.inn.example header.s=a", OUTSIDE], True),
        ([OUTSIDE], False),
        ([OUTSIDE, PASS(OWN), OUTSIDE], False),
        ([OUTSIDE.replace("from out.inn.example", "from [127.0.0.1]"), PASS(OWN)], False),
        ([OUTSIDE, PASS(GOOGLE)], False),
        ([f'{OUTSIDE} (envelope-from <"x) by y with lmtp"@evil.example>)', PASS(OWN)], False),
        (["Received: from mx.home.example (mx) by store.home.example (Dovecot) with LMTP", PASS(OWN), OUTSIDE], True),
        ([PASS(OWN).replace("inn.example", "evil.example"), OUTSIDE], False),
        ([f"Authentication-Results: {OWN}; dkim=pass header.d=evil.example; dkim=fail header.d=inn.example"], False),
        (
            [f'Authentication-Results: {OWN}; spf=pass smtp.mailfrom="a; dmarc=pass header.from=inn.example "@e.x'],
            False,
        ),
        ([f"Authentication-Results: {OWN}; spf=pass (of (a); dmarc=pass header.from=inn.example ) x=y"], False),
        ([f"Authentication-Results: {OWN}; dkim=pass header.d=inn.example; dmarc=fail header.from=inn.example"], False),
    ],
)
def test_only_the_providers_own_header_vouches(headers, vouched):
    assert letter(*headers).vouched == vouched


def test_gmail_writes_below_its_received_line_and_only_its_first_header_counts():
    above = "Received: by 2002:a05:7300::1 with SMTP id x", OUTSIDE
    assert letter(*above, PASS(GOOGLE), server="imap.gmail.com").vouched
    assert not letter(*above, NONE(GOOGLE), PASS(GOOGLE), server="imap.gmail.com").vouched


@pytest.mark.parametrize(
    "sender",
    [
        '"desk@inn.example" <a@evil.example>',
        "desk@inn.example.evil.example",
        "desk@theinn.example",
        "desk@inn.example, a@evil.example",
        "desk@inn.example\r\nFrom: a@evil.example",
        "=?utf-8?q?desk=40inn=2Eexample?= <a@evil.example>",
        "<",
    ],
)
def test_a_name_or_a_likeness_is_not_the_sender(sender):
    mail = letter(PASS(OWN), OUTSIDE, sender=sender)
    assert not (mail.is_from("desk@inn.example") or mail.is_from("inn.example") or mail.vouched)
    assert letter(sender="DESK@Mail.Inn.example").is_from("inn.example")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Your code is 482913. Order 771204 ships on 5 March 2027 for €1200.", "482913"),
        ("482 913 is your verification code\n© 2027 Inn, call +351 912 345 678", "482913"),
        ("Seu código de acesso:\n\n0042\n\nRua Nova 1200, CEP 01310-100", "0042"),
        ("Ihr Bestätigungscode lautet: 7K2QF", "7K2QF"),
        ("HELLO ANA\nYour sign-in code: QRT-XWB", "QRT-XWB"),
        ("Enter this to sign in\n\n318244\n\nAccount 99120043", "318244"),
        ("Your code is valid for 10 minutes:\n550132", "550132"),
        ("Your code: 482913 10 minutes left", "482913"),
        ("Use 482913 to sign in.", "482913"),
        ("Your code is 111222, or use the code 333444", None),
        ("Thank you for order 771204. ZIP code 94107", None),
    ],
)
def test_the_code_is_found_or_left_open_and_never_shown(text, code):
    assert the_code(text) == code
    assert (code or "771204") not in without_codes(text, even_unlikely=True).replace(" ", "")


def test_a_mail_that_starts_an_errand_keeps_its_numbers_but_not_its_code():
    text = "Invoice 771204 of 5 March 2027, €1200. Your code is 482913"
    assert without_codes(text, even_unlikely=False) == text.replace("482913", "••••••")


def test_a_provider_is_known_by_the_address_and_one_with_no_app_password_says_so():
    assert provider_of(" Ana@Yahoo.com.br").server == "imap.mail.yahoo.com"
    assert "apppasswords" in provider_of("ana@gmail.com").advice
    assert "gives no password" in provider_of("ana@hotmail.co.uk").advice
    assert provider_of("ana@yahoo.evil.example") is None


@pytest.mark.parametrize("code", ["aB3dE9", "12-34-56", "4829-1375-2210", "abc-def-ghi", "4\n8\n2\n9"])
def test_a_code_of_an_unusual_shape_is_blanked_too(code):
    assert without_codes(f"Your code: {code}", even_unlikely=True).strip("•") == "Your code: "


@pytest.mark.parametrize("text", ["Your one-time password is 482913", "Use 482913 to sign in.", "Hello\n482913\nBye"])
def test_a_code_is_blanked_in_a_mail_that_starts_an_errand(text):
    assert "482913" not in without_codes(text, even_unlikely=False)


@pytest.mark.parametrize("header", ["Content-Type: text/plain; name*", "Content-Disposition: attachment; filename*"])
def test_a_broken_mail_raises_nothing(header):
    broken = letter(header, "Date: 1 Jan 99999999999999999999 10:00")
    assert not [*broken.attachments()] and broken.dated is None and broken.key != letter(header).key
