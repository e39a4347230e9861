#!/usr/bin/env bash
# Stands in for a `services:` container, which act cannot start here: an empty MariaDB, with durability off.
set -eo pipefail
dir=$RUNNER_TEMP/mariadb
options=(--no-defaults --user="$(id -un)" --datadir="$dir" --innodb-log-file-size=8M --innodb-flush-log-at-trx-commit=0)
if [[ $1 == stop ]]; then
  kill -9 "$(<"$dir/pid")"
  exit
fi
mariadb-install-db "${options[@]}" --skip-test-db --auth-root-authentication-method=normal >/dev/null
mariadbd "${options[@]}" --socket="$TMPDIR/mariadb.sock" --pid-file="$dir/pid" --bind-address=127.0.0.1 >/dev/null 2>&1 &
until mariadb --no-defaults -h 127.0.0.1 -u root -e 'CREATE DATABASE crew' 2>/dev/null; do
  kill -0 $!
  sleep 0.02
done
