# Shared by the scripts: installs missing packages and builds. It writes only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each entry is a Debian package, and a program or header that shows it to be present.
build_packages=(g++:g++ cmake:cmake make:make libboost-graph-dev:boost/graph/astar_search.hpp
  libboost-program-options-dev:boost/program_options.hpp libfmt-dev:fmt/core.h libgmp-dev:gmpxx.h
  nlohmann-json3-dev:nlohmann/json.hpp libutf8proc-dev:utf8proc.h)
test_packages=(libboost-test-dev:boost/test/unit_test.hpp graphviz:dot python3:python3
  default-jdk-headless:javac bsdutils:script time:time.h)

is_present() {
  local package=${1%%:*} sign=${1#*:}
  if [[ $sign != *.* ]]; then
    command -v "$sign" >/dev/null
  elif command -v dpkg-query >/dev/null; then
    # Boost's headers come in one package and its libraries in others, so a header proves little.
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed' ]]
  else
    echo "#include <$sign>" | c++ -x c++ -E - &>/dev/null
  fi
}

install_missing() {
  local entry missing=() as_root=()
  for entry in "$@"; do is_present "$entry" || missing+=("${entry%%:*}"); done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  if ! command -v apt-get >/dev/null || { ((EUID != 0)) && ! command -v sudo >/dev/null; }; then
    echo "Please install these packages (their Debian names): ${missing[*]}" >&2
    exit 2
  fi
  echo "Installing the missing packages: ${missing[*]}" >&2
  # One stale source must not stop the packages that the others have.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Usage: build TARGET [CMAKE OPTIONS...]. Two builds at once take turns.
build() {
  mkdir -p "$root/build"
  (
    flock 9
    cmake -S "$root" -B "$root/build" --log-level=WARNING "${@:2}" &&
      cmake --build "$root/build" --parallel "$(nproc)" --target "$1"
  ) >&2 </dev/null 9>"$root/build/.lock"
}
