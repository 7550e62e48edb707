import * as all from './entries/games.js';
import type { BuiltInRuleset } from './shared/built-in.js';
import { type Listing, listings, plainName } from './shared/listing.js';
import { codesOf } from './take-and-break/code.js';

export interface Entry extends Listing {
  /** The name under which the game is exported. */
  readonly name: string;
  /** For a take-and-break game that has no name of its own. */
  readonly code?: string;
  readonly isForTwo: boolean;
  /** It refuses a number of players that the game cannot have. */
  readonly rulesFor: (players: number) => BuiltInRuleset<unknown>;
}

export const catalogue: readonly Entry[] = Object.entries(all)
  .flatMap(([name, game]): Entry[] => {
    const listing = listings.get(game);
    return listing ? [{ ...listing, name, rulesFor: game as Entry['rulesFor'] }] : [];
  })
  .sort((a, b) => (a.name < b.name ? -1 : 1));

/** A game by its name, or a take-and-break game by its code or its sets. */
export function findGame(typed: string): Entry | undefined {
  if (!/\d|^dawson.*kayles$/i.test(typed))
    return catalogue.find(({ name }) => plainName(name) === plainName(typed));
  const sets = codesOf('takeAndBreak', typed).length;
  return {
    name: 'takeAndBreak',
    code: typed,
    isOnHeaps: true,
    title: typed,
    example: '7',
    isForTwo: false,
    rulesFor: (players) => all.takeAndBreak(typed, players),
    playersIn: () => Math.max(2, sets),
  };
}
