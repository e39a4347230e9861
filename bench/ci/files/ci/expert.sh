#!/usr/bin/env bash
# Builds and starts what the named lanes need side by side, and runs their tests on that one stack.
set -eo pipefail
PATH=$PWD/node_modules/.bin:$PATH
export NODE_COMPILE_CACHE=$RUNNER_TEMP/compile-cache
lanes=" $* "
trap 'kill $(jobs -p) 2>/dev/null; bash ci/database.sh stop' EXIT

answers() { until curl -fso /dev/null "$1"; do kill -0 "$2" && sleep 0.02 || return; done; }

bash ci/database.sh start &
database=$!
if [[ $lanes != ' api ' ]]; then
  { [[ -d web/dist ]] || vite build web; exec vite preview web --port 4173; } &
  frontend=$!
fi
# esbuild is quicker than a restore from the cache.
npm run -s build:backend
if [[ $lanes == *runtime-daemon* ]]; then npm run -s build:daemon; fi
wait $database
bin/server.cjs migrate
bin/server.cjs &
answers "$E2E_BACKEND_URL/healthz" $!
if [[ $frontend ]]; then answers "$E2E_FRONTEND_URL" "$frontend"; fi

specs=()
if [[ $lanes == *ui-auth* ]]; then specs+=(specs/smoke.spec.ts specs/auth/); fi
if [[ $lanes == *ui-collab* ]]; then specs+=(specs/collab/); fi
if [[ $lanes == *runtime-daemon* ]]; then specs+=(specs/runtime/); fi
if [[ $lanes == *' api '* ]]; then
  npm run -s test:api &
  api=$!
fi
if ((${#specs[@]})); then playwright test --reporter=dot,html "${specs[@]}"; fi
if [[ $api ]]; then wait "$api"; fi
if [[ $lanes == *performance* ]]; then playwright test --reporter=dot,html --workers=1 specs/perf.spec.ts; fi
