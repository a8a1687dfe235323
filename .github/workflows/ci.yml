# Runs the tests, and publishes the site once they have passed on main. It has not been run on GitHub yet.
# To publish, choose Settings > Pages > Source > GitHub Actions once.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

env:
  TOKENCOURSE_CACHE: ${{ github.workspace }}/.cache/data

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: .cache/data
          key: data-and-weights-${{ hashFiles('course/tokencourse/data/sources.py') }}
      - name: Allow bubblewrap, which Ubuntu's AppArmor settings stop
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run make test, or make test-all each week and when started by hand
        run: bash .ci/run ${{ (github.event_name == 'push' || github.event_name == 'pull_request') && 'test' || 'test-all' }}

  learner:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[test]"
      # Without CI, the tests that need a model's weights are skipped. The Linux job runs them.
      - name: Test the toolkit, the exercises, the lessons in a kernel, and old workspaces
        run: >-
          CI= python -m pytest -n auto --dist loadgroup -m "not exhaustive"
          tests/toolkit tests/lessons/test_exercises.py tests/end_to_end/test_run_all.py
          tests/released/test_workspaces.py

  site:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: [linux, learner]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/cache@v5
        with:
          path: .cache/data
          key: data-${{ hashFiles('course/tokencourse/data/sources.py') }}
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: site
    runs-on: ubuntu-24.04
    concurrency:
      group: pages
      cancel-in-progress: false
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
