GUIDE = b"""# Synthetic okra guide

## Okra sowing

Sow okra seed in rows when the soil is warm and moist.

## Okra fruit borer

Against fruit borer in okra, spray monocrotophos 36% SL at 900 ml per acre.
"""


def upload(client, *files, **form):
    return client.post("/library/documents", files=[("files", file) for file in files], data=form)


def found(client, text):
    return client.get("/library/passages", params={"text": text})


def test_officers_change_the_library_and_each_change_is_logged(site):
    officer = site.client("officer")
    files = [("../okra.md", GUIDE), ("scan.pdf", b"%PDF-1.4"), ("okra.md", b"Other."), ("starter-irrigation.md", GUIDE)]
    outcomes = upload(officer, *files, region="Bihar").json()["files"]
    assert [one["outcome"] for one in outcomes] == ["added", "refused", "refused", "refused"]
    for outcome, cause in zip(outcomes[1:], ("damaged", "same name", "starter document"), strict=True):
        assert cause in outcome["cause"]
    assert "no region" in upload(officer, ("new.md", GUIDE), region="Atlantis").json()["error"]
    assert upload(officer, ("okra.md", GUIDE)).json()["files"][0]["outcome"] == "unchanged"

    for reader in map(site.client, ("farmer", "advisor")):
        assert upload(reader, ("mine.md", GUIDE)).status_code == 403
        assert reader.delete("/library/documents/okra.md").status_code == 403
        listed = reader.get("/library/documents", params={"limit": 2}).json()
        assert [(one["origin"], one["region"]) for one in listed["items"]] == [("operator", "bihar"), ("starter", "")]
        assert listed["total"] == 11

    administrator = site.client("administrator")
    assert administrator.delete("/library/documents/starter-irrigation.md").status_code == 404
    assert administrator.delete("/library/documents/okra.md").status_code == 204
    assert "okra.md" not in found(officer, "How do I sow okra?").text
    logged = [(one.actor, one.action, one.subject) for one in site.store.audit.page(None, 10, 0)[0]]
    assert logged == [("administrator", "document.remove", "okra.md"), ("officer", "document.add", "okra.md")]


def test_a_farmer_gets_no_passage_that_names_a_pesticide(open_site):
    site = open_site(starter_library=False)
    upload(site.client("officer"), ("okra.md", GUIDE))
    question, farmer = "What do I spray against fruit borer in okra?", site.client("farmer")
    assert "monocrotophos 36% SL at 900 ml" in found(site.client("advisor"), question).json()["items"][0]["text"]
    withheld = found(farmer, question)
    assert withheld.json()["items"][0]["withheld"]
    assert "monocrotophos" not in withheld.text
    assert "Sow okra seed" in found(farmer, "How do I sow okra?").json()["items"][0]["text"]
