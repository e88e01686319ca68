export { FormatError } from '../parsing/format.js';
export type { RecordingSource } from './bytes.js';
export { type ReadOptions, type Recording, readRecording, streamRecording } from './read.js';
export type { RecordedFrame } from './reading.js';
export { createRecorder, type Recorder, type RecorderOptions } from './recorder.js';
export { createReplay, type Replay, type ReplayOptions } from './replay.js';
