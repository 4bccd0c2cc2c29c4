# The other scripts source this file. It installs the packages that they need, and builds.
# It must also work in bash 3.2, which is the version that macOS has.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
conda_folder=$root/build-conda

# Packages go by their Debian names.
build_packages=(g++ binutils make cmake libcli11-dev libfmt-dev rapidjson-dev libutf8proc-dev)
# shellcheck disable=SC2034 # The scripts that source this file use it.
test_packages=(catch2 procps python3 zsh fish groff-base parallel)
# shellcheck disable=SC2034
lint_packages=(catch2 python3 clang-format clang-tidy-19 libc++-16-dev shellcheck mypy)

fail() {
    echo "$*" >&2
    exit 2
}

has_command() {
    command -v "$1" >/dev/null
}

is_debian() {
    has_command apt-get && has_command dpkg-query
}

is_root_without_password() {
    ((EUID == 0)) || sudo -n true 2>/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# Prints those of the packages that dpkg has not installed.
missing_from_debian() {
    local package native architecture copies
    native=$(dpkg --print-architecture)
    for package; do
        # A plain name also matches a copy for another processor, which would be of no use.
        architecture=$native
        [[ $package != *:* ]] || architecture=${package#*:}
        copies=$(dpkg-query -W -f '${db:Status-Status} ${Architecture}\n' "$package" 2>/dev/null || true)
        if ! grep -qxE "installed (all|$architecture)" <<<"$copies"; then
            echo "$package"
        fi
    done
}

# Standard input may hold a game, so neither this nor install_from_conda reads it.
install_from_debian() {
    local package missing
    read -r -a missing <<<"$(missing_from_debian "$@" | xargs)"
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)) && ! has_command sudo; then
        fail "Some packages are missing, and there is no sudo. Ask root to run: apt-get install ${missing[*]}"
    fi
    echo "Installing with apt-get: ${missing[*]}" >&2
    for package in "${missing[@]}"; do
        if [[ $package == *:* ]]; then
            as_root dpkg --add-architecture "${package#*:}"
        fi
    done
    as_root apt-get update -qq </dev/null >&2 || true # One stale source is no reason to stop.
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Prints the path of a program that installs from conda-forge. It fails if there is none.
conda_program() {
    type -P micromamba || type -P mamba || type -P conda
}

# install_from_conda FOLDER PACKAGE...
install_from_conda() {
    local folder=$1 verb=create
    shift
    if [[ -d $folder/conda-meta ]]; then
        verb=install
    fi
    echo "Installing from conda-forge into $folder: $*" >&2
    "$(conda_program)" "$verb" --yes --quiet --prefix "$folder" \
        --override-channels --channel conda-forge "$@" </dev/null >&2
}

# Prints conda-forge's name for a Debian package, or nothing if the system's own will do.
conda_name_of() {
    case $1 in
        g++) echo cxx-compiler ;;
        libcli11-dev) echo cli11 ;;
        libfmt-dev) echo fmt ;;
        rapidjson-dev) echo rapidjson ;;
        libutf8proc-dev) echo libutf8proc ;;
        python3) echo python ;;
        groff-base) echo groff ;;
        binutils) has_command ar || echo binutils ;;
        procps) has_command ps || echo procps-ng ;;
        make | cmake | catch2 | zsh | fish | parallel) echo "$1" ;;
        *) fail "This script needs Debian and root, to install $1." ;;
    esac
}

# Installs the packages into the checkout, and makes the rest of the script use them.
use_conda_packages() {
    local package name missing=()
    for package; do
        name=$(conda_name_of "$package")
        if [[ $name ]] && ! compgen -G "$conda_folder/conda-meta/$name-[0-9]*.json" >/dev/null; then
            missing+=("$name")
        fi
    done
    if ((${#missing[@]} > 0)); then
        install_from_conda "$conda_folder" "${missing[@]}"
        # CMake remembers the compiler and the libraries that it found before, so it starts afresh.
        rm -rf "$root"/build/{CMakeCache.txt,CMakeFiles,Makefile,build.ninja}
    fi
    export PATH=$conda_folder/bin:$PATH CMAKE_PREFIX_PATH=$conda_folder
}

# We prefer Debian's packages, unless installing them would take a password. Once a checkout has
# used conda-forge it keeps to it, because the two sets of libraries do not mix.
should_use_conda() {
    if [[ -d $conda_folder/conda-meta ]]; then
        return 0
    fi
    if is_debian && { [[ -z $(missing_from_debian "$@") ]] || is_root_without_password; }; then
        return 1
    fi
    conda_program >/dev/null
}

# need [PACKAGE...]: provides these packages and those that the build needs.
need() {
    set -- "${build_packages[@]}" "$@"
    if should_use_conda "$@"; then
        use_conda_packages "$@"
    elif is_debian; then
        install_from_debian "$@"
    else
        echo "There is no apt-get or micromamba, so nothing is installed." >&2
        echo "You need your system's equivalents of these Debian packages: $*" >&2
    fi
}

# Puts zig on the path. Debian 12 does not have it, so it comes from conda-forge.
need_zig() {
    local folder=$root/build-zig
    if has_command zig; then
        return
    fi
    if [[ ! -x $folder/bin/zig ]]; then
        conda_program >/dev/null || fail "This needs zig 0.15, or micromamba to install it with."
        install_from_conda "$folder" zig=0.15
    fi
    export PATH=$PATH:$folder/bin
}

# Makes build/fourinarow and its manual page. It prints the build's output only if that fails.
build_program() {
    local log
    [[ -x $root/build/fourinarow ]] || echo "Building, which takes a minute or two the first time." >&2
    if ! log=$(
        exec </dev/null 2>&1
        [[ -f $root/build/Makefile || -f $root/build/build.ninja ]] ||
            cmake -S "$root" -B "$root/build" -DBUILD_TESTING=OFF || exit
        cmake --build "$root/build" --parallel "$cores" --target manual_page
    ); then
        fail "$log"
    fi
}
