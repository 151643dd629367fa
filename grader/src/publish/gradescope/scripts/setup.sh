#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
umask 022
cd "${AUTOGRADER_ROOT:-/autograder}/source"

# Students' programs cannot enter root's home, so only tools in the system's own folders will do.
has() {
  for tool in "$@"; do PATH=/usr/local/bin:/usr/bin:/bin command -v "$tool" >/dev/null || return 1; done
}
add() {
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes "$@"
}
has gcc g++ python3 setpriv prlimit || add gcc g++ python3 util-linux
if ! /usr/bin/javac -version 2>&1 | grep -Eq '^javac (1[7-9]|[2-9][0-9])'; then
  # The default JDK of Ubuntu 22.04 is too old, and only the newest runs all that students write.
  apt-get update
  add "$(apt-cache search --names-only '^openjdk-[0-9]+-jdk-headless$' | cut -d ' ' -f 1 | sort -V | tail -n 1)"
fi

mkdir -p node/bin
if command -v npm >/dev/null &&
  node -e 'const [a, b] = process.versions.node.split("."); process.exit(a > 20 || (a == 20 && b >= 19) ? 0 : 1)'; then
  # A copy is readable even if the original is in root's home. A build that loads libraries from beside it cannot be moved.
  found=$(node -p process.execPath)
  cp --remove-destination "$found" node/bin/node
  node/bin/node --version >/dev/null 2>&1 || ln --symbolic --force "$found" node/bin/node
else
  # Ubuntu's own Node is too old.
  has curl || add curl ca-certificates
  releases="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x"
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  checksum=$(curl --fail --silent --show-error --location "$releases/SHASUMS256.txt" | grep -- "-linux-$processor\.tar\.gz$")
  archive=${checksum##* }
  curl --fail --silent --show-error --location --output "$archive" "$releases/$archive"
  sha256sum --check <<<"$checksum"
  tar --extract --gzip --file "$archive" --directory node --strip-components 1 --no-same-owner
  rm "$archive"
  PATH="$PWD/node/bin:$PATH"
fi

(cd hilo && npm install --omit=dev --ignore-scripts --no-audit --no-fund)
mkdir -p cache
# This builds the probes, which every submission's fresh container would otherwise build again.
HILO_CACHE_DIR="$PWD/cache" PATH=/usr/local/bin:/usr/bin:/bin node/bin/node hilo/bin/hilo.js checkup --sandbox off
chmod -R a+rX,go-w hilo node cache
chmod 755 .
chmod 700 assignment
node/bin/node hilo/bin/hilo.js --version
