import re
from pathlib import Path

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")


def test_the_python_examples_run(capsys):
    namespace = {}
    for example in re.findall(r"```python\n(.*?)```", README, re.DOTALL):
        exec(example, namespace)
    # Either end makes an open three, which cannot be stopped.
    assert namespace["analysis"].best in ("3", "6")
    assert capsys.readouterr().out.startswith(namespace["analysis"].best)
