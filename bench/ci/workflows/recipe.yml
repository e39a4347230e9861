# What Playwright's CI guide leads to. It is spared `--with-deps`, which needs the network.
on: push
env:
  DATABASE_URL: mysql://root@127.0.0.1:3306/crew
  E2E_BACKEND_URL: http://127.0.0.1:8080
  E2E_FRONTEND_URL: http://127.0.0.1:4173
  APP_URL: http://127.0.0.1:4173
  TEST_ENDPOINTS: "on"
  E2E_PERF_TIMING_MODE: baseline
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      max-parallel: 1
      matrix:
        lane: [api, ui-auth, ui-collab, runtime-daemon, performance]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: bash ci/database.sh start
      - run: npm ci
      - if: matrix.lane != 'api'
        run: npx playwright install chromium --only-shell
      - run: npm run build:backend && npm run build:daemon && npm run build:web
      - run: bin/server.cjs migrate
      - env:
          LANE: ${{ matrix.lane }}
        run: |
          specs() { npx playwright test -c playwright.recipe.ts --reporter=dot,blob "$@"; }
          case $LANE in
            api)
              bin/server.cjs &
              trap "kill $!" EXIT
              until curl -fso /dev/null "$E2E_BACKEND_URL/healthz"; do sleep 0.1; done
              npm run test:api ;;
            ui-auth) specs specs/smoke.spec.ts specs/auth/ ;;
            ui-collab) specs specs/collab/ ;;
            runtime-daemon) specs specs/runtime/ ;;
            performance) specs --workers=1 specs/perf.spec.ts ;;
          esac
      - if: ${{ !cancelled() && matrix.lane != 'api' }}
        uses: actions/upload-artifact@v5
        with: { name: "blob-${{ matrix.lane }}", path: blob-report }
      - if: always()
        run: bash ci/database.sh stop
  merge:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm ci
      - uses: actions/download-artifact@v5
        with: { path: blobs, pattern: blob-*, merge-multiple: true }
      # act gives each job another folder, so the merge is told where the tests are.
      - run: npx playwright merge-reports -c playwright.config.ts --reporter html blobs
      - uses: actions/upload-artifact@v5
        with: { name: html-report, path: playwright-report }
