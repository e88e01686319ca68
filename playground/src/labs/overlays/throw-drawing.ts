import { type Release, reestimate, type Settings, settingDefinitions, type Vec3 } from 'handfeel';
import { Vector3 } from 'three';
import { type Arc, flightTime, landingOf, pointOn } from '../../common/ballistics.js';
import type { Stage } from '../../stage/scene.js';
import type { LegendControl } from '../controls.js';
import { createRods } from './rods.js';

type Estimator = Settings['estimator'];

const MEASURED = '#ff2a2a';
const USED = '#ffe000';
const GHOSTS = ['#ffffff', '#ff8ad8', '#3d9bff', '#19e0d0', '#b388ff', '#ff9a3d'];
const ESTIMATORS = 'choices' in settingDefinitions.estimator ? settingDefinitions.estimator.choices : [];
/** An arrow is as long as the way gone in this many seconds. */
const ARROW_SECONDS = 0.05;
const DASHES = 36;
/** A line's radius for each metre from the eye, so that far ones can still be seen. */
const THICKNESS = 0.0014;

export interface ThrowDrawing {
  legend: LegendControl;
  /** Once in every drawn frame. A release is only worked through once it is shown. */
  update(shown: boolean): void;
  clear(): void;
}

/** The player's last release: measured velocities, the one used, and the other estimators' arcs. */
export function createThrowDrawing({ hands, world, scene, camera }: Stage): ThrowDrawing {
  const rods = createRods();
  const eye = new Vector3();
  let waiting: { release: Release; used: Estimator; gravity: number } | undefined;
  let entries: ReturnType<LegendControl['get']> = [];
  rods.mesh.name = 'Labs throw';
  scene.add(rods.mesh);

  const radiusAt = (point: Vector3) => THICKNESS * Math.max(point.distanceTo(eye), 0.6);

  function drawArrow(position: Vec3, velocity: Vec3, color: string, weight: number): void {
    const tail = new Vector3(...position);
    const tip = tail.clone().addScaledVector(new Vector3(...velocity), ARROW_SECONDS);
    const radius = weight * radiusAt(tail);
    rods.add(tail, tip, radius, color);
    const neck = new Vector3().subVectors(tail, tip).setLength(5 * radius);
    rods.add(neck.add(tip), tip, 2.2 * radius, color);
  }

  function drawArc(arc: Arc, color: string, filled: number): void {
    const dash = flightTime(arc) / DASHES;
    for (let i = 0; i < DASHES; i++) {
      const from = pointOn(arc, i * dash);
      rods.add(from, pointOn(arc, (i + filled) * dash), (filled === 1 ? 1.4 : 0.9) * radiusAt(from), color);
    }
    const landing = landingOf(arc);
    rods.add(landing, landing.clone().setY(landing.y + 0.07), 0.03 + 4 * radiusAt(landing), color);
  }

  function draw({ release, used, gravity }: NonNullable<typeof waiting>): void {
    const { position } = release;
    function fly(name: string, velocity: Vec3, color: string, filled: number) {
      const arc = { position, velocity, gravity };
      const { x, z } = landingOf(arc);
      const distance = Math.hypot(x - position[0], z - position[2]);
      drawArc(arc, color, filled);
      return { color, text: `${name}: ${Math.hypot(...velocity).toFixed(1)} m/s, ${distance.toFixed(1)} m` };
    }
    camera.getWorldPosition(eye);
    rods.clear();
    for (const sample of release.trace.samples) drawArrow(sample.position, sample.velocity, MEASURED, 1);
    drawArrow(position, release.velocity, USED, 2.8);
    entries = [
      { color: MEASURED, text: 'measured, frame by frame' },
      fly(`used (${typeof used === 'string' ? used : 'custom'})`, release.velocity, USED, 1),
      ...ESTIMATORS.flatMap((name, index) => {
        if (name === used) return [];
        const { velocity } = reestimate(release, { estimator: name as Estimator });
        return fly(name, velocity, GHOSTS[index % GHOSTS.length], 0.55);
      }),
    ];
  }

  hands.on('release', (release) => {
    if (release.player !== hands.player || (release.kind !== 'throw' && release.kind !== 'drop')) return;
    const { estimator } = (hands.grabbableOf(release.object) ?? hands).settings;
    waiting = { release, used: estimator, gravity: -world.gravity.y };
  });

  return {
    legend: { type: 'legend', label: 'Last throw', get: () => entries, visible: () => rods.mesh.visible },
    update(shown) {
      if (shown && waiting) {
        draw(waiting);
        waiting = undefined;
      }
      rods.mesh.visible = shown && entries.length > 0;
    },
    clear() {
      waiting = undefined;
      entries = [];
    },
  };
}
