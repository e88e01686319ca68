export type Gesture = 'open' | 'fist' | 'point' | 'thumbs-up' | 'finger-gun' | 'pinch' | 'none';

export type FingerName = 'thumb' | 'index' | 'middle' | 'ring' | 'little';

/** An authored pose: a curl from 0 to 1 for a whole finger, or for each of its bones from the knuckle out. */
export type FingerPose = Partial<Record<FingerName, number | [number, number, number]>>;
