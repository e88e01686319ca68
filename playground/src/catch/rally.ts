import type { Player, Vec3 } from 'handfeel';
import { type Object3D, Vector3 } from 'three';
import type { Effects } from '../stage/effects.js';
import type { Stage } from '../stage/scene.js';
import { chime } from '../stage/sound.js';
import type { Connection } from './connection.js';
import type { Participant, Party } from './party.js';
import type { Toy } from './toys.js';

/** A throw is over once it is this many metres from the ground, or moves at less than this many m/s on a table. */
const GROUND = 0.2;
const RESTING = { speed: 0.1, height: 0.85 };
const CHEER_EVERY = 5;

const velocity: Vec3 = [0, 0, 0];
const point = new Vector3();

/** The count of catches in a row, which the whole room shares. */
export interface Rally {
  readonly count: number;
  readonly best: number;
  /** Whether this player has made a catch yet. */
  readonly hasCaught: boolean;
  /** The toys that have been thrown and have not come down, each with its thrower. */
  readonly passes: ReadonlyMap<Toy, Player>;
  /** Starts again from nothing, for everyone. */
  reset(): void;
}

/** Any client can set any value. */
const asCount = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

/** Only the page of the player who is thrown to knows in time whether it was caught, so that page keeps the count. */
export function createRally(stage: Stage, connection: Connection, party: Party, toys: Toy[], effects: Effects): Rally {
  const { hands } = stage;
  const passes = new Map<Toy, Player>();
  const rally = { count: 0, best: 0, hasCaught: false, passes, reset: () => share(0) };
  const toyOf = (object: Object3D): Toy | undefined => toys.find(({ mesh }) => mesh === object);
  const playsHere = (player: Player | undefined): boolean => player === hands.player || player === party.robot;

  function show(count: number): void {
    const rose = count === rally.count + 1;
    const ended = count === 0 && rally.count > 1;
    rally.count = count;
    rally.best = Math.max(rally.best, count);
    const middle = point.set(0, 1.7, 0);
    if (ended) effects.play(chime(330, 247), middle);
    else if (rose && count % CHEER_EVERY === 0) effects.cheer(`${count} in a row!`, middle, chime(523, 659, 784, 1047));
    else if (rose) effects.play(chime(523 * 2 ** ((count % CHEER_EVERY) / 6)), middle);
  }

  function share(count: number): void {
    const { room } = connection;
    if (count > rally.best) room?.set('best', count);
    show(count);
    room?.set('rally', count);
  }

  function nearestCatcher({ mesh }: Toy, thrower: Player): Participant | undefined {
    const distanceOf = (each: Participant): number => party.catchPointOf(each, point).distanceTo(mesh.position);
    const catchers = party.everyone.filter(({ player, member }) => player !== thrower && !member?.away);
    return catchers.sort((a, b) => distanceOf(a) - distanceOf(b))[0];
  }

  function judge(thrower: Player, toy: Toy): void {
    const height = toy.mesh.position.y;
    const lies = height < RESTING.height && Math.hypot(...toy.grabbable.getVelocity(velocity)) < RESTING.speed;
    if (height > GROUND && !lies) return;
    passes.delete(toy);
    if (rally.count > 0 && playsHere(nearestCatcher(toy, thrower)?.player ?? thrower)) share(0);
  }

  hands.on('release', ({ kind, object, player }) => {
    const toy = toyOf(object);
    if (toy && kind === 'throw') passes.set(toy, player);
  });
  hands.on('grab', ({ object, player }) => {
    const toy = toyOf(object);
    const thrower = toy && passes.get(toy);
    if (!toy || !thrower) return;
    passes.delete(toy);
    if (player === thrower || !playsHere(player)) return;
    rally.hasCaught ||= player === hands.player;
    share(rally.count + 1);
  });
  connection.on('change', ({ key, value }) => {
    if (key === 'rally') show(asCount(value));
    if (key === 'best') rally.best = asCount(value);
  });
  connection.on('status', ({ status }) => {
    if (status === 'connecting') rally.count = rally.best = 0;
  });
  stage.onFrame(() => passes.forEach(judge));
  return rally;
}
