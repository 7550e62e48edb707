import { GameError } from '@coalition-games/core';
import { ENDINGS } from '../context.js';
import type { Thing } from '../things/thing.js';

/** As in the notation, the names of players go with two or three of them. */
function playerNamed(name: string): (players: number | undefined) => Thing {
  return (players = 2) => {
    const names = { 2: ['Left', 'Right'], 3: ['Left', 'Center', 'Right'] }[players] ?? [];
    if (names.includes(name)) return BigInt(names.indexOf(name) + 1);
    throw new GameError(
      `there is no player ${name} among ${players}; write a number from 1 to ${players}`,
    );
  };
}

/** Each gives its meaning for a number of players. */
export const CONSTANTS: ReadonlyMap<string, (players: number | undefined) => Thing> = new Map<
  string,
  (players: number | undefined) => Thing
>([
  ...['Left', 'Center', 'Right'].map((name) => [name, playerNamed(name)] as const),
  ['conventions', () => ENDINGS],
  ['true', () => true],
  ['false', () => false],
]);

/** Whether a variable cannot have the name. Some are left free, as the names of functions are. */
export function isConstant(name: string): boolean {
  return CONSTANTS.has(name) && !['Center', 'conventions'].includes(name);
}
