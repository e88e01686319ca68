import { useLoader } from '@react-three/fiber';
import { Prop } from 'handfeel/react';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

// #region prop
export function Mug() {
  const { scene } = useLoader(GLTFLoader, 'mug.gltf');
  return (
    <Prop collider="hollow" size={0.14} mass={0.35} position={[0.1, 1, -0.3]}>
      <primitive object={scene} />
    </Prop>
  );
}
// #endregion
