// Apart from `/internal`, so that the engines load no drawing code.
export * from '../drawing/svg.js';
