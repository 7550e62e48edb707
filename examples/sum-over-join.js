// Does a sum distribute over a join?
import { equivalent, join, sum } from '@coalition-games/nplayer';

export const options = { players: 3, runs: 2000 };

export default (C, x, y, z) =>
  equivalent(C, sum(join(C, [x, y]), z), join(C, [sum(x, z), sum(y, z)]));
