import type { Vec3 } from '../../index.js';
import {
  type Codec,
  choice,
  flag,
  json,
  list,
  number,
  optional,
  rotation,
  struct,
  text,
  tuple,
  type ValueOf,
  variant,
} from './codec.js';
import { LONGEST_ID, LONGEST_JSON, LONGEST_NAME } from './limits.js';

/** The id that no member has. */
export const NOBODY = 0;

const vector = (largest: number) => tuple(number('Float32', -largest, largest), 3) as Codec<number[]> as Codec<Vec3>;
const position = vector(1e5);
const speed = vector(1e3);
const pose = struct({ position, orientation: rotation });
const scale = number('Float32', 2 ** -10, 2 ** 10);
const share = number('Uint8', 0, 1, 255);
const count = number('Uint32', 0, 2 ** 32 - 1);
/** Seconds on the sender's own clock. */
const time = number('Float64', 0, 1e9);
const id = text(LONGEST_ID);
const name = text(4 * LONGEST_NAME);
const data = optional(json(LONGEST_JSON));

const hand = struct({
  position,
  orientation: rotation,
  bare: flag,
  trigger: share,
  squeeze: share,
  indexTouch: optional(share),
  thumbTouch: optional(share),
  /** In the grip's frame, to 1.6 mm. */
  joints: optional(tuple(number('Int8', -0.2, 0.2, 635), 75)),
});

/** As in an input frame, the head and hands are in tracking space. */
const playerPose = struct({
  time,
  /** Seconds to the server and back. */
  ping: number('Uint8', 0, 2.5, 100),
  rig: struct({ position, orientation: rotation, scale }),
  head: optional(pose),
  left: optional(hand),
  right: optional(hand),
});

const grasp = struct({
  side: choice(['left', 'right']),
  kind: choice(['reach', 'catch', 'distance', 'given']),
  offset: pose,
});

const objectState = struct({
  time,
  /** `kept`: it is something that is not shared keeps it there, such as a player's own holster or a finger on a button. */
  mode: choice(['resting', 'moving', 'held', 'socketed', 'kept']),
  pose,
  velocity: speed,
  angularVelocity: speed,
  /** Those of a mechanism, which then stand for its pose. */
  values: list(number('Float64', -1e6, 1e6), 8),
  socket: optional(id),
  grasps: list(grasp, 2),
  /** How it has just left a hand. */
  release: optional(choice(['throw', 'drop', 'cancel'])),
  /** It was put here, and did not travel. */
  jumped: flag,
});

/** A request to say what becomes of an object. The server answers the latest one with a verdict. */
const claim = struct({
  serial: count,
  /** The claim holds only if the object has no state yet, has no owner, or is in no other player's hand. */
  condition: choice(['new', 'unowned', 'unheld']),
  /** The member from whose hand it is being taken, and who is then asked. */
  holder: count,
});

const refusalCause = choice(['version', 'players', 'objects', 'state', 'size', 'rate', 'malformed', 'remove']);

/** No message names its sender, so no client can pose as another. */
export const clientMessage = variant({
  hello: { name },
  ping: { time },
  pose: { pose: playerPose },
  add: { id, data },
  remove: { id },
  object: { id, state: objectState, claim: optional(claim) },
  /** The sender no longer has the object that it owns. */
  abandon: { id },
  answer: { id, agreed: flag },
  set: { key: id, data },
  send: { data },
});

export const serverMessage = variant({
  refusal: { cause: refusalCause, message: text(1024), id: optional(id) },
  /** The whole state of the room follows, up to `ready`. */
  welcome: { you: count },
  ready: {},
  pong: { time },
  join: { member: count, name },
  leave: { member: count },
  pose: { member: count, pose: playerPose },
  add: { id, data },
  remove: { id },
  /** `member` wrote the state, and so it is on that member's clock. */
  object: { id, member: count, owner: count, state: objectState },
  verdict: { id, serial: count, verdict: choice(['granted', 'contested', 'refused']) },
  /** A member has closed a hand on what this client holds. */
  ask: { id, member: count },
  set: { member: count, key: id, data },
  send: { member: count, data },
});

export type ClientMessage = ValueOf<typeof clientMessage>;
export type ServerMessage = ValueOf<typeof serverMessage>;
export type SharedHand = ValueOf<typeof hand>;
export type PlayerPose = ValueOf<typeof playerPose>;
export type SharedGrasp = ValueOf<typeof grasp>;
export type ObjectState = ValueOf<typeof objectState>;
export type Claim = ValueOf<typeof claim>;
export type ObjectMessage = Extract<ServerMessage, { type: 'object' }>;
export type Verdict = Extract<ServerMessage, { type: 'verdict' }>['verdict'];

/** Whether an object in this state needs an owner to go on telling of it. */
export const needsOwner = ({ mode }: ObjectState): boolean => mode !== 'resting' && mode !== 'socketed';

/** Whether both have it in the same hands or socket, or neither does. Any other change takes a claim. */
export const isSameSituation = (a: ObjectState, b: ObjectState): boolean =>
  a.mode === b.mode &&
  a.socket === b.socket &&
  a.grasps.length === b.grasps.length &&
  a.grasps[0]?.side === b.grasps[0]?.side &&
  a.grasps[1]?.side === b.grasps[1]?.side;
