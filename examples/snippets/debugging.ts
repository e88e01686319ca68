import { showDebug } from 'handfeel/debug';
import type { Hands } from 'handfeel/three';

declare const hands: Hands;
declare function say(text: string): void;

// #region show
const debug = showDebug(hands);
// #endregion

// #region configure
debug.configure({ shapes: false, estimators: true });
// #endregion

// #region events
hands.on('miss', ({ object, cause }) => {
  if (cause === 'too-far' && object) say(`Reach a little farther for the ${object.name}.`);
});
hands.on('release', ({ kind, otherObject }) => {
  if (kind === 'break' && otherObject) say(`It caught on the ${otherObject.name}.`);
});
// #endregion
