"""The commands that look after documents load only what their work needs."""

from tests.test_imports import run


def test_an_unchanged_sync_loads_neither_a_model_nor_the_log(ragward, write, tmp_path):
    ragward("init")
    write("share/leave.md", "Staff get 25 days of leave.")
    ragward("ingest", "share", "--allow", "everyone")

    shown, heavy = run(tmp_path, "import ragward.__main__", "ingest", "share")
    assert ("1 unchanged" in shown, heavy) == (True, {"sqlite3"})

    shown, heavy = run(tmp_path, "import ragward.__main__", "ingest", "share", "--deny=user:sam")
    assert ("1 relabelled" in shown, heavy) == (True, {"sqlite3", "sqlalchemy"})
