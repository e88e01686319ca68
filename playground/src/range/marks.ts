import {
  IcosahedronGeometry,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  Spherical,
  Vector3,
} from 'three';
import { distanceFromEye, faceViewer } from '../stage/facing.js';
import { createLabel, type Label } from '../stage/label.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import type { Flight, FlightListener } from './flight.js';

const COLORS = [palette.coral, palette.plum, '#e07f0a', palette.teal, '#e8569b'];
const DOTS = 240;

/** A landed throw in words: how far it went, and how it left the hand. */
export function describeFlight({ release, to }: Flight): [distance: string, launch: string] {
  const [x, y, z] = release.velocity;
  const distance = Math.hypot(to.x - release.position[0], to.z - release.position[2]);
  const elevation = Math.round(MathUtils.radToDeg(Math.atan2(y, Math.hypot(x, z))));
  const turns = Math.hypot(...release.angularVelocity) / (2 * Math.PI);
  const spin = turns < 0.05 ? '' : `, ${turns.toFixed(1)} turns/s`;
  return [`${distance.toFixed(2)} m`, `${Math.hypot(x, y, z).toFixed(1)} m/s at ${elevation}°${spin}`];
}

/** One throw's dotted trail, ring and figures. */
function createMark(stage: Stage, color: string) {
  const material = new MeshBasicMaterial({ color, transparent: true });
  const trail = new InstancedMesh(new IcosahedronGeometry(1, 1), material, DOTS);
  const ring = new Mesh(new RingGeometry(0.08, 0.15, 20).rotateX(-Math.PI / 2), material);
  const label = createLabel('', { size: 0.04, heading: true, color: 'white', background: color });
  label.material.depthTest = false;
  trail.name = 'trail';
  ring.name = 'landing mark';
  trail.frustumCulled = false;
  stage.scene.add(trail, ring, label);
  const [dot, matrix] = [new Vector3(), new Matrix4()];

  function write(text: string, scale: number): void {
    const distance = Math.max(distanceFromEye(stage, ring.position), 1);
    label.setText(text);
    label.scale.setScalar(distance * scale);
    label.position.copy(ring.position).y += 0.08 + 0.055 * distance * scale;
    faceViewer(stage, label);
  }

  return {
    label,
    flight: undefined as Flight | undefined,
    show(flight?: Flight): void {
      this.flight = flight;
      if (flight) dot.copy(flight.from);
      trail.count = 0;
      trail.visible = Boolean(flight);
      ring.visible = label.visible = false;
      material.opacity = 1;
    },
    extend({ to }: Flight): void {
      while (trail.count < DOTS) {
        // Far dots are larger, so that they can still be seen.
        const radius = 0.005 + 0.003 * distanceFromEye(stage, dot);
        const gap = dot.distanceTo(to);
        if (gap < 6 * radius) break;
        dot.lerp(to, (6 * radius) / gap);
        trail.setMatrixAt(trail.count++, matrix.makeScale(radius, radius, radius).setPosition(dot));
        trail.instanceMatrix.needsUpdate = true;
      }
    },
    land(flight: Flight): void {
      ring.position.copy(flight.to).y += 0.035 - flight.radius;
      ring.visible = label.visible = true;
      write(describeFlight(flight).join('\n'), 1);
    },
    /** Steps back, so that a newer throw stands out. */
    fade(): void {
      material.opacity *= 0.65;
      if (this.flight && label.visible) write(describeFlight(this.flight)[0], 0.6);
    },
  };
}

/** Whether two labels, which face the eye, overlap as it sees them. */
function overlap(a: Label, b: Label, eye: Vector3): boolean {
  const [first, second] = [a, b].map(({ position, scale, geometry: { parameters } }) => {
    const { radius, phi, theta } = new Spherical().setFromVector3(eye.clone().sub(position));
    const perMetre = scale.x / radius;
    return { phi, theta, width: parameters.width * perMetre, height: parameters.height * perMetre };
  });
  return (
    2 * Math.abs(first.theta - second.theta) < first.width + second.width &&
    2 * Math.abs(first.phi - second.phi) < first.height + second.height
  );
}

/** Draws the last few throws. */
export function createMarks(stage: Stage): FlightListener & { clear(): void } {
  const marks = COLORS.map((color) => createMark(stage, color));
  const markOf = (flight: Flight) => marks.find((mark) => mark.flight === flight);
  let thrown = 0;
  function clear(): void {
    for (const mark of marks) mark.show();
    thrown = 0;
  }
  clear();
  return {
    clear,
    start(flight) {
      for (const mark of marks) mark.fade();
      marks[thrown++ % marks.length].show(flight);
    },
    move: (flight) => markOf(flight)?.extend(flight),
    land(flight) {
      const landed = markOf(flight);
      if (!landed) return;
      landed.land(flight);
      const eye = stage.camera.getWorldPosition(new Vector3());
      for (const { label } of marks) {
        // As the player moves, labels that were apart may come to overlap.
        label.renderOrder = label === landed.label ? 5 : 4;
        if (label !== landed.label && overlap(label, landed.label, eye)) label.visible = false;
      }
    },
  };
}
