"""nDCG@10 through each system's own search, on the same questions for all."""

from statistics import fmean

from benchmarks.speed.figures import Figures
from benchmarks.speed.floors import floors
from benchmarks.speed.lab import Lab
from ragward.evaluation.metrics import ndcg


async def measure(lab: Lab, judged: int) -> Figures:
    servers = await lab.servers(lab.systems)
    searchers = {name: server.client.search for name, server in servers.items()}
    searchers |= {name: floor.search for name, floor in floors(lab).items()}
    questions, rows = lab.workload.questions[:judged], {}
    for name, search in searchers.items():
        scores = [ndcg(await search(each.text), each.relevant, 10) for each in questions]
        rows[name] = {"ndcg": fmean(scores), "judged": len(scores)}
    return rows
