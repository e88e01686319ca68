import { BackSide, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { liftFor } from '../stage/seating.js';
import { STATIONS, type Station } from './layout.js';

const FADE_SECONDS = 0.2;
/** A head that stays this many metres higher or lower for this long has stood up or sat down. */
const POSTURE = { change: 0.3, seconds: 3 };

/** Carries the player from station to station, behind a blink. */
export interface Travel {
  readonly station: Station;
  /** Sets off after `delay` seconds, if the player is neither there nor on the way. */
  goTo(station: Station, delay: number): void;
  /** Puts the player there now, wherever they have walked or climbed to. */
  jumpTo(station: Station): void;
}

export function createTravel(stage: Stage, onArrive: () => void): Travel {
  const { camera, rig, renderer, hands } = stage;
  const material = new MeshBasicMaterial({ color: palette.ink, side: BackSide, transparent: true, depthTest: false });
  const eyelid = new Mesh(new SphereGeometry(0.3, 8, 6), material);
  eyelid.renderOrder = 999;
  camera.add(eyelid);
  let journey: { to: Station; left: number } | undefined;
  /** The head's height on arrival, and for how long it has been far from that. */
  const posture = { height: 0, seconds: 0 };
  let placedInHeadset = false;

  /** The rig's height at the foot of the ladder. */
  let ladderFoot = 0;
  /** How far it has risen since. That outlasts a pause, and a change of posture. */
  let climbed = 0;

  function arrive(station: Station): void {
    const { x, y, z } = camera.position;
    placedInHeadset = renderer.xr.isPresenting;
    rig.position.fromArray(STATIONS[station]);
    if (placedInHeadset) rig.position.add({ x: -x, y: liftFor(y), z: -z });
    if (station === 'ladder') {
      ladderFoot = rig.position.y;
      rig.position.y += climbed;
    }
    rig.updateMatrixWorld();
    Object.assign(posture, { height: y, seconds: 0 });
    travel.station = station;
    journey = undefined;
    material.opacity = 1;
    onArrive();
  }

  function watchPosture(seconds: number): void {
    const busy = hands.player.left.held ?? hands.player.right.held;
    const changed = Math.abs(camera.position.y - posture.height) > POSTURE.change;
    posture.seconds = placedInHeadset && changed && !busy ? posture.seconds + seconds : 0;
    if (posture.seconds > POSTURE.seconds) journey ??= { to: travel.station, left: FADE_SECONDS };
  }

  stage.onFrame((seconds) => {
    // The camera has the head's pose only once a session has drawn a frame.
    if (placedInHeadset !== renderer.xr.isPresenting) journey ??= { to: travel.station, left: FADE_SECONDS };
    watchPosture(seconds);
    if (travel.station === 'ladder') climbed = rig.position.y - ladderFoot;
    if (journey) journey.left -= seconds;
    const closing = journey ? 1 - journey.left / FADE_SECONDS : 0;
    material.opacity = Math.max(material.opacity - seconds / FADE_SECONDS, closing, 0);
    if (journey && journey.left <= 0) arrive(journey.to);
    eyelid.visible = material.opacity > 0;
  });

  const travel = {
    station: 'hall' as Station,
    jumpTo(station: Station): void {
      climbed = 0;
      arrive(station);
    },
    goTo(to: Station, delay: number): void {
      if (to !== (journey?.to ?? travel.station)) journey = { to, left: delay + FADE_SECONDS };
    },
  };
  return travel;
}
