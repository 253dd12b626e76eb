#!/bin/sh
# Gets .venv ready for make, as in: sh venv.sh test-packages '.[test]'
# It is not in Python, since its first job is to find one.

stamp=.venv/$1 packages=$2
# Only a .venv with this file in it is ours to remove.
ours=.venv/made-for

fail() {
    printf '%s\n' "$@" >&2
    exit 2
}

# Shows what a command printed only if it fails, and so nothing after Ctrl-C.
trap 'exit 130' INT
quietly() {
    output=$("$@" 2>&1) || fail "$output" "$problem"
}

# These four take a Python. -I keeps a learner's own random.py out of it.
ask() {
    "$1" -I -c "import os, sys; print($2)" 2>/dev/null
}
is_new_enough() {
    "$1" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
}
installation() {
    ask "$1" 'os.path.realpath(sys.base_prefix), sys.version'
}
fingerprint() {
    ask "$1" 'ascii(os.getcwd()), sys.version'
}

venv_works() {
    is_new_enough .venv/bin/python || return
    [ -z "$PYTHON" ] ||
        [ "$(installation "$PYTHON")" = "$(installation .venv/bin/python)" ] || return
    # A .venv is tied to its place and its Python, so ours is made anew if either changes.
    ! venv_is_ours || fingerprint .venv/bin/python | cmp -s - $ours
}

venv_is_ours() {
    [ -f $ours ] && [ ! -L .venv ]
}

# One to a line, the likeliest first.
pythons() {
    [ -z "$PYTHON" ] || { echo "$PYTHON"; return; }
    echo python3
    echo "$PATH" | tr : '\n' | while read -r folder; do
        ls -dr "$folder"/python "$folder"/python3 "$folder"/python3.[1-9][0-9] 2>/dev/null
    done
}

create_venv() {
    tried=
    while read -r python; do
        is_new_enough "$python" || continue
        # Its real path, since an active .venv is on the PATH and is about to go.
        python=$(ask "$python" 'os.path.realpath(sys.executable)')
        tried=${tried:-$python}
        "$python" -I -c 'import ensurepip' 2>/dev/null || continue
        ! venv_is_ours || rm -rf .venv
        problem="Could not create .venv with $python."
        quietly mkdir -p .venv
        : >$ours
        quietly "$python" -I -m venv .venv
        fingerprint .venv/bin/python >$ours
        return
    done <<END
$(pythons)
END
    [ -n "$tried" ] || fail \
        "Python 3.11 or newer is needed, and there is none on the PATH." \
        "Install one, then run the same command again:" \
        "  macOS          the installer from python.org, or brew install python" \
        "  Ubuntu 22.04   sudo apt install python3.11 python3.11-venv"
    version=$(ask "$tried" '"%d.%d" % sys.version_info[:2]')
    fail "Python $version cannot create a .venv, since it lacks ensurepip." \
        "On Debian or Ubuntu: sudo apt install python$version-venv" \
        "Then run the same command again."
}

case $(uname) in
MINGW* | MSYS* | CYGWIN*) fail 'On Windows, follow "Without make" in README.md.' ;;
esac

# Not every shell expands the tilde in `make PYTHON=~/bin/python3`.
case $PYTHON in "~/"*) PYTHON=$HOME/${PYTHON#"~/"} ;; esac
[ -z "$PYTHON" ] || is_new_enough "$PYTHON" ||
    fail "PYTHON=$PYTHON is no Python 3.11 or newer. Leave it out, and make looks for one."

if ! venv_works; then
    if ! venv_is_ours && { [ -L .venv ] || [ -n "$(ls -A .venv 2>/dev/null)" ]; }; then
        fail "The .venv here does not run ${PYTHON:-Python 3.11 or newer}." \
            "Make did not create it, so it is left as it is." \
            "Rename or delete it, then run the same command again."
    fi
    create_venv
fi

# The install is editable, so it is tied to this folder as well as to pyproject.toml.
wanted() {
    pwd -P
    cat pyproject.toml venv.sh
}
# `uv sync` and `pip uninstall` take packages away, and leave the stamp.
is_all_there() {
    [ -f "$stamp.list" ] && while read -r package; do
        [ -e "$package" ] || return
    done <"$stamp.list"
}
# `pip install .` puts a frozen copy in the checkout's place, and leaves the stamp too.
runs_the_checkout() {
    [ -d sudoku_kata ] || return 0 # The kata's own tests need no tool.
    .venv/bin/python -I -c '
import os, sys, sudoku_kata
sys.exit(not os.path.samefile(sudoku_kata.__path__[0], "sudoku_kata"))' 2>/dev/null
}

# An editable install hangs on a .pth file, which Python skips if it is hidden, and macOS
# hides all of .venv in a folder that iCloud keeps. A package that points here needs none.
write_a_pointer='
import pathlib, sysconfig
source = pathlib.Path("sudoku_kata").resolve()
pointer = pathlib.Path(sysconfig.get_path("purelib"), "sudoku_kata")
pointer.mkdir(exist_ok=True)
(pointer / "__init__.py").write_text(f"""\
# Written by venv.sh: the package itself is in the checkout.
__path__ = [{str(source)!a}]
__file__ = {str(source / "__init__.py")!a}
with open(__file__, "rb") as _file:
    exec(compile(_file.read(), __file__, "exec"))
""")
'

wanted | cmp -s - "$stamp" && is_all_there && runs_the_checkout && exit
echo "Installing the ${1%-packages} packages into .venv..." >&2
problem="The .venv here has no pip. Rename or delete it, then run the same command again."
.venv/bin/python -P -c 'import pip' 2>/dev/null || # as in a .venv that uv made
    quietly .venv/bin/python -I -m ensurepip
problem="Could not install $packages."
quietly .venv/bin/python -P -m pip install --quiet --disable-pip-version-check --editable "$packages"
problem="Could not link .venv to this folder."
quietly .venv/bin/python -I -c "$write_a_pointer"
ls -d .venv/lib/*/site-packages/*.dist-info >"$stamp.list" 2>/dev/null
wanted >"$stamp"
