import type { RigNode } from '../hand/rig/source.js';

export type FindNode = (name: string) => RigNode | undefined;

/** Its parent first. */
export const ancestorsOf = (node: RigNode): RigNode[] =>
  node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];

export const isUnder = (node: RigNode, above: RigNode): boolean => ancestorsOf(node).includes(above);

export const isTwistBone = ({ name }: RigNode): boolean => /twist|roll/i.test(name);

/** A mesh or a group is often named after a bone, so where there is a skeleton, nothing outside it counts. */
export function skeletonOf(nodes: readonly RigNode[]): readonly RigNode[] {
  const skeleton = nodes.filter((node) => node.isBone || ancestorsOf(node).some(({ isBone }) => isBone));
  return skeleton.length > 0 ? skeleton : nodes;
}

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/**
 * Exporters add prefixes, drop punctuation and number the nodes, as in `Hips_01`. The shortest match is the bone, and
 * not a helper named after it.
 */
export function createFinder(nodes: readonly RigNode[]): FindNode {
  const shortestFirst = nodes
    .map((node) => ({ node, whole: plain(node.name), unnumbered: plain(node.name.replace(/_\d+$/, '')) }))
    .sort((a, b) => a.unnumbered.length - b.unnumbered.length);
  return (name) => {
    const ending = plain(name);
    // Names in other alphabets have no plain form, so an exact match comes first.
    const exact = nodes.find((node) => node.name === name);
    if (exact || !ending) return exact;
    const found =
      shortestFirst.find(({ whole }) => whole.endsWith(ending)) ??
      shortestFirst.find(({ unnumbered }) => unnumbered.endsWith(ending));
    return found?.node;
  };
}
