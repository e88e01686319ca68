import { Canvas } from '@react-three/fiber';
import { Grabbable, Hands } from 'handfeel/react';
import { createRoot } from 'react-dom/client';

const scene = (
  // #region scene
  <Canvas camera={{ position: [0, 0, 1] }}>
    <Hands>
      <Grabbable onRelease={({ velocity }) => console.log('released at', velocity)}>
        <mesh>
          <boxGeometry args={[0.2, 0.2, 0.2]} />
          <meshNormalMaterial />
        </mesh>
      </Grabbable>
    </Hands>
  </Canvas>
  // #endregion
);
createRoot(document.getElementById('root') as HTMLElement).render(scene);
