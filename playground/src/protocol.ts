/** The fields of the form, which are also those of the URL. */
export type State = Readonly<
  Record<'view' | 'x' | 'y' | 'C' | 'rules' | 'text' | 'lattice' | 'picked', string>
>;

/** Plain text, or a result that can also be copied as LaTeX. */
export type Cell = string | { readonly text: string; readonly latex: string };

export interface Picture {
  readonly caption: string;
  readonly svg: string;
}

/** A table's first row is its heading. */
export interface Section {
  readonly title: string;
  readonly table?: readonly (readonly Cell[])[];
  readonly text?: string;
  readonly pictures?: readonly Picture[];
}

export interface Answer {
  readonly sections: readonly Section[];
  readonly players?: number;
  /** For each class, the elements of a drawn lattice that get it. */
  readonly marks?: Readonly<Record<string, readonly number[]>>;
  readonly error?: {
    readonly message: string;
    readonly field?: keyof State;
    readonly line?: number;
    readonly column?: number;
  };
}

export type Message = Answer | { readonly progress: string };
