import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { findBreaks, RELEASED_API } from '../../scripts/api/find-breaks.js';

type Edit = [from: string | RegExp, to: string];

const released = readFileSync(RELEASED_API, 'utf8');

/** What the check says of the released API with these edits made to it. */
function breaksAfter(...edits: Edit[]): string[] {
  const text = edits.reduce((before, [from, to]) => {
    const after = before.replace(from, to);
    expect(after, `${from} is not in the released API`).not.toBe(before);
    return after;
  }, released);
  return findBreaks({ path: resolve('test/released/edited.d.ts'), text });
}

const addTo = (name: string, member: string): Edit => [new RegExp(`interface ${name}\\b[^{]*\\{`), `$& ${member};`];

test('renames, new members, wider arguments and longer choices break nothing', () => {
  expect(
    breaksAfter(
      [/\bThing\b/g, 'SceneObject'],
      [/\bSceneHandsOptions\b/g, 'RendererOptions'],
      ['interface Hand {', 'interface Hand<SceneObject = unknown> { readonly extra: SceneObject | undefined;'],
      ['grab(object?: Grabbable)', 'grab(object?: Grabbable | SceneObject, quietly?: boolean)'],
      ['meshOf(hand: Hand): HandMesh', 'meshOf(hand: Hand<unknown>): HandMesh'],
      addTo('Grabbable', 'setVelocity(velocity: Vec3): void'),
      addTo('Physics', 'isAnchored?(body: Body): boolean'),
      addTo('Settings', 'solidHands: boolean'),
      addTo('GrabEvent', 'distance: number'),
      addTo('InteractionEvents', 'poke: { depth: number }'),
      addTo('InteractionOptions', 'seed?: number'),
      ["type Gesture = 'open'", "type Gesture = 'wave' | 'open'"],
      ['type Shape = {', "type Shape = { type: 'mesh'; points: number[] } | {"],
      [/(interface SocketOptions[^}]*?pose):/, '$1?:'],
      ['insert(object: Grabbable): boolean', 'insert(object: Grabbable | number): boolean'],
      ['eject(): void', 'eject(): boolean'],
      ['declare namespace webxr {\n    export {', '$& Watched,'],
    ),
  ).toEqual([]);
});

test('an export that is gone, is only a type, or needs a type argument is a break', () => {
  expect(
    breaksAfter(
      [/^ +reestimate,\n/m, ''],
      [/^ +AimTarget,\n/m, ''],
      ['declare class FormatError', 'declare interface FormatError'],
      ['interface Recording<Frames = RecordedFrame[]>', 'interface Recording<Frames>'],
    ).map((sentence) => sentence.split(' ')[0]),
  ).toEqual(expect.arrayContaining(['core.reestimate', 'core.AimTarget', 'core.FormatError', 'recording.Recording']));
});

test('a type that a released program may not be able to hand back is a break', () => {
  const found = breaksAfter(
    ['interface Hand {', 'interface Hand<SceneObject = Grabbable> { readonly sceneObject: SceneObject;'],
    ['meshOf(hand: Hand): HandMesh', 'meshOf(hand: Hand<Object3D>): HandMesh'],
  );
  expect(found).toContainEqual(expect.stringContaining('meshOf(hand) was Hand<Grabbable> and is Hand<Object3D'));
});

const BREAKS: [...Edit, sentence: string][] = [
  ['respawn(): void;', '', 'Grabbable.respawn is gone.'],
  ['squeezePressed?: boolean;', '', 'HandInput.squeezePressed is gone.'],
  [/\bunhover: Hand/, 'hoverend: Hand', 'InteractionEvents.unhover is gone.'],
  ["release(kind?: 'cancel')", "release(kind: 'cancel')", 'Hand.release needs more arguments.'],
  ['beforeStep(seconds: number)', 'beforeStep(seconds: number, substep: number)', 'beforeStep needs more arguments.'],
  ['seek(time: number)', 'seek(time: 0 | 1)', 'Replay.seek(time) can no longer be number.'],
  ['insert(object: Grabbable)', 'insert(object: Grabbable & { key: 1 })', 'Socket.insert(object) was Grabbable'],
  ['frames: readonly RecordedFrame[]', 'frames: RecordedFrame[]', 'createReplay(frames) was readonly'],
  ['update(time: number, input: HandInput | undefined, rig?: Rig): void;', '', 'ThrowTracker.update'],
  ['radius?: number;', 'radius: number;', 'SocketOptions.radius is now required.'],
  ["mount?: 'desk' | 'head'", "mount?: 'desk'", 'LeapOptions.mount can no longer be "head".'],
  [" | 'transfer'", '', 'ReleaseKind can no longer be "transfer".'],
  ['drain(): string;', 'drain(): string | undefined;', 'Recorder.drain() may now be undefined.'],
  ['blob(): Blob;', 'blob(): Promise<Blob>;', 'Recorder.blob() was Blob'],
  ['hovered: Grabbable |', 'hovered: Grabbable | Socket |', 'Hand.hovered may now be Socket.'],
  ['pinchGap: number;', 'pinchGap?: number;', 'HandDescription.pinchGap may now be undefined.'],
  ['previous: Gesture;', 'previous: Gesture | null;', 'previous may now be null.'],
  ['showHands: boolean;', 'readonly showHands: boolean;', 'showHands is now read-only.'],
  ['input: InputSource | undefined;', 'input: InputSource;', 'input can no longer be undefined.'],
  ['beforerelease: ReleaseEvent<Thing>', 'beforerelease: Readonly<ReleaseEvent<Thing>>', 'velocity is now read-only.'],
  ['close?(hand: Hand)', 'close?(hand: Hand | undefined)', 'Character.close(hand) may now be undefined.'],
  ['accepts?(object: Thing): boolean', 'accepts?(object: Thing): number', 'accepts() can no longer be false.'],
  ['function havokPhysics(scene: Scene)', 'function havokPhysics(scene: Unknown)', 'havokPhysics(scene) was Scene'],
  [...addTo('Physics', 'isAnchored(body: Body): boolean'), 'Physics.isAnchored is new and required.'],
  [...addTo('InputSource', 'dispose(): void'), 'InputSource.dispose is new and required.'],
  [...addTo('Character', 'name: string'), 'Character.name is new and required.'],
  [...addTo('Contact', 'depth: number'), 'Contact.depth is new and required.'],
  [...addTo('GripPoint', 'weight: number'), 'GripPoint.weight is new and required.'],
];

test('each loss or narrowing is a break, and is named', () => {
  const found = breaksAfter(...BREAKS.map(([from, to]): Edit => [from, to]));
  for (const [, , sentence] of BREAKS) expect.soft(found).toContainEqual(expect.stringContaining(sentence));
});
