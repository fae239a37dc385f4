"""`ask`, `search` and `explain` on a named route."""

import yaml

ASKED = ("When is the lantern festival?", "--user", "ana", "--json")
SETTINGS = {
    "models": {"embedding": "none", "reranker": "none"},
    "routes": {
        "capped": {"upstream": {"max_classification": "public"}},
        "news": {"collections": ["news"]},
        "legal": {"allow": ["group:legal"]},
    },
}


def test_each_command_is_held_to_the_route_that_it_names(ragward, write):
    ragward("init")
    write("ragward.yaml", yaml.safe_dump(SETTINGS))
    ragward("ingest", write("a.md", "The lantern festival is in May."), "--allow", "everyone")

    for command, given in (("ask", "sources"), ("search", "passages"), ("explain", "candidates")):
        assert ragward(command, *ASKED).json[given]
        assert not ragward(command, *ASKED, "--route", "capped").json[given]
        assert (
            "no such model or route" in ragward(command, *ASKED, "--route", "legal", status=1).err
        )
    for route, result in (("capped", "access_revoked"), ("news", "filtered_out")):
        explained = ragward("explain", *ASKED, "--route", route, "--expect", "in May").json
        assert explained["expected"][0]["result"] == result
