import { Canvas } from '@react-three/fiber';
import { CuboidCollider, Physics, RigidBody } from '@react-three/rapier';
import { createXRStore, XR, XROrigin } from '@react-three/xr';
import { Grabbable, Hands } from 'handfeel/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

// handfeel draws the hands, so the store needs no models. public/profilesList.json keeps it off its CDN.
const store = createXRStore({ controller: false, hand: false, emulate: false, baseAssetPath: document.baseURI });

function Game() {
  return (
    // #region hands
    <Physics>
      <Hands settings={{ respawn: true, solidHands: true }}>
        <Grabbable onRelease={({ velocity }) => console.log('released at', velocity)}>
          <RigidBody colliders="ball" mass={0.2} restitution={0.6} position={[0, 1.05, -0.4]}>
            <mesh>
              <sphereGeometry args={[0.05]} />
              <meshStandardMaterial color="tomato" />
            </mesh>
          </RigidBody>
        </Grabbable>
      </Hands>
      <RigidBody type="fixed" position={[0, 0.5, -0.4]}>
        <mesh>
          <boxGeometry args={[0.3, 1, 0.3]} />
          <meshStandardMaterial color="teal" />
        </mesh>
      </RigidBody>
      <CuboidCollider args={[20, 0.5, 20]} position={[0, -0.5, 0]} />
    </Physics>
    // #endregion
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <button type="button" onClick={() => store.enterVR()} style={{ position: 'absolute', zIndex: 1, margin: 16 }}>
      Enter VR
    </button>
    <Canvas camera={{ fov: 60, position: [0, 1.4, 0.8], rotation: [0, 0, 0] }}>
      <XR store={store}>
        <color attach="background" args={['#27364b']} />
        <hemisphereLight args={['white', 'slategray', 3]} />
        <gridHelper args={[40, 40]} />
        <XROrigin position={[0, 0, 0.2]} />
        <Game />
      </XR>
    </Canvas>
  </StrictMode>,
);
