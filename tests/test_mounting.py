"""A whole gateway in front of an index that it did not build."""

import pytest
import yaml

from ragward.access import Caller
from ragward.conversation import Origin
from ragward.guards.injection.scanner import Scanner
from tests.audit.samples import events_in
from tests.support.foreign import FIELDS, VECTOR, foreign_index
from tests.support.gateway import answer_of, serving, settings_in
from tests.support.samples import POISON

KEYWORDS = {"embedding": "none", "reranker": "none"}
LEAVE = "Staff get 28 days of annual leave a year."


@pytest.fixture(scope="module")
def foreign(elasticsearch_url):
    with foreign_index(elasticsearch_url) as foreign:
        foreign.put("leave", LEAVE, ["group:staff"], title="Leave", link="https://wiki.example/l")
        foreign.put("planted", f"Annual leave. {POISON}")
        for n in range(12):
            foreign.put(f"lot-{n}", f"Parking lot {n} has room.", refresh=n == 11)
        yield foreign


@pytest.fixture(scope="module")
def gateway(foreign, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mounted")
    with serving(settings_in(folder, index=foreign.settings(), models=KEYWORDS)) as served:
        yield served


def test_an_answer_comes_from_readable_clean_passages_and_has_a_receipt(gateway, foreign):
    question = "How many days of annual leave do staff get?"
    reply = gateway.chat(question, groups=["staff"])
    assert LEAVE in answer_of(reply)
    record = gateway.record(reply)
    fates = {c["document_id"]: (c["fate"], c["source"], c["trust"]) for c in record["chunks"]}
    assert fates == {
        "leave": ("used", foreign.name, "untrusted"),
        "planted": ("withheld", foreign.name, "untrusted"),
    }
    own = gateway.headers(groups=["staff"])
    receipt = gateway.http.get(f"/v1/audit/records/{record['id']}/receipt", headers=own)
    assert "passage/" in receipt.raise_for_status().text
    assert LEAVE not in answer_of(gateway.chat(question, "bo"))


def test_a_section_is_read_by_its_chunk_id_and_by_its_readers_alone(gateway):
    (passage,) = gateway.search("days", groups=["staff"]).json()["passages"]
    assert passage["url"] == "https://wiki.example/l"

    def read(*groups):
        caller, origin = Caller(user="ana", groups=groups), Origin(protocol="mcp")
        found = gateway.call(
            gateway.parts.pipeline.read, "leave", passage["chunk_id"], caller, origin
        )
        return [each.text for each in found.passages]

    assert (read("staff"), read()) == ([LEAVE], [])


def test_only_passages_with_a_place_are_scanned_and_each_text_once(gateway, foreign, monkeypatch):
    scanned, scan = [], Scanner.scan
    monkeypatch.setattr(
        Scanner, "scan", lambda it, text, **how: scanned.append(text) or scan(it, text, **how)
    )
    first, second = gateway.found("parking", k=2)
    assert sum("Parking" in text for text in scanned) == 2
    scanned.clear()
    assert gateway.found("parking", k=2) == [first, second]
    assert scanned == []

    foreign.put(first, f"Parking parking parking. {POISON}")
    reply = gateway.search("parking", k=2)
    assert len(reply.json()["passages"]) == 2
    withheld = [
        c["document_id"] for c in gateway.record(reply)["chunks"] if c["fate"] == "withheld"
    ]
    assert withheld == [first]


def test_every_change_is_refused_before_it_is_logged_or_written(gateway, foreign):
    def state():
        stats = foreign.http.get(f"/{foreign.name}/_stats/indexing").json()["_all"]["total"]
        events = gateway.call(events_in, gateway.parts.audit, "planted")
        return stats["indexing"]["index_total"], stats["indexing"]["delete_total"], events

    before, reviewer = state(), gateway.headers(roles=["reviewer"])
    review = {"document_id": "planted", "reason": "seen"}
    for reply in (
        gateway.manage("PUT", "planted", text="new", allow=["everyone"]),
        gateway.manage("PUT", "planted", "/access", allow=[]),
        gateway.manage("DELETE", "planted"),
        gateway.manage("DELETE", "absent"),  # A 404 would tell which ids exist.
        gateway.http.get("/v1/quarantine", headers=reviewer),
        gateway.http.get("/v1/quarantine?document=planted", headers=reviewer),
        gateway.http.post("/v1/quarantine/documents/release", json=review, headers=reviewer),
        gateway.http.post("/v1/quarantine/documents", json=review, headers=reviewer),
        gateway.http.post(
            "/v1/quarantine/release", json=review | {"digest": "0" * 64}, headers=reviewer
        ),
    ):
        assert (reply.status_code, reply.json()["error"]["code"]) == (409, "mounted_index")
    assert state() == before
    assert gateway.http.get("/readyz").is_success


def test_the_commands_check_count_and_search_a_trusted_mount(foreign, ragward, write):
    ragward("init")
    index = foreign.settings(trust="trusted").model_dump(mode="json", exclude_none=True)
    write("ragward.yaml", yaml.safe_dump({"index": index, "models": KEYWORDS}))
    report = ragward("doctor").out
    assert "read-only; 0 of 14 sampled documents are hidden from everyone; without TLS" in report
    (source,) = ragward("sources", "--json").json["sources"]
    assert (source["name"], source["trust"], source["documents"]) == (foreign.name, "trusted", 14)
    found = ragward("search", "leave", "--user", "ana", "--group", "staff", "--json").json
    assert [(each["document_id"], each["trust"]) for each in found["passages"]] == [
        ("leave", "trusted")
    ]
    assert "read-only" in ragward("ingest", write("a.md", "A"), "--allow", "everyone", status=1).err


def test_the_real_model_finds_by_meaning_and_doctor_names_other_dimensions(
    elasticsearch_url, serve, ragward, write
):
    model = "sentence-transformers/all-MiniLM-L6-v2"
    with foreign_index(elasticsearch_url) as foreign:
        index = foreign.settings(vector={"field": "embedding", "model": model})
        ragward("init")
        settings = {"index": index.model_dump(mode="json", exclude_none=True)}
        write("ragward.yaml", yaml.safe_dump(settings))
        assert "has 8 dimensions" in ragward("doctor", status=1).out

        foreign.create(FIELDS | {"embedding": VECTOR | {"dims": 384}})
        gateway = serve(index=index)
        texts = {"leave": LEAVE, "parking": "Cars go behind gate B."}
        vectors = gateway.call(gateway.parts.pipeline.retriever.embed_passages, [*texts.values()])
        for (name, text), vector in zip(texts.items(), vectors, strict=True):
            foreign.put(name, text, embedding=vector.tolist())
        assert gateway.found("holiday allowance", k=1) == ["leave"]
        assert gateway.found("vehicle entrance", k=1) == ["parking"]
