import type { ReleaseEvent, Settings } from 'handfeel';
import { MathUtils, Mesh, MeshBasicMaterial, type Object3D, RingGeometry, Vector3 } from 'three';
import { faceViewer } from '../stage/facing.js';
import { palette } from '../stage/palette.js';
import { type Court, GRAVITY } from './court.js';
import type { Toy } from './toys.js';

/** A pointer reaches any distance, so it is kept to this many metres from the player's seat. */
const REACH = 2.7;
/** Seconds in the air, after the gentlest and the hardest flick. */
const FLIGHT = { ball: [1.2, 1], disc: [1.05, 0.9] };
const FLICK_SPEEDS = [2, 9];
/** A flick that leans moves the throw sideways, by no more than an arm covers. In metres. */
const WIDEST = 0.3;
/** In radians a second. */
const DISC_SPIN = 25;
/** A tap catches and keeps hold, and a press passes over whatever is in another's hand. */
const ON_SCREEN: Partial<Settings> = { holdMode: 'toggle', twoHands: 'refuse' };
const WITH_HANDS: Partial<Settings> = { holdMode: undefined, twoHands: undefined };

const heading = (way: Vector3): number => Math.atan2(way.x, -way.z);

/** A screen shows no depth, so a flick is taken as a lob to the partner that it points nearest to. */
function lob({ stage, party }: Court, release: ReleaseEvent<Object3D>, toy: Toy): void {
  const unturn = stage.rig.quaternion.clone().invert();
  const from = new Vector3(...release.position);
  const flick = new Vector3(...release.velocity).applyQuaternion(unturn);
  const [aim] = party
    .partnersOf(party.me)
    .map((partner) => {
      const way = party.catchPointOf(partner).sub(from).applyQuaternion(unturn);
      return { way, lean: heading(flick) - heading(way) };
    })
    .sort((a, b) => Math.abs(a.lean) - Math.abs(b.lean));
  if (!aim) return;
  const [slow, fast] = FLIGHT[toy.kind];
  const seconds = MathUtils.lerp(slow, fast, MathUtils.smoothstep(flick.length(), FLICK_SPEEDS[0], FLICK_SPEEDS[1]));
  aim.way.x += MathUtils.clamp(aim.lean, -WIDEST, WIDEST);
  release.velocity = aim.way.applyQuaternion(stage.rig.quaternion).divideScalar(seconds).toArray();
  release.velocity[1] += (GRAVITY * seconds) / 2;
  if (toy.kind !== 'disc') return;
  release.angularVelocity = new Vector3(0, DISC_SPIN, 0).applyQuaternion(toy.mesh.quaternion).toArray();
}

/** Lets a mouse or a finger catch with a tap and throw with a flick. A ring marks what can be caught now. */
export function addScreenPlay(court: Court): void {
  const { stage, party, rally, toys } = court;
  const { hands, rig } = stage;
  const isInReach = ({ position }: Object3D): boolean =>
    Math.hypot(position.x - rig.position.x, position.z - rig.position.z) < REACH;
  const isPointer = ({ player, hand }: Pick<ReleaseEvent, 'player' | 'hand'>): boolean =>
    player === hands.player && player[hand].source === 'pointer';

  hands.on('beforegrab', (event) => {
    if (isPointer(event) && !isInReach(event.object)) event.veto();
  });
  hands.on('beforerelease', (release) => {
    const toy = toys.find(({ mesh }) => mesh === release.object);
    if (toy && release.kind === 'throw' && isPointer(release)) lob(court, release, toy);
  });

  const shape = new RingGeometry(0.17, 0.2, 32);
  const material = new MeshBasicMaterial({ color: palette.coral, depthTest: false, transparent: true });
  const rings = toys.map((toy) => ({ toy, ring: new Mesh(shape, material) }));
  for (const { toy, ring } of rings) stage.scene.add(Object.assign(ring, { name: `Ring of ${toy.mesh.name}` }));
  let wasOnScreen: boolean | undefined;

  stage.onDraw(() => {
    const { onScreen } = party;
    for (const { toy, ring } of rings) {
      if (onScreen !== wasOnScreen) toy.grabbable.configure(onScreen ? ON_SCREEN : WITH_HANDS);
      const thrower = rally.passes.get(toy);
      ring.visible = onScreen && thrower !== undefined && thrower !== hands.player && isInReach(toy.mesh);
      ring.position.copy(toy.mesh.position);
      if (ring.visible) faceViewer(stage, ring);
    }
    wasOnScreen = onScreen;
  });
}
