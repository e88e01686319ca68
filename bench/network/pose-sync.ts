import { vec3 } from 'gl-matrix';
import { blendPoses, createPose, type InputFrame, type Pose, type Vec3 } from 'handfeel';
import { type LinkOptions, simulateLink, type Transport, type TransportListener } from 'handfeel/network';
import type { Client } from '../../test/network/party.js';

// The baseline, as most apps do it. Whoever last grabbed an object, or else the first player, sends its pose 20 times a
// second as 32-bit floats, and the others draw it between two poses, 100 ms behind.

const TICK_SECONDS = 0.05;
const BUFFER_SECONDS = 0.1;
const OBJECT_NUMBERS = 9;

interface Stream {
  /** Each grab raises it, and the highest wins. */
  version: number;
  owned: boolean;
  samples: { time: number; pose: Pose }[];
}

/** A server that only passes packets on. */
export function createRelay(): Transport {
  const listeners = new Set<TransportListener>();
  return {
    connect(listener) {
      listeners.add(listener);
      return {
        send(bytes) {
          for (const other of listeners) if (other !== listener) other.message(bytes);
        },
        close: () => void listeners.delete(listener),
      };
    },
  };
}

const numbersOf = (pose: Pose | undefined): number[] => (pose ? [...pose.position, ...pose.orientation] : []);

/** `now` is a clock that all clients share, which spares the baseline the work of matching clocks. */
export function syncPoses(client: Client, relay: Transport, options: LinkOptions, host: boolean, now: () => number) {
  const objects = [...client.things.values()];
  const streams: Stream[] = objects.map(() => ({ version: 0, owned: host, samples: [] }));
  const link = simulateLink(relay, options);
  let quickest = Infinity;
  let nextTick = 0;

  function receive(bytes: Uint8Array): void {
    const [time, count, ...numbers] = new Float32Array(bytes.buffer);
    quickest = Math.min(quickest, now() - time);
    for (let i = 0; i < count; i++) {
      const [index, version, x, y, z, qx, qy, qz, qw] = numbers.slice(i * OBJECT_NUMBERS);
      const stream = streams[index];
      if (version > stream.version) Object.assign(stream, { version, owned: false, samples: [] });
      if (version < stream.version || stream.owned) continue;
      stream.samples.push({ time, pose: { position: [x, y, z], orientation: [qx, qy, qz, qw] } });
    }
  }

  const connection = link.connect({ open() {}, drop() {}, close() {}, message: receive });

  function send({ head, left, right }: InputFrame): void {
    const owned = streams.flatMap(({ owned: mine, version }, index) =>
      mine ? [index, version, ...numbersOf(objects[index].getPose(createPose()))] : [],
    );
    const hands = [left, right].flatMap((hand) => [...numbersOf(hand), ...(hand?.joints ?? [])]);
    const numbers = [now(), owned.length / OBJECT_NUMBERS, ...owned, ...numbersOf(head), ...hands];
    connection.send(new Uint8Array(Float32Array.from(numbers).buffer));
  }

  function show({ owned, samples }: Stream, index: number): void {
    const time = now() - quickest - BUFFER_SECONDS;
    while (samples.length > 2 && samples[1].time <= time) samples.shift();
    if (owned || samples.length === 0) return;
    const [from, to = from] = samples;
    const share = (time - from.time) / (to.time - from.time);
    const velocity = vec3.subtract([0, 0, 0], to.pose.position, from.pose.position) as Vec3;
    objects[index].setPose(blendPoses(createPose(), from.pose, to.pose, Math.min(1, Math.max(0, share || 0))));
    if (share >= 0 && share <= 1)
      objects[index].setVelocity(vec3.scale(velocity, velocity, 1 / (to.time - from.time)) as Vec3);
  }

  function take(index: number): void {
    Object.assign(streams[index], { version: streams[index].version + 1, owned: true });
  }

  client.interaction.on('grab', ({ object }) => take(objects.indexOf(object)));
  client.interaction.on('frame', (frame) => {
    link.update(now());
    if (now() >= nextTick) {
      nextTick = Math.max(nextTick + TICK_SECONDS, now());
      send(frame);
    }
    streams.forEach(show);
  });
  return { link, take };
}
