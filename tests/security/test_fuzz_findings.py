"""Inputs on which fuzzing with atheris once broke something."""

import io
import zipfile


def test_a_zip_that_claims_an_impossible_version_is_called_damaged(command, tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("export.xml", "<disqus/>")
        archive.filelist[0].extract_version = 216
    (tmp_path / "export.zip").write_bytes(packed.getvalue())
    done = command.run("import", tmp_path / "export.zip", check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
