import type { HandInput, InputFrame, InputSource, Side, Vec3 } from 'handfeel';
import { createReplay } from 'handfeel/recording';
import { createSimulatedPlayer } from 'handfeel/testing';
import { HEAD, RAISED, spotOf } from './puppet.js';

/** The hand moved to its spot in the studio, so that its fingers stay in view wherever it went. */
function pin(hand: HandInput | undefined, side: Side): HandInput | undefined {
  if (!hand?.position) return undefined;
  const spot = spotOf(side);
  const move = (point: number[]) => point.map((value, i) => value + spot[i % 3] - hand.position[i % 3]);
  const elbow = hand.elbow?.position && { ...hand.elbow, position: move(hand.elbow.position) as Vec3 };
  return { ...hand, position: spot, joints: hand.joints && move(hand.joints), elbow, ray: undefined };
}

/** Plays frames over and over, with the hands held in place. */
export function loopInPlace(frames: InputFrame[]): InputSource {
  const replay = createReplay(frames);
  return {
    poll(time, feed) {
      if (replay.ended) replay.seek(0);
      replay.poll(time, (frame) =>
        feed({
          time: frame.time,
          paused: frame.paused,
          head: HEAD,
          left: pin(frame.left, 'left'),
          right: pin(frame.right, 'right'),
        }),
      );
    },
  };
}

/** What plays until a file is chosen: simulated bare hands that close and open in turn. */
export function simulatedRecording(): InputFrame[] {
  const player = createSimulatedPlayer({ source: 'hand' });
  for (const hand of [player.left, player.right]) hand.turnTo([Math.sin(RAISED / 2), 0, 0, Math.cos(RAISED / 2)]);
  player.run(0.4, () => {});
  player.right.wait(0.4).close().wait(0.8).open();
  player.left.wait(1.6).close().wait(0.8).open();
  const frames: InputFrame[] = [];
  player.run(3.2, (frame) => frames.push(structuredClone(frame)));
  return frames;
}
