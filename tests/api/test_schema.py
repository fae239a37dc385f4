from pydantic.json_schema import models_json_schema

from ragward.api.app import create_app


def test_no_two_models_share_a_name_in_the_schema(company):
    """They would overwrite each other in `components`, and a route would be described wrongly."""
    handlers = (h for route in create_app(company.parts).routes for h in route.route_handlers)
    bodies = {handler.opt["body"] for handler in handlers if "body" in handler.opt}
    _, together = models_json_schema([(body, "validation") for body in bodies])

    # Pydantic tells namesakes apart by putting their modules' names in front.
    assert [name for name in together["$defs"] if name.startswith("ragward__")] == []
    assert "/v1/messages" in company.http.get("/schema").json()["paths"]


def test_a_query_parameter_that_is_needed_is_described_so(company):
    impact = company.http.get("/schema").json()["paths"]["/v1/audit/impact"]["get"]
    assert [each["name"] for each in impact["parameters"] if each["required"]] == ["document"]
