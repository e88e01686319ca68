import type { Side } from 'handfeel';

export const SIDES: readonly Side[] = ['left', 'right'];
