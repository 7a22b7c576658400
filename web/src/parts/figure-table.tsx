import type { ComponentChildren, JSX } from 'preact';

interface Props {
  class: string;
  heads: string[];
  /** The rows. */
  children: ComponentChildren;
}

export function FigureTable({ class: look, heads, children }: Props): JSX.Element {
  return (
    <table class={look}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
