# Python environments that are installed on first use. Sourced by `python` and `torch-python`.

scripts="$(dirname "${BASH_SOURCE[0]}")"
cache="${XDG_CACHE_HOME:-$HOME/.cache}/palmc/python"

# Usage: run_python REQUIREMENTS INSTALLER [ARGUMENT...]
# INSTALLER is a function that creates $environment from $requirements.
run_python() {
    local requirements="$1" installer="$2" checksum environment
    shift 2
    # Named after the pins, so that new pins get a new environment and never disturb a running one.
    read -r checksum _ < <(cksum <"$requirements")
    environment="$cache/$checksum"
    if ! is_ready; then
        mkdir -p "$cache"
        {
            lock_descriptor_9
            is_ready || install </dev/null >&2
        } 9>"$cache/lock"
    fi
    exec "$environment/bin/python" "$@"
}

is_ready() {
    [[ -e "$environment/ready" && -x "$environment/bin/python" ]]
}

install() {
    echo "Installing $requirements in $environment"
    rm -rf "$environment"
    "$installer"
    touch "$environment/ready"
}

with_pip() {
    local python
    python="$(base_python)"
    "$python" -m venv "$environment"
    "$environment/bin/python" -m pip install --quiet --disable-pip-version-check \
        --requirement "$requirements"
}

# Usage: from_conda_forge PREFIX [PACKAGE...]
from_conda_forge() {
    micromamba create --quiet --yes --override-channels --channel conda-forge \
        --prefix "$1" python=3.12 "${@:2}"
}

# Takes $requirements from conda-forge, after this edit by sed. Those with a comment are too old
# there, and come from pip.
with_micromamba() {
    local packages
    mapfile -t packages < <(sed "/#/d; ${1:-}" "$requirements")
    from_conda_forge "$environment" pip "${packages[@]}"
    mapfile -t packages < <(sed -n 's/ *#.*//p' "$requirements")
    ((${#packages[@]} == 0)) || "$environment/bin/python" -m pip install --quiet \
        --disable-pip-version-check --root-user-action ignore "${packages[@]}"
}

is_suitable() {
    "$1" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 12))' >/dev/null 2>&1
}

# Prints the path of a Python that is new enough.
base_python() {
    local candidate
    # Each is run, not just looked up: pyenv's shims exist for versions that are not selected.
    for candidate in python3.12 python3.13 python3.14 python3 \
        "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.1[2-9]*/bin/python3 "$cache/conda/bin/python"; do
        if is_suitable "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    if ! command -v micromamba >/dev/null; then
        echo "error: the tests need Python 3.12 or newer, with its venv module." >&2
        echo "Install that, or install micromamba and this script will fetch one." >&2
        return 1
    fi
    rm -rf "$cache/conda"
    from_conda_forge "$cache/conda" pip >&2 || return
    echo "$cache/conda/bin/python"
}

# The lock belongs to the open file, so it lasts until this shell closes it or dies.
lock_descriptor_9() {
    if command -v flock >/dev/null; then
        flock 9
    else
        python3 -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
    fi
}
