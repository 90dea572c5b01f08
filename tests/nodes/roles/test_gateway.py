import time
from concurrent.futures import ThreadPoolExecutor

from nodes.roles.gateway import Gateway
from state.settings import ModelName, Settings


def test_threads_that_start_together_share_one_client_for_each_model(monkeypatch):
    monkeypatch.setattr("nodes.roles.providers.connect", lambda *_: time.sleep(0.02) or object())
    names = [ModelName("gemini", "small"), ModelName("gemini", "big")] * 4
    with ThreadPoolExecutor(8) as pool:
        clients = list(pool.map(Gateway(Settings())._client, names))
    assert len(set(clients)) == len(set(zip(names, clients, strict=True))) == 2
