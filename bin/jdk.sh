# shellcheck shell=bash
# Finds a JDK, or fetches one. Part of setup.sh; jdk.ps1 does the same on Windows.

readonly JAVA_MAJOR=25
# Tests point this at a made-up system.
system_root=

case $OSTYPE in
  darwin*) jdk_cache=${HOME:-}/Library/Caches/sceneloft ;;
  msys* | cygwin*) jdk_cache=${LOCALAPPDATA:-}/sceneloft ;;
  *) jdk_cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/sceneloft ;;
esac

# Takes a folder as JAVA_HOME if it is a JDK whose major version is from JAVA_MAJOR to $2. The
# release file decides, because folder names vary and can mislead.
try_jdk() {
  local pattern='JAVA_VERSION="([0-9]+)'
  [[ -x $1/bin/javac && -r $1/release && $(<"$1/release") =~ $pattern ]] &&
    ((BASH_REMATCH[1] >= JAVA_MAJOR && BASH_REMATCH[1] <= ${2:-999})) &&
    export JAVA_HOME=$1
}

# JAVA_HOME comes first, then the version that Sceneloft is tested with, then a later one.
find_jdk() {
  try_jdk "${JAVA_HOME:-}" && return
  local home on_path brew newest homes
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  homes=("${on_path%/bin/javac}" "$system_root"/{usr/lib/jvm/*,opt/*jdk*,opt/java/*}
    "${HOME:-}"/{.sdkman/candidates/java,.jdks}/*
    {"$system_root","${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home)
  # Homebrew keeps its JDKs off the PATH and out of /Library.
  for brew in "${HOMEBREW_PREFIX:-}" "$system_root"/{opt/homebrew,usr/local,home/linuxbrew/.linuxbrew}; do
    if [[ -n $brew ]]; then homes+=("$brew"/opt/openjdk*/libexec{/openjdk.jdk/Contents/Home,}); fi
  done
  homes+=("$jdk_cache/jdk-$JAVA_MAJOR")
  for newest in "$JAVA_MAJOR" ''; do
    for home in "${homes[@]}"; do
      try_jdk "$home" "$newest" && return
    done
  done
  return 1
}

may_fetch_jdk() {
  case ${SCENELOFT_FETCH_JDK:-} in
    yes) return 0 ;;
    no) return 1 ;;
  esac
  [[ -t 0 && -t 2 ]] || return 1
  local answer
  read -r -p "Sceneloft needs JDK $JAVA_MAJOR or later. Fetch Eclipse Temurin (about 140 MB) into $jdk_cache? [y/N] " answer &&
    [[ $answer == [yY] || $answer == [yY][eE][sS] ]]
}

# This system and processor, in Adoptium's words.
temurin_platform() {
  local system=linux processor
  case $OSTYPE in
    darwin*) system=mac ;;
    msys* | cygwin*) die "run bin/sceneloft.cmd once to fetch the JDK." ;;
  esac
  processor=$(uname -m)
  case $processor in
    x86_64) echo "$system/x64" ;;
    arm64 | aarch64) echo "$system/aarch64" ;;
    *) die "Sceneloft does not run on $processor processors." ;;
  esac
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi
}

# The JDK gets its name in one rename, once it is checked and whole.
fetch_jdk() (
  local api=${SCENELOFT_JDK_API:-https://api.adoptium.net} platform url wanted found home
  platform=$(temurin_platform) || exit
  need_command curl curl ca-certificates
  { mkdir -p "$jdk_cache" && [[ -w $jdk_cache ]]; } || die "cannot write to $jdk_cache"
  exec 7>"$jdk_cache/jdk.lock"
  lock 7
  find_jdk && exit

  draft=$jdk_cache/draft
  trap 'rm -rf "$draft"' EXIT
  rm -rf "$draft"
  mkdir -p "$draft/unpacked"
  local curl=(curl --fail --show-error --proto "=https,${api%%:*}" --connect-timeout 30
    --speed-limit 1 --speed-time 60) progress=--silent
  if [[ -t 2 ]]; then progress=--progress-bar; fi
  echo "sceneloft: fetching JDK $JAVA_MAJOR from $api" >&2
  # The API redirects to the newest archive, whose checksum is beside it.
  {
    url=$("${curl[@]}" --silent --output /dev/null --write-out '%{redirect_url}' \
      "$api/v3/binary/latest/$JAVA_MAJOR/ga/$platform/jdk/hotspot/normal/eclipse") &&
      wanted=$("${curl[@]}" --silent --location --url "$url.sha256.txt") &&
      "${curl[@]}" "$progress" --location --output "$draft/jdk.tar.gz" --url "$url"
  } || die "the JDK could not be fetched from $api"
  found=$(sha256 <"$draft/jdk.tar.gz")
  [[ ${found:0:64} == "${wanted:0:64}" ]] ||
    die "the download does not match its checksum, and was deleted: $url"
  tar -xzf "$draft/jdk.tar.gz" --no-same-owner -C "$draft/unpacked" ||
    die "the JDK could not be unpacked in $jdk_cache"
  for home in "$draft"/unpacked/*{,/Contents/Home}; do
    if try_jdk "$home"; then
      rm -rf "$jdk_cache/jdk-$JAVA_MAJOR"
      mv "$home" "$jdk_cache/jdk-$JAVA_MAJOR"
      exit
    fi
  done
  die "the download holds no JDK $JAVA_MAJOR: $url"
)

need_jdk() {
  find_jdk && return
  if can_install && apt-cache show "openjdk-$JAVA_MAJOR-jdk" >/dev/null 2>&1; then
    need_packages "openjdk-$JAVA_MAJOR-jdk"
  elif may_fetch_jdk; then
    fetch_jdk
  fi
  find_jdk || die "JDK $JAVA_MAJOR or later was not found. Install one and set JAVA_HOME to it, or set
SCENELOFT_FETCH_JDK=yes to have Eclipse Temurin fetched into $jdk_cache."
}
