import type { ThreeElements } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Group } from 'three';
import { refuse } from '../../errors/refuse.js';
import { checkPropOptions, type PropOptions } from '../scene/prop.js';
import { addProp } from '../three/add-prop.js';
import { useHands, useLatest, usePhysics } from './context.js';
import { hasMesh } from './find-target.js';
import { type GrabbableHandlers, withoutHandlers } from './handlers.js';
import { type Attachment, useAttachment } from './use-attachment.js';

/** `enabled`, `settings`, `gripPoints`, `size` and the handlers may change at any time. The other props are read once. */
export interface PropProps
  extends PropOptions,
    GrabbableHandlers,
    Pick<ThreeElements['group'], 'name' | 'position' | 'rotation'> {
  children?: ReactNode;
}

/** Gives the model inside it a body, and lets hands take it. It goes inside `<Hands>` and `<Physics>`. */
export function Prop({ children, name, position, rotation, ...options }: PropProps): ReactNode {
  const hands = useHands();
  const { rapier, world } = usePhysics() ?? refuse('<Prop> must be inside <Physics>. Without physics, use <Grabbable>');
  const group = useRef<Group>(null);
  const sized = useRef<number>(undefined);
  const ready = useRef(false);
  const { size } = checkPropOptions(withoutHandlers(options));

  function attach(object: Group): Attachment | undefined {
    if (!ready.current || !hasMesh(object)) return undefined;
    sized.current = size;
    return { object, grabbable: addProp(hands, object, { ...withoutHandlers(options), rapier, world }) };
  }

  const { attachNow } = useAttachment(group, options, attach, '<Prop> needs a model with a mesh inside it');
  // A <RigidBody> gets its colliders in its second render. A prop that came sooner would fall into its table.
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  // A model that is there already is set up then, and not in a frame.
  const latestAttachNow = useLatest(attachNow);
  useEffect(() => {
    ready.current = mounted;
    latestAttachNow.current();
  }, [mounted, latestAttachNow]);

  useLayoutEffect(() => {
    if (!size || !sized.current) return;
    group.current?.scale.multiplyScalar(size / sized.current);
    sized.current = size;
  }, [size]);

  return (
    <group ref={group} name={name} position={position} rotation={rotation} visible={mounted}>
      {children}
    </group>
  );
}
