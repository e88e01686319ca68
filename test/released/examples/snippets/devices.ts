import { type Grabbable, type Interaction, type Pose, type Rig, registerController } from 'handfeel';
import { createPointerInput } from 'handfeel/pointer';
import { createXRInput, findXRProblem } from 'handfeel/webxr';

declare const interaction: Interaction;
declare const session: XRSession;
declare const referenceSpace: XRReferenceSpace;
declare const rig: Rig;
declare const canvas: HTMLCanvasElement;
declare const notice: HTMLElement;
declare const grabbables: Set<Grabbable>;
declare const camera: Pose;
declare const projection: Float32Array;

// #region register
registerController({
  profiles: ['acme-wand'],
  squeeze: 'button',
  thumbTouch: [2],
  centerOfMass: [0, -0.02, -0.03],
  gripCorrection: { position: [0, 0, 0], orientation: [-0.383, 0, 0, 0.924] },
});
// #endregion

// #region problem
notice.textContent = (await findXRProblem()) ?? 'Ready for VR.';
// #endregion

// #region webxr
const xr = createXRInput();
interaction.on('haptic', ({ player, hand, intensity, duration }) => {
  if (player === interaction.player) xr.pulse(hand, intensity, duration);
});

session.requestAnimationFrame(function onFrame(time, frame) {
  interaction.update(xr.read(time, frame, referenceSpace, rig));
  interaction.stepPhysics();
  session.requestAnimationFrame(onFrame);
});
// #endregion

// #region pointer
const pointer = createPointerInput({ element: canvas, objects: grabbables, getView: () => ({ camera, projection }) });

requestAnimationFrame(function onFrame(time) {
  pointer.poll(time / 1000, interaction.update);
  interaction.stepPhysics();
  requestAnimationFrame(onFrame);
});
// #endregion
