import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { builtAliases } from '../../scripts/source-aliases.js';

export interface Bundle {
  name: string;
  /** Gzipped. */
  bytes: number;
  target?: number;
  /** What CI allows. While the target is missed, this is just above the present size, so that growth is noticed. */
  limit?: number;
}

const TRACKER = 'tracker-alone';
const ENGINES = /^(three|@dimforge\/)/;

async function bundle(input: string): Promise<Rolldown.OutputChunk[]> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: builtAliases },
    plugins: [
      {
        name: TRACKER,
        resolveId: (id) => (id === TRACKER ? id : undefined),
        load: (id) => (id === TRACKER ? "export { createThrowTracker } from 'handfeel';" : undefined),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, external: ENGINES, preserveEntrySignatures: 'allow-extension' },
    },
  })) as Rolldown.RolldownOutput;
  return output.filter((file) => file.type === 'chunk');
}

const sizeOf = (chunks: Rolldown.OutputChunk[]): number =>
  chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);

const isHandModel = ({ moduleIds }: Rolldown.OutputChunk): boolean =>
  moduleIds.some((id) => id.includes('.generated.'));

/** It is fetched only by an app that imports `handfeel/debug`. */
const isDebugOverlay = ({ facadeModuleId }: Rolldown.OutputChunk): boolean => !!facadeModuleId?.endsWith('overlay.js');

/** What a Vite build ships of the package as it was last built: minified and gzipped, with the engines left out. */
export async function measureBundles(): Promise<Bundle[]> {
  const example = await bundle('examples/three/main.ts');
  return [
    { name: '`createThrowTracker` alone', bytes: sizeOf(await bundle(TRACKER)), target: 10_000, limit: 12_500 },
    {
      name: "The README's example",
      bytes: sizeOf(example.filter((chunk) => !isHandModel(chunk) && !isDebugOverlay(chunk))),
      target: 60_000,
      limit: 97_000,
    },
    {
      name: 'The hand model, its posing and its mesh, loaded when a hand is first seen',
      bytes: sizeOf(example.filter(isHandModel)),
    },
  ];
}
