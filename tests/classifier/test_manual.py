from tests.support.manual import examples


def test_the_librarys_examples_run(redis, monkeypatch, pytestconfig, capsys):
    monkeypatch.chdir(pytestconfig.rootpath)
    exec("\n".join(examples("library.md", "python")), {"redis": redis})
    assert "a link" in capsys.readouterr().out
