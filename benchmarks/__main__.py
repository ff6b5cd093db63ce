"""Runs each topic in a process of its own, so that none inherits another's memory or caches."""

import pkgutil
import subprocess
import sys
from pathlib import Path


def main() -> None:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    topics = [module.name for module in modules if not module.name.startswith("_")]
    if unknown := set(sys.argv[1:]) - set(topics):
        sys.exit(f"unknown topic {min(unknown)}; choose from {', '.join(topics)}")
    failed = False
    for topic in sys.argv[1:] or topics:
        print(f"\n== {topic} ==", flush=True)
        code = f"from benchmarks.{topic} import main; main()"
        failed |= subprocess.run([sys.executable, "-c", code], check=False).returncode != 0
    sys.exit(failed)


if __name__ == "__main__":
    main()
