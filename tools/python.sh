# shellcheck shell=bash
# Makes the Python environment in build/python. Sourced by the scripts, after packages.sh.

python=$PWD/build/python/bin/python

# need_python [PACKAGE...]
# shellcheck disable=SC2120
need_python() {
    # shellcheck disable=SC2154
    need_packages "${python_packages[@]}"
    local wanted=(python=3.12 nanobind scikit-build-core numpy pip pytest ruff mypy "$@") action=create
    [[ ! -f build/python/has$* ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba (https://mamba.readthedocs.io), to fetch Python and its tools." >&2
        exit 2
    fi
    [[ ! -x $python ]] || action=install
    micromamba $action -y -q -p "$PWD/build/python" --override-channels -c conda-forge "${wanted[@]}" >&2 || exit 2
    touch "build/python/has$*"
}

pip_offline() {
    "$python" -m pip "$1" -q --no-build-isolation --no-deps --no-index --disable-pip-version-check "${@:2}"
}

# Through a wheel, which is left in build/wheel. With --from-git it is built as pip builds a git
# address, from nothing but the repository; otherwise only what changed is compiled again.
# shellcheck disable=SC2120
install_package() {
    rm -rf build/wheel build/snapshot
    if [[ ${1-} == --from-git ]]; then
        snapshot_repository build/snapshot
        pip_offline wheel -w build/wheel "git+file://$PWD/build/snapshot"
    else
        pip_offline wheel -w build/wheel -C build-dir=build/python-engine .
    fi
    pip_offline install --force-reinstall --root-user-action=ignore build/wheel/*.whl
}
