// What the scripts install on machines unlike ours.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Machine } from './support/machine.js';

const RUST = 'rustc --version';
const WASM_OPT = 'wasm-opt --version; printenv TRUNK_TOOLS_WASM_OPT';

test('tools whose versions fit are used as they are', (t) => {
  const machine = new Machine(t).rust('1.96.2').wasmOpt(123).conda().rustup();
  const { out, calls } = machine.program('trunk', 'echo trunk 0.21.9').run(RUST);
  assert.equal(out, 'rustc 1.96.2');
  assert.doesNotMatch(calls, /micromamba|rustup|trunk/);
});

for (const [version, wasm] of [
  ['1.95.0', true],
  ['1.99.0', true],
  ['1.96.2', false],
]) {
  test(`conda replaces Rust ${version} ${wasm ? 'with' : 'without'} the wasm target`, (t) => {
    const { out, calls } = new Machine(t).rust(version, { wasm }).conda().rustup().run(RUST);
    assert.equal(out, 'rustc 1.96.0');
    assert.match(calls, /rust=1\.96 rust-std-wasm32-unknown-unknown=1\.96/);
    assert.doesNotMatch(calls, /rustup/);
  });
}

test('rustup installs the pinned Rust once when conda fails', (t) => {
  const machine = new Machine(t).rust('1.99.0').installer('conda', 'exit 1').rustup();
  const { out, calls } = machine.run(RUST);
  assert.equal(out, 'rustc 1.96.1');
  assert.match(calls, /rustup toolchain install 1\.96 .*clippy,rustfmt --target wasm32/);

  const again = machine.run(RUST);
  assert.equal(again.out, 'rustc 1.96.1');
  assert.doesNotMatch(again.calls, /rustup/);
});

test('a recent Rust will do when the pinned one cannot be had, until the next day', (t) => {
  const machine = new Machine(t).rust('1.100.0').installer('rustup', 'exit 1');
  const { out, said } = machine.run(RUST);
  assert.equal(out, 'rustc 1.100.0');
  assert.match(said, /Rust 1\.96 could not be installed, so this run uses 1\.100\./);

  machine.rustup();
  assert.equal(machine.run(RUST).out, 'rustc 1.100.0');
  machine.run('touch -t 202001010000 "$CACHE"/*-failed');
  assert.equal(machine.run(RUST).out, 'rustc 1.96.1');
});

test('a Rust that cannot build the site is refused with what to do', (t) => {
  for (const [machine, advice] of [
    [new Machine(t), /error: Rust 1\.95 or later .* rustup toolchain install 1\.96/],
    [new Machine(t).rust('1.94.1'), /error: Rust 1\.95 or later/],
    [new Machine(t).rust('1.95.0', { wasm: false }), /error: .* rustup target add wasm32/],
  ]) {
    const { status, said } = machine.run(RUST);
    assert.equal(status, 1);
    assert.match(said, advice);
  }
});

test('conda replaces an old wasm-opt', (t) => {
  const { out, calls } = new Machine(t).wasmOpt(108).conda().run(WASM_OPT);
  assert.equal(out, 'wasm-opt version 121');
  assert.match(calls, /binaryen=121/);
});

test('without conda, Trunk is told to pass over an old wasm-opt', (t) => {
  const { out } = new Machine(t).rust('1.96.0').wasmOpt(108).run(WASM_OPT);
  assert.equal(out, 'wasm-opt version 108\nversion_121');
});

test('only Trunk is built without the code that GCC 16 rejects', (t) => {
  const { calls } = new Machine(t).rust('1.96.0').run(RUST);
  assert.match(calls, /trunk --version 0\.21\.14 --locked\nCFLAGS=.*_AVX512VNNI .*_VPCLMULQDQ\n/);
  assert.match(calls, /wasm-bindgen-cli .*\nCFLAGS=\n/);
});

test('every job of the Pages workflow names the version of its runner', () => {
  const workflow = readFileSync(new URL('../.github/workflows/pages.yml', import.meta.url), 'utf8');
  for (const runner of workflow.match(/runs-on:.*/g)) assert.match(runner, /ubuntu-\d+\.\d+$/);
});
