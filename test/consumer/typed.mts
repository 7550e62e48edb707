import { bornBy, coalition, type Game, zero } from '@coalition-games/nplayer';
import { explore } from '@coalition-games/nplayer/explore';
import { add } from '@coalition-games/twoplayer';

export const top: Game = bornBy(coalition(3, [1]), 2).top;
explore({ players: 3 }, (C, x) => x.players === C.players);
// @ts-expect-error A form is no value.
add(zero(2));
