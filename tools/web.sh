# shellcheck shell=bash
# Finds or fetches the site's tools, and builds it. Sourced by the scripts, after packages.sh.

tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/ratrun

# need_conda FOLDER PACKAGE
need_conda() {
    [[ ! -f $tool_cache/$1/complete ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "The site needs Emscripten 4 and Node 20 on the PATH (https://emscripten.org), or micromamba to fetch them." >&2
        exit 2
    fi
    echo "Installing $2 in $tool_cache" >&2
    micromamba create -y -q -p "$tool_cache/$1" --override-channels -c conda-forge "$2" >&2 || exit 2
    touch "$tool_cache/$1/complete"
}

need_site_tools() {
    # shellcheck disable=SC2154
    need_packages "${site_packages[@]}"
    if [[ $(emcc -dumpversion 2>/dev/null) != [4-9].* ]]; then
        need_conda emscripten emscripten=4.0.9
        # The one that comes with it fails at -O2.
        need_conda binaryen binaryen=121
        export EM_BINARYEN_ROOT=$tool_cache/binaryen
        emscripten_path=$tool_cache/emscripten/bin:
    fi
    if [[ $(node --version 2>/dev/null) != v[2-9][0-9].* ]]; then
        need_conda node nodejs=22
        PATH=$tool_cache/node/bin:$PATH
    fi
    [[ apps/web/node_modules/.package-lock.json -nt apps/web/package-lock.json ]] ||
        npm ci --prefix apps/web --no-audit --no-fund --loglevel=error >&2
}

with_emscripten() {
    PATH=${emscripten_path-}$PATH "$@"
}

configure_engine() {
    [[ -f build/web/build.ninja ]] ||
        with_emscripten emcmake cmake -B build/web -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_UNITY_BUILD=ON
}

# The fonts, the letters that they have, and the icons.
make_site_files() {
    local fonts=/usr/share/fonts/truetype made=build/web/made size
    [[ ! $made/letters.txt -nt assets/translations/zh_CN.json ]] || return 0
    mkdir -p $made build/web/public
    cp $fonts/quicksand/Quicksand-Bold.ttf $made/latin.ttf
    subset() { pyftsubset $fonts/wqy/wqy-microhei.ttc --font-number=0 --no-hinting --drop-tables+=FFTM "$@"; }
    subset --text-file=assets/translations/zh_CN.json --text=语言 --flavor=woff2 --output-file=$made/menus.woff2
    subset --unicodes='*' --output-file=$made/chinese.ttf
    for size in 192 512; do rsvg-convert -w $size assets/ui/ratrun.svg -o build/web/public/icon-$size.png; done
    fc-query --format='%{charset}\n' $made/latin.ttf $made/chinese.ttf >$made/letters.txt
}

make_site_sounds() {
    local ogg mp3
    for ogg in assets/themes/*/*/*.ogg; do
        mp3=build/web/made/${ogg#assets/}
        mp3=${mp3%.ogg}.mp3
        [[ ! $mp3 -nt $ogg ]] || continue
        mkdir -p "$(dirname "$mp3")"
        oggdec -Q -o - "$ogg" | lame --quiet -V 6 - "$mp3"
    done
}

# Vite writes those of the npm packages that it bundles to licences.md.
gather_site_licences() {
    local emscripten
    emscripten=$(with_emscripten em-config EMSCRIPTEN_ROOT)
    cat LICENSE packaging/licences/{boost,fmt,nlohmann-json,quicksand,utfcpp,wqy-microhei}.txt \
        "$emscripten"/{LICENSE,system/lib/libc/musl/COPYRIGHT,system/lib/libcxx/LICENSE.TXT} \
        apps/web/node_modules/workbox-core/LICENSE >build/web/public/licences.txt
}

build_site() {
    need_site_tools
    configure_engine
    with_emscripten cmake --build build/web -j "$(nproc)"
    make_site_files
    make_site_sounds
    gather_site_licences
    (cd apps/web && npx vite build --logLevel warn)
}
