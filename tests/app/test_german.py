"""The interface in German: its catalogue, the switch, and every page."""

import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import translation
from lxml import html

from annotations.forms.versions import language_choices
from annotations.imports.bulk.importing import start_import
from annotations.installation.sample_work import install_sample
from annotations.models import Run
from annotations.people.accounts import issue_sign_in_token, owner
from scripts import translate
from tests.app.test_permissions import QUERY, Scene, routes, undone
from tests.studying import carried_out

ENGLISH = re.compile(r"\b(the|and|of|is|are|this|with|your?|not|for|to|from|no)\b", re.I)
SPOKEN = ("title", "alt", "placeholder", "aria-label")


@pytest.fixture(autouse=True)
def english_afterwards():
    """A request leaves its language active in this thread."""
    yield
    translation.deactivate()


@pytest.fixture(scope="module")
def strings():
    if not translate.has_gettext():
        pytest.skip(translate.NO_GETTEXT)
    return translate.extract()


def speaking(language, user=None):
    client = Client(headers={"Accept-Language": language})
    if user:
        client.force_login(user)
    return client


def words_of(page):
    """All that a page says, but for code and texts in a language of their own."""
    own = "not(ancestor-or-self::*[@lang][parent::*] | ancestor-or-self::script | ancestor::code)"
    spoken = " or ".join(f"name()='{name}'" for name in SPOKEN)
    phrases = "(starts-with(name(), 'data-') and contains(., ' '))"
    return page.xpath(f"//text()[{own}] | //@*[{spoken} or {phrases}][{own}]")


def numbers_of(page):
    """The attributes that a browser or a script reads numbers from."""
    values = page.xpath("//@style | //@*[not(translate(., '0123456789.,- %', ''))]")
    return [(value.attrname, str(value)) for value in values]


@pytest.mark.parametrize("catalogue", translate.CATALOGUES, ids=lambda path: path.parts[-3])
def test_every_marked_string_is_translated_and_compiled(catalogue, strings):
    faults = translate.faults(catalogue, strings)
    assert not faults, "\n".join([translate.ADVICE, *faults])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('msgstr "Synopse"', 'msgstr ""', "untranslated or fuzzy: 'Synopsis'"),
        ('msgid "Synopsis"', '#, fuzzy\nmsgid "Synopsis"', "untranslated or fuzzy: 'Synopsis'"),
        ('msgid "Synopsis"', 'msgid "Old words"', "no longer in the sources: 'Old words'"),
        ("Seite %(number)s von", "Seite %(nummer)s von", "placeholders or markup differ"),
        ("bestätigt: {count}", "bestätigt: {Anzahl}", "placeholders or markup differ"),
        ("</strong> angemeldet", " angemeldet", "placeholders or markup differ"),
        ('msgstr "Synopse"', 'msgstr "Paralleldruck"', "django.mo is stale"),
    ],
)
def test_a_fault_in_the_catalogue_is_named(tmp_path, strings, old, new, fault):
    german = translate.ROOT / "annotations/locale/de/LC_MESSAGES"
    copy = shutil.copytree(german, tmp_path / "de") / "django.po"
    copy.write_text(copy.read_text("utf-8").replace(old, new), "utf-8")
    assert any(fault in found for found in translate.faults(copy, strings))


def test_no_german_page_has_english_left_or_a_comma_in_a_scripts_number(pair, lead, annotator):
    scene = Scene(pair, lead, annotator)
    english, pages = set(), 0
    for user, layer in ((lead, scene.gold), (annotator, scene.own), (None, scene.gold)):
        clients = speaking("de", user), speaking("en", user)
        for route in routes():
            with undone():
                url = scene.url(route, user, layer) + QUERY
                answer = clients[0].get(url)
                if "text/html" not in answer.get("Content-Type", "") or not answer.content.strip():
                    continue
                page, original = (
                    html.document_fromstring(one.text) for one in (answer, clients[1].get(url))
                )
            pages += 1
            english |= {(route[0], words) for words in words_of(page) if ENGLISH.search(words)}
            assert numbers_of(page) == numbers_of(original), url
    assert pages > 100
    assert english == set()


def test_the_switch_outranks_the_browser_and_leads_back_even_when_signed_out(db):
    client = speaking("de-AT,de;q=0.9,en;q=0.5")
    here = reverse("sign-in") + "?next=/account/"
    assert "<h1>Anmelden</h1>" in client.get(here).text
    back = client.post(
        reverse("set-language"), {"language": "en"}, headers={"Referer": here}, follow=True
    )
    assert back.redirect_chain == [(here, 302)]
    assert "<h1>Sign in</h1>" in back.text
    assert client.cookies["crossline_language"]["max-age"] > 300 * 24 * 60 * 60


def test_a_browser_in_a_third_language_gets_english(db):
    assert "<h1>Sign in</h1>" in speaking("fr").get(reverse("sign-in")).text


def test_the_switch_on_a_refusal_leads_to_the_page_of_the_form(pair, lead):
    here = pair.work.get_absolute_url()
    same = {"a": pair.a.version_id, "b": pair.a.version_id, "level": "sentence"}
    url = reverse("new-pair", args=[pair.work_id])
    refusal = speaking("de", lead).post(url, same, headers={"Referer": here})
    assert "Wählen Sie zwei verschiedene Fassungen eines Werks." in refusal.text
    assert html.fromstring(refusal.text).forms[0].fields["next"] == here


def test_a_german_form_takes_the_decimal_point_that_browsers_send(pair, lead):
    client, url = speaking("de", lead), reverse("align-again", args=[pair.pk])
    form = next(f for f in html.fromstring(client.get(url).text).forms if "threshold" in f.fields)
    client.post(url, dict(form.form_values()) | {"threshold": "0.35"})
    assert Run.objects.latest("pk").settings["threshold"] == 0.35


def test_the_engines_errors_and_djangos_own_are_german(project, lead):
    client = speaking("de", lead)
    files = {"a-file": SimpleUploadedFile("leer.txt", b"\x89PNG\r\n\x1a\n\0\0"), "b-text": "Satz."}
    assert "Die Datei ist ein Bild" in client.post(reverse("new-comparison"), files).text
    short = {"new_password1": "kurz", "new_password2": "kurz"}
    assert "Dieses Passwort ist zu kurz." in client.post(reverse("account"), short).text


def test_what_a_background_job_stored_is_told_in_each_readers_language(project, lead):
    job = carried_out(start_import(project=project, actor=lead, files=[("allein.txt", b"Satz.")]))
    url = reverse("import-report", args=[job.pk])
    assert "Zu dieser Datei gehört keine zweite." in speaking("de", lead).get(url).text
    assert "No other file belongs with this one." in speaking("en", lead).get(url).text


def test_plots_and_published_synopses_are_german(pair, lead):
    client = speaking("de", lead)
    layout = client.get(reverse("plot", args=[pair.pk])).json()["figure"]["layout"]
    assert (layout["xaxis"]["title"]["text"], layout["separators"]) == ("Position im Text", ",.")
    page, word = (client.get(reverse("export", args=[pair.pk, kind])) for kind in ("html", "docx"))
    body = ZipFile(BytesIO(word.getvalue())).read("word/document.xml")
    assert b'<html lang="de">' in page.getvalue()
    assert all(b"Die Stellen folgen der Reihenfolge" in one for one in (page.getvalue(), body))


def test_every_language_of_a_text_has_a_german_name():
    english = dict(language_choices("und"))
    with translation.override("de"):
        same = {name for code, name in language_choices("und") if name == english[code]}
    assert same <= {"Afrikaans", "Bengali", "Esperanto", "Hindi", "Urdu"}


def test_the_first_project_is_named_in_the_language_of_the_first_visit(db):
    project = install_sample(actor=owner()).project
    speaking("de").get(reverse("sign-in-link", args=[issue_sign_in_token(user=owner())]))
    project.refresh_from_db()
    assert project.name == "Meine Werke"
