import type { InputFrame, Interaction, ThrowTracker } from 'handfeel';
import { createRecorder, createReplay, readRecording, streamRecording } from 'handfeel/recording';

declare const interaction: Interaction;
declare const tracker: ThrowTracker;
declare const frame: InputFrame;
declare const file: File;
declare const link: HTMLAnchorElement;
declare const seconds: number;

// #region record
const recorder = createRecorder({ settings: interaction.settings });

// In each frame:
recorder.add(frame);
interaction.update(frame);

// At the end:
link.href = URL.createObjectURL(recorder.blob());
link.download = 'session.jsonl';
// #endregion

// #region replay
const { frames, settings } = await readRecording(file);
const replay = createReplay(frames, { settings, configure: interaction.configure });

// In each frame:
replay.poll(seconds, (frame) => {
  interaction.update(frame);
  interaction.stepPhysics();
});
// #endregion

// #region stream
const recording = await streamRecording(file);
for await (const frame of recording.frames) tracker.update(frame);
// #endregion
