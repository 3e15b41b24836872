import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

/**
 * A module bundled as the build does it. Vitest reads every import through a getter, which makes a
 * loop of millions of rounds several times slower.
 */
export async function bundled<Module>(source: URL): Promise<Module> {
  const folder = mkdtempSync(join(tmpdir(), 'soft17-bundle-'));
  const outfile = join(folder, 'module.mjs');
  try {
    buildSync({ entryPoints: [fileURLToPath(source)], outfile, bundle: true, format: 'esm' });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
