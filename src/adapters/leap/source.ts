import { refuse } from '../../errors/refuse.js';
import { createEmitter } from '../../events/emitter.js';
import type { InputFrame, InputSource, Rig } from '../../input/frame.js';
import { checkPose } from '../../math/checks.js';
import { blendPoses, composePoses, createPose, type Pose } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { isPose } from '../../math/valid.js';
import { causeOf } from '../../parsing/format.js';
import { createConnection, type LeapSocketClass, type LeapStatus } from './connection.js';
import { toHandInput } from './hand.js';
import { type LeapFrame, readMessage } from './message.js';
import { createTimeline } from './timeline.js';

export interface LeapOptions {
  /** Default `ws://127.0.0.1:6437/v6.json`. */
  url?: string;
  /** `desk`: the sensor lies facing up. `head`: it is on the front of a headset. Default `desk`. */
  mount?: 'desk' | 'head';
  /** Where the sensor is: on a desk in tracking space, on a headset in the head's frame. Its +Y is where it looks. */
  pose?: Pose;
  /** A subprotocol to ask for. Some builds of the bridge are said to need `v6.json`. */
  protocol?: string;
  /** Default: the global one. In Node 20, pass the `ws` package. */
  WebSocket?: LeapSocketClass;
}

export interface LeapEvents {
  /** While `waiting`, `retryIn` is the seconds until the next try. */
  status: { status: LeapStatus; retryIn?: number };
  /** A message was skipped, or the socket was not allowed. With no listener, the first goes to the console. */
  error: { error: unknown };
}

/** A Leap Motion or Ultraleap sensor as bare hands. */
export interface LeapSource extends InputSource {
  readonly status: LeapStatus;
  /** In tracking space. With a head mount, keep it up to date. Default: 1.6 m up, facing -Z. */
  head: Pose;
  rig: Rig | undefined;
  /** Opens the socket, and reopens it whenever it closes. Nothing is opened before this. */
  connect(): void;
  disconnect(): void;
  /** Returns a function that unsubscribes. */
  on<Name extends keyof LeapEvents>(name: Name, listener: (event: LeapEvents[Name]) => void): () => void;
}

const MOUNTS: Record<string, Pose> = {
  desk: { position: [0, 1.1, -0.35], orientation: [0, 0, 0, 1] },
  // It looks forward, with its X to the wearer's left and its Z down.
  head: { position: [0, 0, -0.08], orientation: [0, Math.SQRT1_2, -Math.SQRT1_2, 0] },
};

/** Hands from the v6 WebSocket of the old Leap Motion service, or of Ultraleap's bridge. */
export function createLeapSource(options: LeapOptions = {}): LeapSource {
  const { url = 'ws://127.0.0.1:6437/v6.json', mount = 'desk', pose = MOUNTS[mount], protocol, WebSocket } = options;
  if (!/^wss?:\/\/./.test(url))
    refuse(`createLeapSource needs \`url\` such as ws://127.0.0.1:6437/v6.json, not "${url}"`);
  if (mount !== 'desk' && mount !== 'head') refuse(`createLeapSource needs \`mount\` as desk or head, not "${mount}"`);
  const mounted = checkPose(pose, '`pose`');
  const events = createEmitter<LeapEvents>(['status', 'error']);
  const timeline = createTimeline();
  let warned = false;
  let last: { time: number; head: Pose } | undefined;

  function report(cause: string): void {
    const error = new Error(`handfeel: ${cause}`);
    if (events.has('error')) events.emit('error', { error });
    else if (!warned) console.warn(`${error.message} Listen for "error" to hear of more.`);
    warned = true;
  }

  function onMessage(data: unknown): boolean {
    try {
      const frame = readMessage(data);
      if (frame) timeline.add(frame);
      return true;
    } catch (error) {
      report(`skipped a message from ${url}: ${causeOf(error)}.`);
      return false;
    }
  }

  function toInputFrame({ time, hands }: LeapFrame, head: Pose): InputFrame {
    const sensor = mount === 'head' ? composePoses(createPose(), head, mounted) : mounted;
    const frame: InputFrame = { time, head };
    if (source.rig) frame.rig = source.rig;
    // The sensor can see two hands of one side, such as a bystander's.
    for (const hand of hands.toSorted((a, b) => b.confidence - a.confidence)) {
      const input = frame[hand.type] ?? toHandInput(hand, sensor);
      if (input) frame[hand.type] = input;
    }
    return frame;
  }

  const source: Omit<LeapSource, 'status'> & { status: LeapStatus } = {
    status: 'disconnected',
    head: { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] },
    rig: undefined,
    on: events.on,
    ...createConnection({
      url,
      protocol,
      WebSocket,
      // The bridge compares the exact text in a 32-byte buffer: one key a message, and no spaces.
      greeting: ['{"background":true}', '{"focused":true}', `{"optimizeHMD":${mount === 'head'}}`],
      onMessage,
      onError: report,
      onStatus(status, retryIn) {
        source.status = status;
        events.emit('status', retryIn === undefined ? { status } : { status, retryIn });
      },
    }),
    poll(time, feed) {
      if (!Number.isFinite(time)) return;
      const head = isPose(source.head) ? checkPose(source.head, 'head') : (last?.head ?? createPose());
      const before = last ?? { time, head };
      last = { time, head };
      // The sensor outpaces the display, so each of its frames gets the head as it was at its own time.
      for (const frame of timeline.take(time)) {
        const share = time > before.time ? clamp((frame.time - before.time) / (time - before.time), 0, 1) : 1;
        feed(toInputFrame(frame, blendPoses(createPose(), before.head, head, share)));
      }
    },
  };
  return source;
}
