import { vec3 } from 'gl-matrix';
import { type Character, type Player, toLocal, type Vec3 } from '../../index.js';
import { SILENCE_SECONDS } from '../protocol/limits.js';
import type { PlayerPose } from '../protocol/messages.js';
import type { Member } from '../room-api.js';
import type { Session } from '../session.js';
import { Interpolator } from './interpolate.js';
import { Playhead } from './playhead.js';

// Poses go on arriving while this client's own tab is hidden.
const MOST_POSES = 100;
// Poses that are nearer than this many seconds would give any speed at all.
const SHORTEST_STEP = 0.001;

/** Its hands grab and let go only as the room tells them to. */
export const REMOTE_CHARACTER: Character = { passive: true, close() {}, open() {} };

/** Another member, played back as one of the hands' players. */
export class RemotePlayer {
  readonly member: Member;
  readonly playhead = new Playhead();
  readonly #poses: PlayerPose[] = [];
  readonly #interpolator = new Interpolator();
  #heardAt: number;
  #heardSinceFrame = false;

  constructor(
    id: number,
    name: string,
    readonly player: Player,
    private readonly session: Session,
  ) {
    const poses = this.#poses;
    const isAway = (): boolean => session.time - this.#heardAt > SILENCE_SECONDS;
    this.#heardAt = session.time;
    this.member = {
      id,
      name,
      player,
      local: false,
      get ping() {
        return poses.at(-1)?.ping ?? 0;
      },
      get away() {
        return isAway();
      },
    };
  }

  receive(pose: PlayerPose): void {
    const poses = this.#poses;
    if (pose.time < (poses.at(-1)?.time ?? -Infinity) + SHORTEST_STEP) return;
    if (poses.push(pose) > MOST_POSES) poses.shift();
    this.#heardSinceFrame = true;
    this.playhead.receive(pose.time, this.session.time);
  }

  /** In the player's own metres, by their newest pose, which has yet to be shown. */
  distanceFromHands(point: Vec3): number {
    const pose = this.#poses.at(-1);
    if (!pose) return Infinity;
    const local = toLocal([0, 0, 0], pose.rig, point);
    vec3.scale(local, local, 1 / pose.rig.scale);
    return Math.min(...[pose.left, pose.right].map((hand) => (hand ? vec3.distance(hand.position, local) : Infinity)));
  }

  update(): void {
    const { session, playhead, player } = this;
    const poses = this.#poses;
    // A long frame of this client's is no silence of theirs.
    if (this.#heardSinceFrame) this.#heardAt = session.time;
    this.#heardSinceFrame = false;
    if (poses.length === 0) return;
    playhead.advance(session.time, session.seconds);
    while (poses.length > 2 && poses[2].time <= playhead.time) poses.shift();
    const from = poses[1]?.time <= playhead.time ? 1 : 0;
    const frame = this.#interpolator.read(poses[0], poses[from], poses[from + 1] ?? poses[from], playhead.time);
    frame.time = session.time;
    if (this.member.away) frame.head = frame.left = frame.right = undefined;
    player.update(frame);
  }
}
