"""The way to Elasticsearch through an outbound proxy, which its client has no option for."""

from elastic_transport import HttpxAsyncHttpNode, NodeConfig

from ragward.outbound import open_client
from ragward.settings import IndexSettings


def proxied_node(settings: IndexSettings) -> type[HttpxAsyncHttpNode]:
    class ProxiedNode(HttpxAsyncHttpNode):
        def __init__(self, config: NodeConfig) -> None:
            super().__init__(config)
            self.client = open_client("index", settings.ca_certs, settings.proxy)
            self.client.base_url, self.client.timeout = self.base_url, settings.timeout_seconds

    return ProxiedNode
