import type { ThreeElements } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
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
  const { size } = checkPropOptions(withoutHandlers(options));

  function attach(object: Group): Attachment | undefined {
    if (!hasMesh(object)) return undefined;
    sized.current = size;
    return { object, grabbable: addProp(hands, object, { ...withoutHandlers(options), rapier, world }) };
  }

  const { attachNow } = useAttachment(group, options, attach, '<Prop> needs a model with a mesh inside it');
  // A model that is there already is set up now, and not in a frame.
  const latestAttachNow = useLatest(attachNow);
  useEffect(() => latestAttachNow.current(), [latestAttachNow]);

  useLayoutEffect(() => {
    if (!size || !sized.current) return;
    group.current?.scale.multiplyScalar(size / sized.current);
    sized.current = size;
  }, [size]);

  return (
    <group ref={group} name={name} position={position} rotation={rotation}>
      {children}
    </group>
  );
}
