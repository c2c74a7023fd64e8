#!/usr/bin/env bash
# Gradescope's Python may be 3.10, so uv finds or fetches 3.11 or later.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$source")

if ! python3 -m pip --version >/dev/null 2>&1; then
    apt-get update
    apt-get install -y python3-pip
fi
# Gradescope's hosts may lack Landlock, and then seccomp alone closes the network.
if ! ldconfig -p | grep libseccomp.so.2 >/dev/null; then
    apt-get update
    apt-get install -y libseccomp2
fi
python3 -m pip install --quiet --upgrade --target "$root/uv" uv

# Outside root's home and world-readable: where there is no Landlock, student code runs as nobody.
umask 022
export UV_PYTHON_INSTALL_DIR="$root/python"
"$root/uv/bin/uv" venv --clear --no-project --seed --python '>=3.11,<3.15' "$root/venv"
"$root/venv/bin/python" -m pip install --quiet -r "$source/requirements.txt"

# Matplotlib lists the fonts once here, and not on every submission.
MPLCONFIGDIR=~/.cache/ridge-grader/matplotlib "$root/venv/bin/python" -c 'import matplotlib.pyplot'
