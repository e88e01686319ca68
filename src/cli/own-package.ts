import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Manifest {
  version: string;
  files: string[];
  /** The versions with which the examples are tested. */
  devDependencies: Record<string, string>;
}

export const packageRoot = fileURLToPath(new URL('../../', import.meta.url));
export const manifest: Manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
export const TARBALL = `handfeel-${manifest.version}.tgz`;

/** This very copy of handfeel as a tarball, so that a new project need not know where it came from. */
export function packSelf(): Buffer {
  const copy = mkdtempSync(join(tmpdir(), 'handfeel-init-'));
  try {
    for (const path of [...manifest.files.filter((file) => !file.startsWith('!')), 'LICENSE', 'README.md']) {
      cpSync(join(packageRoot, path), join(copy, path), { recursive: true });
    }
    // npm would run the `prepare` script, which only a checkout can.
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }, undefined, 2));
    execSync('npm pack --dry-run=false --pack-destination=.', { cwd: copy, stdio: 'pipe' });
    return readFileSync(join(copy, TARBALL));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
