from playwright.sync_api import expect


def test_the_sample_is_explored_and_a_costly_optimum_goes_to_the_chat(visit):
    page = visit("yield", "farmer")
    page.get_by_role("button", name="Try the sample").click()
    page.get_by_label("Crop").select_option("winter wheat")
    expect(page.get_by_text("For the yield of winter wheat, 98% of the top")).to_be_visible()
    expect(page.get_by_text("Do not farm by it")).to_be_visible()
    # 180 plots, the slider's value, and the optimum with its two ends.
    expect(page.locator("chart-plot .point")).to_have_count(184)

    page.get_by_label("Now (optional)").fill("60")
    page.keyboard.press("Enter")
    expect(page.get_by_text("going from 60 kg/ha to 120 kg/ha")).to_be_visible()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("slider").press("End")
    page.get_by_role("slider").press("ArrowRight")
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.get_by_text("going from 60 kg/ha to 235 kg/ha")).to_be_visible()
    assert asked == []

    def enter(value):
        page.get_by_label("Value", exact=True).fill(value)
        page.keyboard.press("Enter")

    page.route("**/what-if", lambda route: None, times=1)
    with page.expect_request("**/what-if") as slow:
        enter("133")
    with page.expect_event("requestfailed", lambda request: request == slow.value):
        enter("140")
    expect(page.locator(".yield-scenarios dd")).to_have_text(["6.63", "8.21", "9.67", "+1.25", "+1.72", "+2.18"])
    enter("400")
    expect(page.get_by_text("outside what the trial tested")).to_be_visible()
    expect(page.locator(".yield-scenarios")).to_have_count(0)
    enter("140")

    page.get_by_label("Look for").select_option("prices")
    page.get_by_label("Price of the input").fill("3")
    page.get_by_label("Price of the crop").fill("200")
    page.get_by_role("button", name="Find the optimum").click()
    expect(page.get_by_text("a field officer checks the answer first")).to_be_visible()
    expect(page.locator(".chart-legend")).not_to_contain_text("optimum")
    page.get_by_role("link", name="Ask in chat").click()
    question = "for winter wheat? The input costs EUR 3 per kg, and the crop sells at EUR 200 per t."
    expect(page.locator("textarea")).to_have_value(f"What is the most profitable rate of nitrogen (kg/ha) {question}")


def test_names_in_a_chart_stay_text_and_its_bars_stay_apart(visit):
    page = visit("yield", language="hi")
    expect(page.get_by_role("button", name="नमूना आज़माएँ")).to_be_visible()
    bars = {"kind": "bars", "name": "mean", "x": ["<a href='/'>a</a>", "2023", "2023"], "y": [1, 2, 3]}
    spec = {"title": "Sites", "x_label": "<b>site</b>", "y_label": "t/ha", "series": [bars]}
    draw = "async (spec) => main.append((await import('/console/charts/chart.js')).chart(spec))"
    page.evaluate(draw, spec)
    expect(page.locator(".ytick")).to_have_text(bars["x"])
    expect(page.locator(".ytitle")).to_have_text("<b>site</b>")
    page.get_by_text("आँकड़े दिखाएँ").click()
    expect(page.locator(".chart-data tbody tr").last.locator("td")).to_have_text(["औसत", "2023", "3"])
