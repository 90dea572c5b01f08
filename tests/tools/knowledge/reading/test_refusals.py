import pytest

from state.errors import InputRefused
from tests.tools.knowledge.reading.synthetic_documents import KRUTI_DEV
from tools.knowledge.reading.reader import read_document

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
REFUSED = {
    "empty.txt": (b" \n", "is empty"),
    "blank.html": (b"<html><script>start()</script></html>", "holds no text"),
    "old.docx": (OLD_OFFICE, "old Office format .* Save it as .docx"),
    "locked.docx": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
    "rich.doc": (rb"{\rtf1 text}", "RTF"),
    "photo.pdf": (b"\xff\xd8\xff\xe0", "is a picture. Run OCR"),
    "all.zip": (b"PK\x05\x06" + bytes(18), "Unpack it"),
    "noise.txt": (bytes(range(256)), "no text in a known encoding"),
    "yields.csv": (b"crop,yield\nrice,5", "holds data"),
    "deep.html": (b"<html>" + b"<div>" * 3000 + b"Sow early.", "nested too deeply"),
    "kruti.txt": (KRUTI_DEV.encode(), "legacy font"),
    "kruti-list.txt": ("\n".join(KRUTI_DEV.split()).encode(), "legacy font"),
    "bamini.txt": (b"ney; gapUf;F jz;zPH gha;r;r Ntz;Lk; cuk; ,l;l gpd; tptrhapfs; tay; ghHf;f Ntz;Lk;", "legacy font"),
    "private.txt": (("\ue001\ue002\ue003 " * 20).encode(), "characters extract as gibberish"),
    "scrambled.txt": ("िकसान िमट्टी की ेखती ेक िलए िसंचाई ंमे िदन ैह पानी".encode(), "vowel signs"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_the_file_and_the_cause_are_named(name):
    content, cause = REFUSED[name]
    with pytest.raises(InputRefused, match=f"^{name} .*{cause}"):
        read_document(name, content)


def test_a_huge_file_is_refused():
    with pytest.raises(InputRefused, match="20 MB at most"):
        read_document("a.txt", b"a" * 20_000_001)


@pytest.mark.parametrize(
    "text",
    [
        "PBW-343, HD-2967, K.9107, WH-542, DBW-17, pH, EC, dS/m, ZnSO4, MgO, CaO, ppm, qtl, kg, WDG, mm, RDF, NPK.",
        "Strooi 's ochtends géén drijfmest op geëgaliseerde löss; de werkingscoëfficiënt is zestig procent.",
        "Gehun ki fasal mein pehli sinchai kab karein aur kitna khaad dalna chahiye, makka ke khet mein bhi?",
        "किसानों को बुवाई से पहले मिट्टी की जाँच करानी चाहिए और उसी के अनुसार खाद डालें।",
        "நெல் பயிருக்கு தண்ணீர் பாய்ச்ச வேண்டும் உரம் இட்ட பின் விவசாயிகள் வயலைப் பார்க்க வேண்டும்.",
        "వరి పంటకు నీరు పెట్టాలి మరియు ఎరువులు వేసిన తరువాత రైతులు పొలాన్ని చూడాలి.",
        "Cnaphalocrocis medinalis, Scirpophaga incertulas, Xanthomonas oryzae pv. oryzicola, Rhizopus spp. occur.",
    ],
)
def test_real_text_is_no_gibberish(text):
    document, [section] = read_document("a.txt", text.encode())
    assert (section.text, document.warnings) == (text, [])
