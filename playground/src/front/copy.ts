import type { SceneEntry } from '../stage/scenes.js';

export const blurbs: Record<SceneEntry['name'], { text: string; picture: string }> = {
  rescue: {
    text: 'Babies and kittens tumble from a burning house. Catch them, give them a kiss, and throw them to safety.',
    picture: 'A burning house, with firefighters holding a net',
  },
  escape: {
    text: 'An escape room. Pull the lever, crack the safe, turn the key, draw the bow, and climb out over the wall.',
    picture: 'A stone workshop with a keypad, a safe, a locked door and a sleeping cat',
  },
  catch: {
    text: 'Send a friend a link and keep a rally going, with balls and a disc. A headset can play with a phone.',
    picture: 'Two hands playing catch with a robot, on a lawn with flags',
  },
  range: {
    text: 'A table of odd things and five targets. Every throw leaves its trail, its mark and its figures.',
    picture: 'Dotted trails arching from a table of toys to targets on a lawn',
  },
  workbench: {
    text: 'Play catch with a robot, juggle, blow bubbles, open a drawer, and find out that glass is solid.',
    picture: 'A bench of tools and balls, with a robot waiting behind it',
  },
  studio: {
    text: 'Both hands up close, with fingers that wrap what they hold. Wear your own avatar, or author a grip.',
    picture: 'Two hands, close up',
  },
  check: {
    text: 'Have a headset? Two minutes of tasks show what works on it, and make a recording that you can send in.',
    picture: 'A table with three balls, and rings painted on a lawn',
  },
};

/** Each has a quick start, on this page of the manual. */
export const engines: { title: string; page: string }[] = [
  { title: 'three.js', page: 'three' },
  { title: 'React Three Fiber', page: 'react' },
  { title: 'Babylon.js', page: 'babylon' },
  { title: 'A-Frame', page: 'aframe' },
];

export interface Way {
  title: string;
  /** The outline of its icon, on a 24 by 24 grid. */
  icon: string;
  steps: [grab: string, toss: string];
}

export const ways: Way[] = [
  {
    title: 'Mouse',
    icon: 'M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 6.5v4',
    steps: ['Press on a thing and hold.', 'Flick upward and let go. Faster goes farther.'],
  },
  {
    title: 'Touch',
    icon: 'M8 2.5h8a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM12 16V8m-2.5 2.5L12 8l2.5 2.5',
    steps: ['Put a finger on a thing.', 'Swipe upward and lift your finger.'],
  },
  {
    title: 'Controllers',
    icon: 'M5 7.5a7 4.5 0 0 1 14 0 7 4.5 0 0 1-14 0zM9 11.7l1 8a2 2 0 0 0 4 0l1-8M9.5 7.5h.01M14.5 7.5h.01',
    steps: ['Reach out and pull the trigger or the squeeze.', 'Swing and open your hand, as with a real ball.'],
  },
  {
    title: 'Bare hands',
    icon: 'M8 14V6a1.5 1.5 0 0 1 3 0v5-7a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V12 8.5a1.5 1.5 0 0 1 3 0V15a6.5 6.5 0 0 1-11.8 3.8L4.3 13.6a1.5 1.5 0 0 1 2.3-1.9z',
    steps: ['Pinch, or close your fist.', 'Swing where the headset can see, and open your fingers.'],
  },
];

export const notes: { title: string; text: string }[] = [
  {
    title: 'In a headset',
    text: 'Open this page in the headset’s own browser, choose a scene and press Enter VR. Clear some room, and put the wrist straps on.',
  },
  {
    title: 'Tune it in Labs',
    text: 'Every scene but the check has a Labs panel. Change how a throw is measured while you play, see where other methods would have sent it, and compare two in a blind trial.',
  },
  {
    title: 'Replay a recording',
    text: 'Record your throws in Labs, or drop a recording from handfeel, IWER or A-Frame on the throwing range. It stays on your device.',
  },
];
