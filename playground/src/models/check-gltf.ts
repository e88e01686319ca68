const MOST_TRIANGLES = 500_000;
const MOST_NODES = 5000;
/** Floats, of which a file may declare far more than it holds. */
const MOST_ELEMENTS = 20e6;
const COMPRESSIONS: Record<string, string> = {
  KHR_draco_mesh_compression: 'Draco',
  EXT_meshopt_compression: 'meshopt',
  KHR_meshopt_compression: 'meshopt',
  KHR_texture_basisu: 'KTX2',
};
/** Bytes before the JSON of a binary file: the file's header and the chunk's. */
const HEADERS = 20;
const TRIANGLE_LIST = 4;

/** The parts of a glTF document that are checked before it is loaded. */
export interface GltfDocument {
  asset?: { version?: string };
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  buffers?: { uri?: string }[];
  images?: { uri?: string }[];
  accessors?: { count: number }[];
  nodes?: { mesh?: number; children?: number[] }[];
  meshes?: { primitives: { mode?: number; indices?: number; attributes: { POSITION: number } }[] }[];
}

/** The JSON of a `.glb`, `.vrm` or `.gltf` file. */
export function parseGltf(bytes: ArrayBuffer, name: string): GltfDocument {
  const text = (from: number, to?: number): string => new TextDecoder().decode(bytes.slice(from, to));
  const binary = text(0, 4) === 'glTF';
  const view = new DataView(bytes);
  if (binary && (bytes.byteLength < HEADERS || bytes.byteLength < view.getUint32(8, true))) {
    throw new Error(`${name} is cut short. Download or export it again.`);
  }
  try {
    const document: GltfDocument = JSON.parse(binary ? text(HEADERS, HEADERS + view.getUint32(12, true)) : text(0));
    if (document.asset?.version?.startsWith('2.')) return document;
  } catch {
    // The parser's own words would mean nothing to a visitor.
  }
  throw new Error(`${name} is not a glTF 2 model, or is damaged. Export it as a .glb or .vrm file.`);
}

function countTriangles({ nodes = [], meshes = [], accessors = [] }: GltfDocument): number {
  const counts = meshes.map(({ primitives }) =>
    primitives.reduce((sum, { mode = TRIANGLE_LIST, indices, attributes }) => {
      const corners = accessors[indices ?? attributes.POSITION]?.count ?? 0;
      return sum + (mode === TRIANGLE_LIST ? corners / 3 : corners);
    }, 0),
  );
  return Math.round(nodes.reduce((sum, { mesh = -1 }) => sum + (counts[mesh] ?? 0), 0));
}

/** A loader would wait for ever on a node that lies inside itself. */
function isTree(nodes: NonNullable<GltfDocument['nodes']>): boolean {
  const children = nodes.flatMap((node) => node.children ?? []);
  const inner = new Set(children);
  if (inner.size < children.length) return false;
  const reached = [...nodes.keys()].filter((node) => !inner.has(node));
  for (const node of reached) reached.push(...(nodes[node].children ?? []));
  return reached.length === nodes.length;
}

/** What stops the page from loading a document, in words that follow the file's name. */
export function findProblem(document: GltfDocument): string | undefined {
  const { extensionsRequired = [], buffers = [], images = [], accessors = [], nodes = [] } = document;
  // The loader takes the Draco data even where the file offers plain data too.
  const needed = [...extensionsRequired, ...(document.extensionsUsed ?? []).filter((used) => used.includes('draco'))];
  const compression = needed.map((extension) => COMPRESSIONS[extension]).find(Boolean);
  if (compression) return `is compressed with ${compression}. Export it without compression`;
  const outside = [...buffers, ...images].find(({ uri }) => uri !== undefined && !uri.startsWith('data:'));
  if (outside) return `needs another file, ${outside.uri?.slice(0, 80)}. Export it as a single .glb file`;
  const triangles = countTriangles(document);
  if (triangles === 0) return 'has no triangles in it. Export it with its meshes';
  if (triangles > MOST_TRIANGLES) {
    const [has, most] = [triangles, MOST_TRIANGLES].map((count) => count.toLocaleString('en'));
    return `has ${has} triangles. Simplify it to ${most} or fewer`;
  }
  if (nodes.length > MOST_NODES) return `has over ${MOST_NODES} nodes. Join some of its meshes`;
  if (accessors.reduce((sum, { count }) => sum + count, 0) > MOST_ELEMENTS) {
    return 'has too much vertex data. Export it with fewer shape keys and animations';
  }
  return isTree(nodes) ? undefined : 'is damaged: its nodes do not form a tree. Export it again';
}
