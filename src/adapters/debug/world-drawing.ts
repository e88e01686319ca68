import { vec3 } from 'gl-matrix';
import type { GrabbableRecord } from '../../interaction/grabbable/record.js';
import type { HandRecord } from '../../interaction/hand/record.js';
import type { World } from '../../interaction/world.js';
import { composePoses, createPose, createVec3, fromLocal, IDENTITY, type Pose, type Vec3 } from '../../math/pose.js';
import type { Solid } from '../../shape/shape.js';
import type { Lines } from './lines.js';
import type { DebugOptions } from './options.js';
import { type Edge, outlineOf } from './outline.js';

const COLORS = {
  free: 0x19e0d0,
  hovered: 0xffe000,
  held: 0x34d058,
  untakeable: 0x8a8f98,
  reach: 0xffffff,
  emptySocket: 0xff8ad8,
  fullSocket: 0xb388ff,
};
// In the player's metres: how far from the eye things are drawn, and the sizes of the markers.
const FARTHEST = 6;
const AXIS_LENGTH = 0.05;
const GAUGE_HEIGHT = 0.12;
const POINT_RADIUS = 0.008;

const UNIT_SPHERE = /* @__PURE__ */ outlineOf({ type: 'sphere', radius: 1 });
const outlines = /* @__PURE__ */ new WeakMap<Solid, Edge[]>();
const pose = /* @__PURE__ */ createPose();
const marker = /* @__PURE__ */ createPose();
const from = /* @__PURE__ */ createVec3();
const to = /* @__PURE__ */ createVec3();

function drawEdges(lines: Lines, edges: Edge[], at: Pose, size: number, color: number, weight: number): void {
  const place = (out: Vec3, end: Vec3): Vec3 => fromLocal(out, at, vec3.scale(out, end, size) as Vec3);
  for (const [start, end] of edges) lines.add(place(from, start), place(to, end), color, weight);
}

function colorOf(world: World, grabbable: GrabbableRecord): number {
  if (world.holds.of(grabbable)) return COLORS.held;
  if (!grabbable.takeable) return COLORS.untakeable;
  return [...world.hands].some(({ hover }) => hover.current === grabbable) ? COLORS.hovered : COLORS.free;
}

function drawShape(lines: Lines, world: World, grabbable: GrabbableRecord): void {
  const { solid } = grabbable;
  const edges = outlines.get(solid) ?? outlineOf(solid.shape);
  outlines.set(solid, edges);
  drawEdges(lines, edges, grabbable.handle.getPose(pose), 1, colorOf(world, grabbable), 1);
}

function drawGrips(lines: Lines, grabbable: GrabbableRecord): void {
  grabbable.handle.getPose(pose);
  for (const { position, orientation, end } of grabbable.gripPoints) {
    composePoses(marker, pose, { position, orientation: orientation ?? IDENTITY.orientation });
    if (end) lines.add(marker.position, fromLocal(to, pose, end), COLORS.reach, 2);
    if (orientation) lines.addAxes(marker, AXIS_LENGTH * lines.scale);
    else drawEdges(lines, UNIT_SPHERE, marker, POINT_RADIUS * lines.scale, COLORS.reach, 1);
  }
}

function drawReach(lines: Lines, world: World, { tracking, player, hover }: HandRecord): void {
  const { scale } = player.tracking.rig;
  const radius = (hover.current ?? world).settings.reach * scale;
  const color = hover.current ? COLORS.hovered : COLORS.reach;
  lines.addAxes(tracking.grip, AXIS_LENGTH * scale);
  drawEdges(lines, UNIT_SPHERE, tracking.grip, radius, color, 0.6);
  if (tracking.source !== 'hand') return;
  drawEdges(lines, UNIT_SPHERE, { ...tracking.grip, position: tracking.pinchPoint }, radius, color, 0.6);
}

/** A line from the real hand to the drawn one, and a gauge that fills and turns from green to red. */
function drawStrain(lines: Lines, { handle, tracking, player }: HandRecord, held: GrabbableRecord): void {
  const strain = Math.min(1, held.mover.strain);
  const color =
    (Math.round(255 * Math.min(1, 2 * strain)) << 16) | (Math.round(255 * Math.min(1, 2 - 2 * strain)) << 8);
  const height = GAUGE_HEIGHT * player.tracking.rig.scale;
  const { position } = handle.getPose(pose);
  lines.add(tracking.grip.position, position, color, 2);
  vec3.add(from, position, [0, height, 0]);
  lines.add(from, vec3.add(to, from, [0, height, 0]) as Vec3, COLORS.reach, 1);
  lines.add(from, vec3.add(to, from, [0, strain * height, 0]) as Vec3, color, 6);
}

/** Nearest first, so that it is the far ones that a crowded scene has no room for. */
function findNearGrabbables({ eye, scale }: Lines, world: World): GrabbableRecord[] {
  const near: GrabbableRecord[] = [];
  world.grabbables.findNear(near, eye, FARTHEST * scale, scale, [0, 0, 0]);
  const distanceOf = (grabbable: GrabbableRecord): number => vec3.squaredDistance(grabbable.pose.position, eye);
  return near.sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** Draws the hands, sockets and objects as the interaction sees them now. */
export function drawWorld(lines: Lines, world: World, shown: DebugOptions): void {
  for (const hand of world.hands) {
    const held = world.holds.heldBy(hand);
    if (held && shown.strain) drawStrain(lines, hand, held);
    if (!held && shown.reach && hand.tracking.tracked) drawReach(lines, world, hand);
  }
  for (const socket of shown.sockets ? world.sockets.all : []) {
    const { worldPose, radius } = socket;
    if (vec3.distance(worldPose.position, lines.eye) > FARTHEST * lines.scale + radius) continue;
    const color = world.sockets.heldBy(socket) ? COLORS.fullSocket : COLORS.emptySocket;
    drawEdges(lines, UNIT_SPHERE, worldPose, radius, color, 0.8);
    lines.addAxes(worldPose, AXIS_LENGTH * lines.scale);
  }
  if (!shown.shapes && !shown.grips) return;
  for (const grabbable of findNearGrabbables(lines, world)) {
    if (shown.grips) drawGrips(lines, grabbable);
    if (shown.shapes) drawShape(lines, world, grabbable);
  }
}
