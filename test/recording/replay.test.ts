import fc from 'fast-check';
import { createInteraction, type InputFrame, type Settings, type Vec3 } from 'handfeel';
import { createRecorder, createReplay, type Replay } from 'handfeel/recording';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createCourt } from '../simulation/court.js';
import { createJuggler } from '../simulation/juggler.js';
import { read, record, twoThrows } from './session.js';

/** An interaction with a ball at each hand, and a list of all that happens in it. */
function createScene(settings?: Partial<Settings>) {
  const interaction = createInteraction({ settings });
  const balls = [-0.22, 0.22].map((x) =>
    interaction.add({
      shape: { type: 'sphere', radius: 0.05 },
      pose: { position: [x, 1.1, -0.3], orientation: [0, 0, 0, 1] },
    }),
  );
  const events: { name: string; kind?: string; velocity?: Vec3 }[] = [];
  for (const name of ['hover', 'unhover', 'grab', 'release', 'use', 'haptic', 'gesture', 'error'] as const) {
    interaction.on(name, (event) => {
      const ids = { player: undefined, object: 'object' in event && balls.indexOf(event.object) };
      events.push({ name, ...event, ...ids });
    });
  }
  return { interaction, events, releases: () => events.filter(({ name }) => name === 'release') };
}

function playOut(replay: Replay, feed: (frame: InputFrame) => void): void {
  for (let time = 50; !replay.ended; time += 1 / 60) replay.poll(time, feed);
}

async function liveAndReplayed(frames: InputFrame[], speed = 1) {
  const [live, replayed] = [createScene(), createScene()];
  for (const frame of frames) live.interaction.update(frame);
  const replay = createReplay((await read(record(frames))).frames);
  replay.speed = speed;
  playOut(replay, replayed.interaction.update);
  return { live, replayed };
}

describe('a replay gives exactly the live events', () => {
  test.each([
    ['controller', 1],
    ['hand', 1],
    ['controller', 0.1],
    ['hand', 20],
  ] as const)('with a %s at speed %s', async (source, speed) => {
    const { live, replayed } = await liveAndReplayed(twoThrows({ source }), speed);
    expect(live.releases().map(({ kind }) => kind)).toEqual(['throw', 'throw']);
    expect(replayed.events).toStrictEqual(live.events);
  });

  test('whatever garbage was in the frames', async () => {
    const { NaN: nan, POSITIVE_INFINITY: infinity } = Number;
    const lists = [
      [],
      [1, 2],
      [nan, 0, 0],
      [0, 0, 0, 0],
      [5, 1, -infinity],
      new Float32Array([0.1, 1.2, 0.3]),
      Array(75).fill(nan),
    ];
    const pose = { position: [1, 0, 2], orientation: [0, 2, 0, 0], scale: 2 };
    const junk = fc.constantFrom<unknown>(
      nan,
      infinity,
      -0,
      -1,
      0.5,
      7,
      1e300,
      null,
      undefined,
      true,
      'x',
      {},
      pose,
      ...lists,
    );
    const handFields =
      'position orientation trigger squeeze squeezePressed joints source profiles touches ray elbow emulated cancelled';
    const paths = [
      ...'time left right head rig jump paused'.split(' ').map((name) => [name]),
      ...handFields.split(' ').flatMap((name) => [
        ['left', name],
        ['right', name],
      ]),
    ];
    const faults = fc.array(fc.tuple(fc.nat(170), fc.constantFrom(...paths), junk), {
      minLength: 5,
      maxLength: 40,
      size: 'max',
    });
    const sessions = [twoThrows(), twoThrows({ source: 'hand' })];
    const property = fc.asyncProperty(fc.constantFrom(0, 1), faults, async (session, changes) => {
      const frames = sessions[session].map((frame) => ({ ...frame }));
      for (const [index, [name, field], value] of changes) {
        Object.assign(frames[index], { [name]: field ? { ...frames[index][name as 'left'], [field]: value } : value });
      }
      const { live, replayed } = await liveAndReplayed(frames, 50);
      expect(replayed.events).toStrictEqual(live.events);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test('with physics, through catches that depend on every throw before them', async () => {
    const [live, replayed] = [createCourt(), createCourt()].map((court) => {
      onTestFinished(court.dispose);
      const events: unknown[] = [];
      for (const name of ['grab', 'release'] as const) {
        court.interaction.on(name, (event) =>
          events.push({ ...event, player: undefined, object: court.balls.indexOf(event.object) }),
        );
      }
      return { court, events, juggler: createJuggler(court, { noise: 0.001 }) };
    });
    const recorder = createRecorder();
    live.juggler.run(6, (frame) => {
      recorder.add(frame);
      live.court.play(frame);
    });
    playOut(createReplay((await read(recorder.text())).frames), replayed.court.play);
    expect(live.events.length).toBeGreaterThan(20);
    expect(replayed.events).toStrictEqual(live.events);
  });

  test('with settings that changed along the way', async () => {
    const live = createScene({ estimator: 'average' });
    const recorder = createRecorder({ settings: live.interaction.settings });
    twoThrows().forEach((frame, index) => {
      if (index === 80) for (const each of [live.interaction, recorder]) each.configure({ boost: 2 });
      live.interaction.update(frame);
      recorder.add(frame);
    });
    const { frames, settings } = await read(recorder.blob());
    const replayed = createScene({ boost: 3 });
    playOut(createReplay(frames, { settings, configure: replayed.interaction.configure }), replayed.interaction.update);
    expect(live.releases()).toHaveLength(2);
    expect(replayed.events).toStrictEqual(live.events);
  });
});

describe('the recorder', () => {
  test("keeps a frame's notes beside its change of settings, and refuses those that no reader would take", async () => {
    const recorder = createRecorder();
    recorder.configure({ boost: 2 });
    recorder.add({ time: 0, notes: { clicked: ['pause', 0] } });
    expect(() => recorder.add({ time: 0.01, notes: 'x'.repeat(2e6) })).toThrow(/notes must fit in 1 MB/);
    recorder.add({ time: 0.02, notes: false });
    recorder.add({ time: 0.03 });
    expect((await read(recorder.text())).frames).toEqual([
      { time: 0, configure: { boost: 2 }, notes: { clicked: ['pause', 0] } },
      { time: 0.02, notes: false },
      { time: 0.03 },
    ]);
  });

  test('copies a frame that its caller reuses', async () => {
    const recorder = createRecorder();
    const frame = { time: 0 };
    for (; frame.time < 0.25; frame.time += 0.125) recorder.add(frame);
    expect((await read(recorder.text())).frames).toEqual([{ time: 0 }, { time: 0.125 }]);
  });

  test('drains in pieces that join into the whole recording', () => {
    const frames = twoThrows();
    const recorder = createRecorder({ notes: { level: 2 } });
    const pieces = frames.map((frame) => {
      recorder.add(frame);
      return recorder.drain();
    });
    expect(pieces.join('')).toBe(record(frames, { notes: { level: 2 } }));
    expect(recorder.frameCount).toBe(frames.length);
  });

  test('refuses at the start what could not be read back', () => {
    expect(() => createRecorder({ settings: { boost: 9 } })).toThrow('"boost" must be a number from 0.5 to 3');
    expect(() => createRecorder({ notes: 'x'.repeat(2 ** 20) })).toThrow('notes must fit in 1 MB');
  });
});

describe('the replay controls', () => {
  const ticks = Array.from({ length: 9 }, (_, i) => ({ time: 100 + i / 4 }));
  function timesFed(replay: Replay, now: number): number[] {
    const times: number[] = [];
    replay.poll(now, (frame) => times.push(frame.time));
    return times;
  }

  test('follow the clock, in slow motion, and not while paused', () => {
    const replay = createReplay(ticks);
    expect(timesFed(replay, 7)).toEqual([100]);
    expect(timesFed(replay, 7.5)).toEqual([100.25, 100.5]);
    replay.paused = true;
    expect(timesFed(replay, 30)).toEqual([]);
    replay.paused = false;
    replay.speed = 0.25;
    expect(timesFed(replay, 31)).toEqual([100.75]);
    expect(replay).toMatchObject({ time: 0.75, duration: 2, ended: false });
  });

  test('a seek cancels a hold and throws nothing', () => {
    const { interaction, releases } = createScene();
    const replay = createReplay(twoThrows());
    for (const now of [0, 0.3]) replay.poll(now, interaction.update);
    expect(interaction.player.right.held).toBeDefined();
    replay.seek(1.9);
    playOut(replay, interaction.update);
    expect(releases()).toMatchObject([{ kind: 'cancel', velocity: [0, 0, 0] }]);
  });

  test('a seek restores the settings of that moment', () => {
    const { interaction } = createScene();
    const frames = ticks.map((frame, i) => (i === 4 ? { ...frame, configure: { boost: 2 } } : frame));
    const replay = createReplay(frames, { configure: interaction.configure });
    const boosts = [1.5, 0.5].map((time) => {
      replay.seek(time);
      replay.poll(0, interaction.update);
      return interaction.settings.boost;
    });
    expect(boosts).toEqual([2, 1]);
  });

  test('name the remedy for a wrong argument', () => {
    expect(() => createReplay({ frames: ticks } as never)).toThrow('needs a list of frames');
    expect(() => Object.assign(createReplay(ticks), { speed: -1 })).toThrow('Use seek to go back');
  });
});
