import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import type { Quat, Vec3 } from 'handfeel';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { pointOn } from '../../playground/src/common/ballistics.js';
import { describeLoaded } from '../../playground/src/labs/recording/deck.js';
import { type Loaded, loadRecording } from '../../playground/src/labs/recording/load.js';
import { viewOf } from '../../playground/src/labs/recording/placement.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';
import { recordingOf, throwingFrames } from './support.js';

const load = (text: BlobPart) => loadRecording(new File([text], 'take.jsonl'), 'range');
const frames = throwingFrames([[3, 3, 0]]);

function expectThrowsInView({ frames, throws }: Loaded): void {
  const view = viewOf(frames, throws, 9.81);
  const camera = new PerspectiveCamera(view.fov, 1);
  camera.position.set(...view.position);
  camera.lookAt(...view.target);
  camera.updateMatrixWorld();
  for (const { position, velocity } of throws) {
    for (const seconds of [0, 0.15]) {
      const onScreen = pointOn({ position, velocity, gravity: 9.81 }, seconds).project(camera);
      expect(Math.max(...onScreen.toArray().map(Math.abs))).toBeLessThan(1);
    }
  }
}

describe('a recording from elsewhere', () => {
  it('is brought in front of the player, life-sized and throwing ahead, wherever it was made', async () => {
    const far = fc.integer({ min: -500, max: 500 });
    const rigs = fc.record({
      position: fc.tuple(far, far, far),
      orientation: fc.integer({ min: 0, max: 6 }).map((turn): Quat => [0, Math.sin(turn / 2), 0, Math.cos(turn / 2)]),
      scale: fc.constantFrom(0.1, 1, 10),
    });
    await fc.assert(
      fc.asyncProperty(rigs, async (rig) => {
        const loaded = await load(recordingOf(frames.map((frame) => ({ ...frame, rig }))));
        const [{ position, velocity }] = loaded.throws;
        expect(loaded.foreign).toBe(true);
        expect(new Vector3(...position).distanceTo(new Vector3(0, 1.4, -2))).toBeLessThan(0.8);
        expect(new Vector3(...velocity).distanceTo(new Vector3(0, 3, -3))).toBeLessThan(0.3);
        expectThrowsInView(loaded);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it('keeps throws in view that go opposite ways', async () => {
    const velocities: Vec3[] = [
      [0, 2, -8],
      [0, 2, 5],
      [4, 4, 0],
      [0, 6, 0],
    ];
    const loaded = await load(recordingOf(throwingFrames(velocities)));
    expect(loaded.throws).toHaveLength(4);
    expectThrowsInView(loaded);
  });

  it('has a usable view with no hands in it at all', async () => {
    const loaded = await load(recordingOf([{ time: 0 }]));
    expect(viewOf(loaded.frames, loaded.throws, 9.81).position.every(Number.isFinite)).toBe(true);
  });

  it.skipIf(!hasRecordings).each(['aframe/blocks.json', 'aframe/tosses.json'])(
    'has the real throws of %s in view',
    async (name) => {
      const loaded = await load(await readFile(recordingPath(name)));
      expect(loaded.throws.length).toBeGreaterThanOrEqual(3);
      expectThrowsInView(loaded);
    },
  );
});

describe('loading', () => {
  const notes = { playground: 1, scene: 'range', gravity: [{ frame: 0, value: 0.5 }] };

  it("leaves this scene's own recording where it was made", async () => {
    const loaded = await load(recordingOf(frames, { notes }));
    expect(loaded).toMatchObject({ foreign: false, notes, warnings: [] });
    expect(loaded.throws[0].velocity[0]).toBeCloseTo(3, 0);
  });

  it('reads a trial that the first release recorded, which does not say which swings threw', async () => {
    const loaded = await load(await readFile(new URL('fixtures/range.jsonl', import.meta.url)));
    expect(loaded).toMatchObject({ foreign: false, warnings: [], settings: { boost: 1.4 } });
    expect(loaded.notes).toMatchObject({ gravity: [{ frame: 0, value: 0.5 }], trial: { throws: [{ contender: 0 }] } });
    expect(describeLoaded(loaded)).toBe('take.jsonl: up to 1 throw.');
  });

  it("keeps each frame's notes, but for those that would upset physics", async () => {
    const resting = [0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    const bodies = [resting, resting.with(1, 1e30), resting.with(7, 0), [0, 1]];
    const noted = bodies.map((state, time) => ({ time, notes: { bodies: [state] } }));
    const loaded = await load(recordingOf(noted, { notes: { ...notes, bodies: ['Duck'], throws: [] } }));
    expect(loaded.frames.flatMap((frame) => frame.notes.bodies ?? [])).toEqual([resting]);
    expect(loaded.warnings).toEqual([expect.stringContaining('notes of some frames are damaged')]);
  });

  it('plays on without notes that it cannot trust, and says so', async () => {
    for (const bad of [
      { ...notes, playground: 2 },
      { ...notes, gravity: [{ frame: 0, value: -1 }] },
    ]) {
      const loaded = await load(recordingOf(frames, { notes: bad }));
      expect(loaded).toMatchObject({ notes: undefined, warnings: [expect.stringContaining('notes are damaged or')] });
      expect(loaded.throws).toHaveLength(1);
    }
  });

  it("passes on the reader's warnings and refusals", async () => {
    const cut = await load(recordingOf(frames).slice(0, -20));
    expect(cut.warnings).toEqual([expect.stringMatching(/^take\.jsonl, line \d+: the last line is cut off/)]);
    await expect(load('{"format":"handfeel-recording","version":2}\n')).rejects.toThrow(/take\.jsonl.*newer/);
    await expect(load(recordingOf([]))).rejects.toThrow(/take\.jsonl.*no frames/);
  });
});
