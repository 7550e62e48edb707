// Apart from `/internal`, so that values load no rulesets.
export { notAPosition } from '../rules/built-in.js';
export { readGraph, writeGraph } from '../rules/graph-text.js';
export { readLengths, readStrip } from '../rules/grid-text.js';
export { onOneEdge } from '../rules/hackenbush.js';
