# shellcheck shell=bash
# Shared by the launchers: finds a JDK, installs missing system packages, builds and runs.
# The caller sets $root to the checkout. Keep to what macOS has: bash 3.2 and the BSD tools.

separator=:
if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then
  # Java needs Windows' own paths.
  root=$(cygpath -m "$root")
  separator=';'
fi
readonly target=$root/editor-app/target
readonly PICTURE_PACKAGES=(libegl1 libgl1 libgl1-mesa-dri fontconfig fonts-dejavu-core)
readonly WINDOW_PACKAGES=(libgtk-3-0 libxtst6)

# shellcheck source=bin/jdk.sh
source "$root/bin/jdk.sh"

die() {
  printf 'sceneloft: %s\n' "$1" >&2
  exit 2
}

# Java takes the encoding of file names and arguments from the locale.
if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) != UTF-8 ]]; then
  export LC_ALL=C.UTF-8
fi

# Newer Debian and Ubuntu releases add "t64" to some library packages.
has_package() {
  [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$1" "$1t64" 2>/dev/null) == *ii* ]]
}

can_install() {
  ((EUID == 0)) || sudo -n true 2>/dev/null
}

# Installs those of the named Debian packages that are missing. Other systems are left alone.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=() as_root=(env)
  for package in "$@"; do
    has_package "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  can_install || die "system packages are missing. Run:
  sudo apt-get update && sudo apt-get install -y ${missing[*]}"
  if ((EUID != 0)); then as_root=(sudo -n env); fi
  echo "sceneloft: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    die "could not install ${missing[*]}"
}

# Makes sure of a command, which the Debian packages after it would bring.
need_command() {
  command -v "$1" >/dev/null || need_packages "${@:2}"
  command -v "$1" >/dev/null || die "$1 was not found. Install it and put it on the PATH."
}

# Locks an open file descriptor until every process has closed it. With -n first, fails rather than
# waits. macOS and Git Bash have no flock, and their Perl makes the same call.
lock() {
  if command -v flock >/dev/null; then
    flock "$@"
  else
    need_command perl perl
    perl -MFcntl=:flock -e 'open(my $file, ">&=", pop) or die $!;
      exit !flock($file, LOCK_EX | (@ARGV ? LOCK_NB : 0))' -- "$@"
  fi
}

maven() {
  local mvn=mvn
  if ! command -v mvn >/dev/null; then
    # Without unzip, the wrapper takes another archive than the one whose checksum it knows.
    need_command unzip unzip
    mvn=./mvnw
  fi
  # The options silence warnings that Maven's own libraries cause on new JDKs.
  (cd "$root" &&
    MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}" \
      "$mvn" --batch-mode --no-transfer-progress "$@")
}

# The stamp names the checkout, because the built class path is absolute.
is_stale() {
  [[ ! -f $target/built || $(<"$target/built") != "$root" ]] ||
    [[ -n $(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main "$root/bin/jvm.options" \
      -newer "$target/built" -print -quit) ]]
}

build_if_stale() {
  is_stale || return 0
  mkdir -p "$target"
  exec 9>"$target/build.lock"
  lock 9
  if is_stale; then
    echo "sceneloft: building..." >&2
    printf '%s' "$root" >"$target/building"
    maven --quiet -DskipTests package >"$target/build.log" 2>&1 ||
      die "the build failed:"$'\n'"$(<"$target/build.log")"
    mv "$target/building" "$target/built"
  fi
  exec 9>&-
}

# Replaces this script by a JVM. The first argument is "plain", or if it needs JavaFX "window" or,
# to have a start-up cache too, "editor".
launch() {
  local jars cache
  jars=$target/sceneloft-editor-app.jar$separator$(<"$target/class-path.txt")
  local java=("$JAVA_HOME/bin/java" "@$root/bin/jvm.options" --enable-native-access=ALL-UNNAMED
    "-Dsceneloft.home=$root" -cp "$jars${extra_jar:+$separator$extra_jar}")
  if [[ $1 != plain ]]; then
    need_packages "${WINDOW_PACKAGES[@]}" "${PICTURE_PACKAGES[@]}"
    java+=(--module-path "$(<"$target/module-path.txt")" --add-modules javafx.controls
      --enable-native-access=javafx.graphics)
  fi
  # A cache only fits the JDK that made it.
  cache=$target/start-$(cksum <"$JAVA_HOME/release" | tr -cd 0-9).aot
  if [[ $1 == editor && $cache -nt $target/built ]]; then
    java+=("-XX:AOTCache=$cache")
  elif [[ $1 == editor && -w $target ]] && exec 8>"$cache.lock" && lock -n 8; then
    # This run notes what it loads. When it ends, the lock frees the job that makes the cache.
    rm -f "$cache.notes"
    java+=("-XX:AOTConfiguration=$cache.notes")
    (exec 8>&- && exec 8>"$cache.lock" && lock 8 &&
      nice "${java[@]}" -XX:AOTMode=create "-XX:AOTCache=$cache.new" &&
      mv "$cache.new" "$cache") </dev/null >/dev/null 2>&1 &
    java+=(-XX:AOTMode=record -XX:+DisplayVMOutputToStderr)
  fi
  exec "${java[@]}" "${@:2}"
}

# On Linux, starts the calling script again on an X server of its own.
need_own_display() {
  [[ $OSTYPE == linux* && -z ${SCENELOFT_OWN_DISPLAY:-} ]] || return 0
  need_packages "${WINDOW_PACKAGES[@]}" "${PICTURE_PACKAGES[@]}" xvfb xauth
  command -v xvfb-run >/dev/null || die "xvfb-run was not found. Install Xvfb."
  SCENELOFT_OWN_DISPLAY=1 exec xvfb-run --auto-servernum \
    --server-args='-screen 0 1600x900x24 -noreset' bash "$0" "$@"
}
