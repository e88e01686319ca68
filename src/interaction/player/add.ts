import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import type { Character, Player } from '../handles.js';
import type { World } from '../world.js';
import { checkCharacter, PlayerHandle } from './handle.js';
import { PlayerRecord } from './record.js';

export function addPlayer(world: World, options: { character?: Character }, isDefault: boolean): Player {
  const { character = {} } = options;
  warnOfUnknownOptions(world.warn, options, { owner: 'addPlayer()', names: ['character'] });
  const createHandle = (record: PlayerRecord): Player => new PlayerHandle(world, record);
  const player = new PlayerRecord(checkCharacter(character), isDefault, world.warn, createHandle);
  world.players.add(player);
  return player.handle;
}
