import { chooseFile, onFileDropped } from '../common/files.js';
import { messageOf } from '../common/message-of.js';
import { isModelFile, type LoadedModel, readModel } from '../models/read-model.js';
import type { Stage } from '../stage/scene.js';

/** Takes a model, and disposes of it when it is done. It throws, in words for the visitor, to turn one down. */
export type UseModel = (model: LoadedModel) => void | Promise<void>;

/** How a visitor's models come into the studio. */
export interface Models {
  /** Where a dropped model goes: to `avatar` if it has a skeleton, and otherwise to `prop`. */
  uses: { avatar?: UseModel; prop?: UseModel };
  /** Asks for a file, which goes to `use` whatever it holds. */
  choose(use: UseModel): void;
}

export function createModels(stage: Stage): Models {
  const uses: Models['uses'] = {};
  // One at a time, so that the last file given is the one that stays.
  let queue = Promise.resolve();

  function open(file: File, use: UseModel): void {
    queue = queue.then(async () => {
      let model: LoadedModel | undefined;
      try {
        model = await readModel(file);
        await use(model);
      } catch (error) {
        model?.dispose();
        stage.notify(messageOf(error));
      }
    });
  }

  const route: UseModel = (model) => (model.rigged ? uses.avatar : (uses.prop ?? uses.avatar))?.(model);
  onFileDropped((file) => open(file, route), isModelFile);
  return { uses, choose: (use) => chooseFile((file) => open(file, use)) };
}
