"""The page has each of its messages in both languages, and uses them all."""

import re

from conftest import ROOT


def messages(lang):
    source = (ROOT / "web" / "locales" / f"{lang}.ftl").read_text("utf-8")
    found = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", source, re.M)
    return {name: set(re.findall(r"\$\w+", text)) for name, text in found}


def test_both_languages_have_the_same_messages_with_the_same_variables():
    assert messages("en") == messages("fr")
    assert messages("en")["steps-passed"] == {"$passed", "$count"}


def test_the_code_and_the_catalogue_have_the_same_messages():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "web" / "src").rglob("*.ts"))
    assert set(re.findall(r'\b(?:words|say)\("([\w-]+)"', code)) <= set(messages("en"))
    assert set(messages("en")) <= set(re.findall(r'"([a-z-]+)"', code))
