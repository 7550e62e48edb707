// What a prompt needs before the libraries have loaded. It is no public API.
export { isUnfinished } from '../language/syntax/tokens.js';
