import { BUILDING, forms, limits, operation } from '@coalition-games/core/internal';
import { checkSpellable } from './birthday.js';
import { simplify } from './simplify.js';
import { LEFT, mapOptions, RIGHT } from './store.js';

const evaluating = operation('toValue', 1, (form) =>
  simplify(forms.options(form, LEFT).map(valueOfForm), forms.options(form, RIGHT).map(valueOfForm)),
);

export function valueOfForm(form: number): number {
  return evaluating.apply(form, 0);
}

const spelling = operation('toForm', BUILDING, (node) => {
  checkSpellable('toForm', node, limits.spelledNimberForm);
  return forms.intern(mapOptions(node, formOfValue));
});

export function formOfValue(node: number): number {
  return spelling.apply(node, 0);
}
