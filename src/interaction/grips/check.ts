import { refuse } from '../../errors/refuse.js';
import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import type { Warn } from '../../errors/warn.js';
import { FINGER_NAMES } from '../../hand/joints.js';
import { checkPose, checkVec3 } from '../../math/checks.js';
import { IDENTITY } from '../../math/pose.js';
import { isRecord } from '../../parsing/record.js';
import type { GripPoint } from '../handles.js';

const GRIP_FIELDS = ['name', 'position', 'orientation', 'end', 'aims', 'hand', 'fingers'];

function checkGripPoint(point: GripPoint, warn: Warn): GripPoint {
  const { position, orientation } = checkPose(
    { position: point?.position, orientation: point?.orientation ?? IDENTITY.orientation },
    'a grip point',
  );
  if (![undefined, 'left', 'right'].includes(point.hand)) refuse(`a grip point's hand must be "left" or "right"`);
  if (![undefined, true, false].includes(point.aims)) refuse("a grip point's `aims` must be true or false");
  warnOfUnknownOptions(warn, point, { owner: 'a grip point', names: GRIP_FIELDS });
  if (isRecord(point.fingers)) {
    warnOfUnknownOptions(warn, point.fingers, { owner: "a grip point's `fingers`", names: FINGER_NAMES });
  }
  const checked = { ...point, position, orientation: point.orientation ? orientation : undefined };
  if (point.end !== undefined) checked.end = checkVec3(point.end, "a grip point's end");
  return checked;
}

/** A checked copy. */
export function checkGripPoints(points: readonly GripPoint[], warn: Warn): GripPoint[] {
  if (!Array.isArray(points)) refuse('gripPoints must be a list, as in [{ position }]');
  return points.map((point) => checkGripPoint(point, warn));
}
