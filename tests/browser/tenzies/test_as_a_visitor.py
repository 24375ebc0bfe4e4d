"""What people bring to Tenzies from elsewhere."""

from playwright.sync_api import expect


def test_an_export_of_a_later_version_is_refused_as_that(table):
    page = table.page
    page.click("[data-opens=stats]")
    export = b'{"version": 3, "played": 4, "boards": []}'
    page.set_input_files(
        "#file", {"name": "tenzies.json", "mimeType": "application/json", "buffer": export}
    )
    expect(page.locator("#note")).to_contain_text("from a newer Tenzies")
