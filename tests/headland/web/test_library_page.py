from playwright.sync_api import expect

GUIDE = b"# Synthetic okra guide\n\nAgainst fruit borer in okra, spray monocrotophos 36% SL at 900 ml per acre.\n"


def search(page):
    page.get_by_role("searchbox").fill("fruit borer in okra")
    page.keyboard.press("Enter")


def test_an_officer_adds_and_removes_what_a_farmer_only_searches(visit):
    page = visit("library", "officer")
    files = {"scan.pdf": b"%PDF-1.4", "okra.md": GUIDE}
    page.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": content} for name, content in files.items()]
    )
    expect(page.get_by_role("row", name="Synthetic okra guide")).to_contain_text("Uploaded")
    expect(page.get_by_text("scan.pdf is a damaged")).to_be_visible()
    search(page)
    expect(page.get_by_text("monocrotophos 36% SL at 900 ml")).to_be_visible()

    farmer = visit("library", "farmer")
    search(farmer)
    expect(farmer.get_by_text("not shown unchecked")).to_be_visible()
    expect(farmer.get_by_role("row", name="starter-irrigation.md")).to_contain_text("Starter")
    expect(farmer.locator("main")).not_to_contain_text("monocrotophos")
    expect(farmer.locator("[type=file], td button")).to_have_count(0)

    page.get_by_role("button", name="Remove okra.md").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.get_by_role("heading", name="10 documents")).to_be_visible()
    expect(page.locator("blockquote")).to_have_count(0)
