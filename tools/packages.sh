# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that each job needs, and a way to install them. Sourced by the scripts.

build_packages=(
    g++ cmake ninja-build pkgconf libfmt-dev libcli11-dev nlohmann-json3-dev libboost-dev libutfcpp-dev
    qt6-base-dev qt6-svg-dev libgl-dev libsdl2-mixer-dev libncurses-dev
    libasound2-dev libxkbcommon-x11-dev libgif-dev libqrcodegencpp-dev zlib1g-dev
)
# Nothing depends on these, but the programs need them to run.
run_packages=(qt6-qpa-plugins qt6-image-formats-plugins qt6-wayland qt6-translations-l10n fonts-quicksand fonts-wqy-microhei ncurses-base)
test_packages=(libgtest-dev libgmock-dev poppler-utils tmux zbar-tools)
bench_packages=(time libboost-graph-dev libtcod-dev libigraph-dev)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
lint_packages=(git clang-19 clang-format-19 clang-tidy-19 shellcheck jq)
site_packages=(cmake ninja-build python3 libfmt-dev nlohmann-json3-dev libboost-dev libutfcpp-dev fontconfig fonttools python3-brotli fonts-quicksand fonts-wqy-microhei librsvg2-bin vorbis-tools lame)
python_packages=(g++ cmake ninja-build git libfmt-dev nlohmann-json3-dev libboost-dev libutfcpp-dev time)
browser_packages=(chromium firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good xvfb xauth poppler-utils)
package_packages=(git dpkg-dev file appstream g++-mingw-w64-x86-64-posix)
picture_packages=(xvfb xauth xdotool openbox imagemagick ffmpeg poppler-utils)

# Installs whichever of the named packages are missing. Prints only to standard error.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [[ -x build/release/bin/ratrun ]] ||
            echo "Ratrun needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f ' ${Package}=${db:Status-Status} ' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $installed == *" $package=installed "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That takes root, and sudo is missing. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    {
        # One unreachable source fails the update, though the rest may be all that is needed.
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends "${missing[@]}" || exit 2
    } >&2 </dev/null
}

# snapshot_repository FOLDER: makes a git repository of the files as they are now, committed or not.
snapshot_repository() {
    mkdir -p "$1"
    git ls-files -z | xargs -0 cp --parents -t "$1"
    git -C "$1" init -q -b main
    git -C "$1" add -A
    git -C "$1" -c user.name=check -c user.email=check@localhost commit -qm Snapshot
}
