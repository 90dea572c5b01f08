from playwright.sync_api import expect

from headland.users import OPERATOR, Users

PASSWORD = "walks through the barley"


def test_the_first_administrator_invites_a_colleague_who_signs_in(site, visit, address):
    admin = visit("chat", role=None)
    admin.goto(Users(site.store, OPERATOR).first_link(address).link)
    expect(admin.get_by_text("Choose a password now")).to_be_visible()
    admin.get_by_label("New password").fill(PASSWORD)
    admin.keyboard.press("Enter")
    expect(admin.get_by_label("Current password")).to_be_visible()

    admin.get_by_label("What it is for").first.fill("<b>reports</b>")
    admin.keyboard.press("Enter")
    token = admin.get_by_role("textbox", name="Your new token").input_value()
    admin.keyboard.press("Escape")
    assert site.store.accounts.holder(token, "token").id == "admin"
    admin.get_by_role("button", name="Revoke “<b>reports</b>”").click()
    admin.get_by_role("dialog").get_by_role("button", name="Revoke").click()
    expect(admin.get_by_text("The token is revoked")).to_be_visible()
    assert site.store.accounts.holder(token, "token") is None

    admin.get_by_role("link", name="Users").click()
    admin.get_by_label("User name").fill("North")
    admin.get_by_role("combobox").select_option("officer")
    admin.get_by_role("button", name="Add").click()
    link = admin.get_by_role("textbox", name="Link for north").input_value()
    admin.keyboard.press("Escape")

    colleague = visit(link.partition("/#/")[2], role=None)
    colleague.get_by_label("New password").fill(PASSWORD)
    colleague.keyboard.press("Enter")
    expect(colleague.get_by_text("north", exact=True)).to_be_visible()
    colleague.get_by_role("button", name="Continue").click()
    colleague.get_by_role("link", name="north Field officer").click()
    colleague.get_by_label("Menus and buttons").select_option("nl")
    colleague.get_by_role("button", name="Uitloggen").click()
    colleague.get_by_label("Gebruikersnaam").fill("north")
    for password, shown in (("a wrong one", "het wachtwoord klopt niet"), (PASSWORD, "Veldmedewerker")):
        colleague.get_by_label("Wachtwoord").fill(password)
        colleague.keyboard.press("Enter")
        expect(colleague.get_by_text(shown).first).to_be_visible()

    admin.get_by_role("button", name="Disable: north").click()
    admin.get_by_role("dialog").get_by_role("button", name="Disable").click()
    expect(admin.get_by_role("button", name="Enable: north")).to_be_visible()
    colleague.evaluate("location.hash = '#/account'")
    expect(colleague.get_by_role("heading", name="Inloggen")).to_be_visible()
    admin.get_by_role("link", name="Audit log").click()
    expect(admin.get_by_role("row").nth(1)).to_contain_text("adminDisabled a usernorth")
