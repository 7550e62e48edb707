import { type Value, parse } from '@coalition-games/twoplayer';

export const up: Value = parse('^');
