import { CircleGeometry, ExtrudeGeometry, MathUtils, Vector3 } from 'three';
import { createRandom } from '../../common/random.js';
import { ball, part } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { heartShape } from './faces.js';
import type { Kit } from './kit.js';
import { Piece } from './puppets.js';

const MOST = 48;
const { sun, teal, coral, plum, cream } = palette;

/** `rise` is the upward speed and `lift` the upward acceleration; `life` is in seconds. */
const BURSTS = {
  hearts: { count: 9, colors: ['#ff4f7b', '#ff8fab'], size: 0.024, spread: 0.4, rise: 0.2, lift: 0.3, life: 1.2 },
  confetti: {
    count: 24,
    colors: [sun, teal, coral, plum, cream],
    size: 0.09,
    spread: 1.3,
    rise: 3,
    lift: -5,
    life: 1.2,
  },
  dust: { count: 7, colors: [cream], size: 0.13, spread: 0.6, rise: 0.4, lift: 0, life: 0.5 },
};

export interface Particles {
  burst(name: keyof typeof BURSTS, at: Vector3): void;
  update(seconds: number): void;
}

export function createParticles(kit: Kit): Particles {
  const heart = new ExtrudeGeometry(heartShape(), { depth: 0.3, bevelEnabled: false, curveSegments: 5 });
  const moulds = {
    hearts: kit.mould([part(heart, 'white')], MOST, 'glow'),
    confetti: kit.mould([part(new CircleGeometry(1, 4), 'white', { scale: [1, 0.6, 1] })], MOST, 'glow'),
    dust: kit.mould([ball(1, 'white')], MOST, 'glow'),
  };
  const random = createRandom(9);
  const pool = Array.from({ length: MOST }, () => ({
    piece: new Piece(moulds.dust, kit.root),
    velocity: new Vector3(),
    style: BURSTS.dust as (typeof BURSTS)[keyof typeof BURSTS],
    age: Number.POSITIVE_INFINITY,
  }));
  let next = 0;

  return {
    burst(name, at) {
      const style = BURSTS[name];
      for (let i = 0; i < style.count; i++) {
        const particle = Object.assign(pool[next++ % MOST], { style, age: 0 });
        const angle = (i / style.count) * Math.PI * 2;
        particle.velocity.set(Math.cos(angle), Math.sin(angle) * 0.6, random() - 0.5);
        particle.velocity.multiplyScalar(style.spread * (0.6 + random() * 0.6)).y += style.rise;
        particle.piece.mould = moulds[name];
        particle.piece.position.copy(at);
        particle.piece.tint.set(style.colors[i % style.colors.length]);
      }
    },
    update(seconds) {
      for (let i = 0; i < MOST; i++) {
        const { piece, velocity, style } = pool[i];
        pool[i].age += seconds;
        const share = pool[i].age / style.life;
        piece.visible = share < 1;
        if (!piece.visible) continue;
        velocity.y += style.lift * seconds;
        piece.position.addScaledVector(velocity, seconds);
        piece.scale.setScalar(style.size * MathUtils.clamp(Math.min(share * 8, (1 - share) * 3), 0.01, 1));
        if (style === BURSTS.confetti) piece.rotation.set(share * 11 + i, share * 7, i);
        else piece.rotation.set(0, 0, Math.sin(share * 7 + i) * 0.3);
      }
    },
  };
}
