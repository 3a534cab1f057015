import type { Label, Words } from '#common/words.ts';
import type { Box, Picture } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';

/** Something under a figure to poke. Each one says which state comes next. */
export type FigureControl<State> = { label: Label } & (
  | { kind: 'button'; next(): State; disabled?: boolean }
  | {
      kind: 'slider';
      value: number;
      min: number;
      max: number;
      step?: number;
      set(value: number): State;
    }
  | { kind: 'choice'; value: number; options: Label[]; set(index: number): State }
);

/** A part of the picture that can be clicked, tapped, or reached by keyboard. */
export interface Spot<State> extends Box {
  label: Label;
  next(): State;
}

export interface FigureView<State> extends Picture {
  /** Says what the picture shows now. `Backticks` mark code. */
  caption: Words;
  controls?: FigureControl<State>[];
  spots?: Spot<State>[];
  /** Called as a pointer is dragged over the picture. Offer controls that do the same by keyboard. */
  drag?(point: Point): State;
  /** Moves on by itself after a wait, while the figure is on screen. */
  after?: { ms: number; next(): State };
}

export interface Figure<State> {
  /** Also the still picture, in print and without scripts, so it should show the idea. */
  start: State;
  view(state: State): FigureView<State>;
}

export function defineFigure<State>(figure: Figure<State>): Figure<State> {
  return figure;
}

/** A question whose answer comes from running the code. */
export interface Prediction<Value> {
  answer(): Value;
  /** Exactly one of them equals the answer. */
  choices: Value[];
  /** How a choice is shown; as code unless given. A picture needs a description too. */
  show?(choice: Value): Label | (Picture & { description: Label });
  /** Shown with the question. */
  picture?: Picture & { description: Label };
}

export function definePrediction<Value>(prediction: Prediction<Value>): Prediction<Value> {
  return prediction;
}
