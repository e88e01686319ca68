/** An app adds a member to this for each gesture that it registers, and `Gesture` then includes the name. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be extended from outside
export interface NamedGestures {}

export type Gesture = 'open' | 'fist' | 'point' | 'thumbs-up' | 'finger-gun' | 'pinch' | 'none' | keyof NamedGestures;

export type FingerName = 'thumb' | 'index' | 'middle' | 'ring' | 'little';

/** An authored pose: a curl from 0 to 1 for a whole finger, or for each of its bones from the knuckle out. */
export type FingerPose = Partial<Record<FingerName, number | [number, number, number]>>;
