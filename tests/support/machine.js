// A machine for the scripts to run on, whose PATH holds stand-ins for the tools and installers.

import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const ROOT = new URL('../..', import.meta.url);
const BASICS = ['bash', 'find', 'ln', 'mkdir', 'perl', 'printenv', 'rm', 'sed', 'touch'];

const locate = (name) => execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' });

export class Machine {
  /** It starts with a C linker and a cargo, and is removed when the test `t` ends. */
  constructor(t) {
    this.home = fs.mkdtempSync(join(tmpdir(), 'minesweeper-tools-'));
    t.after(() => fs.rmSync(this.home, { recursive: true }));
    this.program('cc', '');
    this.installer('cargo', '[ "$1" != install ] || echo "CFLAGS=$CFLAGS" >>"$HOME/calls"');
    for (const name of BASICS) fs.symlinkSync(locate(name).trim(), join(this.home, 'bin', name));
  }

  program(name, script, prefix = '.') {
    const file = join(this.home, prefix, 'bin', name);
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return this;
  }

  /** A program whose calls are recorded. */
  installer(name, script) {
    return this.program(name, `echo "${name} $*" >>"$HOME/calls"\n${script}`);
  }

  rust(version, { wasm = true, prefix = '.' } = {}) {
    const sysroot = join(this.home, prefix);
    const target = join(sysroot, 'lib/rustlib/wasm32-unknown-unknown');
    if (wasm) fs.mkdirSync(target, { recursive: true });
    const script = `if [ "$1" = --version ]; then echo "rustc ${version}"; else echo "${sysroot}"; fi`;
    return this.program('rustc', script, prefix);
  }

  wasmOpt(version, prefix = '.') {
    return this.program('wasm-opt', `echo "wasm-opt version ${version}"`, prefix);
  }

  /** A micromamba that has Rust 1.96, Trunk and wasm-opt 121. */
  conda() {
    this.rust('1.96.0', { prefix: 'conda/rust' }).wasmOpt(121, 'conda/binaryen');
    this.program('trunk', 'echo trunk 0.21.14', 'conda/trunk');
    const script = `while [ "$1" != --prefix ]; do shift; done
      mkdir -p "\${2%/*}" && ln -s "$HOME/conda/\${2##*/}" "$2"`;
    return this.installer('micromamba', script);
  }

  /** A rustup that has Rust 1.96. */
  rustup() {
    this.rust('1.96.1', { prefix: 'toolchain' });
    return this.installer('rustup', '[ "$1" != run ] || echo "$HOME/toolchain"');
  }

  /** Gets the build tools, then runs `commands`. `calls` lists what the installers were asked. */
  run(commands) {
    const log = join(this.home, 'calls');
    fs.writeFileSync(log, '');
    const script = `set -euo pipefail; . scripts/lib/tools.sh; need_build_tools; ${commands}`;
    const env = { HOME: this.home, PATH: join(this.home, 'bin') };
    const options = { cwd: ROOT, env, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script], options);
    return { status, out: stdout.trim(), said: stderr, calls: fs.readFileSync(log, 'utf8') };
  }
}
