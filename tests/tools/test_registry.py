import subprocess
import sys


def test_finding_the_jobs_loads_no_library_that_only_a_calculation_needs():
    script = "import sys; from tools.registry import installed; installed(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "tools.trials.job" in loaded
    assert {"sklearn", "scipy", "pandas", "matplotlib", "alembic"}.isdisjoint(loaded)
