import json
import logging

import pytest

from headland.logs import JsonFormatter


def logged(message, **more):
    return json.loads(JsonFormatter().format(logging.makeLogRecord({"msg": message, "levelname": "INFO", **more})))


@pytest.mark.parametrize("phone", ["+919876543210", "+91 98765 43210", "098765-43210", "%2B919876543210", "9876543210"])
def test_no_form_of_a_phone_number_is_logged(phone):
    line = logged(f"To whatsapp:{phone} it failed", fields={"user": phone}, exc_info=(KeyError, KeyError(phone), None))
    assert "43210" not in json.dumps(line)
    assert line["message"].endswith("[number] it failed")


def test_secrets_go_and_dates_and_lines_stay(monkeypatch):
    monkeypatch.setenv("HEADLAND_WHATSAPP_TOKEN", "a-dummy-secret")
    line = logged("kharif-2026-12-25 06:00\nwith a-dummy-secret", fields={"status": 200})
    assert (line["message"], line["status"]) == ("kharif-2026-12-25 06:00\nwith [redacted]", 200)
