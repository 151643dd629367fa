packages:
  - grader
  - phases/*
  - test

verifyDepsBeforeRun: install

# These ship prebuilt binaries or wasm, so no install script has to run.
allowBuilds:
  esbuild: false
  tree-sitter-c: false
  tree-sitter-cpp: false
  tree-sitter-java: false
  tree-sitter-javascript: false
  tree-sitter-python: false
  tree-sitter-typescript: false
