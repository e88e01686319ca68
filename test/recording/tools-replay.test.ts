import { belt, createInteraction, keyhole, supply } from 'handfeel';
import { hinge } from 'handfeel/behaviors';
import { createReplay } from 'handfeel/recording';
import { expect, test } from 'vitest';
import { at, poseOf, setTable, turn } from '../interaction/table.js';
import { read, record } from './session.js';

/** A supply of rods on the belt and a lock that takes them, with a list of all that happens. */
function createScene() {
  const interaction = createInteraction();
  const rods = [];
  function addRod() {
    const gripPoints = [{ position: [0, 0, 0], end: [0, 0, 0.1] }];
    rods.push(interaction.add({ shape: { type: 'box', halfExtents: [0.01, 0.01, 0.1] }, gripPoints }));
    return rods.at(-1);
  }
  const turning = hinge({ axis: [0, 0, 1], range: [0, 2] });
  const parent = interaction.add({
    shape: { type: 'sphere', radius: 0.02 },
    pose: at([0, 1, -0.6]),
    behavior: turning,
  });
  interaction.addSocket({ parent: belt(interaction.player), pose: at([0.2, 0, 0]), behavior: supply(addRod) });
  interaction.addSocket({ parent, pose: at([0, 0, 0.03]), behavior: keyhole() });
  const history = [];
  for (const name of ['grab', 'release', 'socket', 'unsocket', 'sockethover', 'socketunhover', 'error']) {
    interaction.on(name, ({ object }) => history.push([name, rods.indexOf(object)]));
  }
  function update(frame) {
    interaction.update(frame);
    history.push([turning.value, rods.map(poseOf)]);
  }
  return { update, history, turning, rods };
}

test('a replay slides, draws from the belt and turns a key exactly as the player did', async () => {
  const { frame, right, run, glide } = setTable();
  const frames = [];
  const keep = () => frames.push(structuredClone(frame));
  frame.head = at([0, 1.6, 0]);
  glide(right, [0.2, 0.96, 0.1], 0.5, keep);
  for (const [squeeze, to] of [
    [1, [0.1, 1, -0.3]],
    [0.5, [0.1, 1, -0.25]],
    [1, [0, 1, -0.52]],
  ]) {
    right.squeeze = squeeze;
    glide(right, to, 0.8, keep);
  }
  run(0.5, (time) => {
    right.orientation = turn([0, 0, 1], 120 * time);
    keep();
  });
  const [live, replayed] = [createScene(), createScene()];
  for (const each of frames) live.update(each);
  const replay = createReplay((await read(record(frames))).frames);
  for (let time = 50; !replay.ended; time += 1 / 60) replay.poll(time, replayed.update);
  expect([live.rods.length, live.turning.value]).toEqual([2, expect.closeTo(Math.PI / 3, 1)]);
  expect(replayed.history).toStrictEqual(live.history);
});
