import type { ComponentChildren, JSX } from 'preact';

interface FormProps {
  class?: string;
  /** `field` gives a field's text by its name. */
  onSend: (field: (name: string) => string, form: HTMLFormElement) => void;
  children: ComponentChildren;
}

let lastSent: HTMLFormElement | undefined;

/** The label of a field of the form that was sent last. A field that is named as the API names it is found. */
export function labelOf(name: string): string | undefined {
  const input = lastSent?.elements.namedItem(name);
  return (input instanceof Element && input.closest('label')?.querySelector('span')?.textContent) || undefined;
}

export function Form({ onSend, ...rest }: FormProps): JSX.Element {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        lastSent = event.currentTarget;
        const fields = new FormData(event.currentTarget);
        onSend((name) => String(fields.get(name) ?? ''), event.currentTarget);
      }}
    />
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SelectProps {
  label: string;
  name: string;
  options: [value: string, text: string][];
  /** For a choice that is kept outside the form. */
  value?: string;
  onPick?: (value: string) => void;
}

export function Select({ label, name, options, value, onPick }: SelectProps): JSX.Element {
  return (
    <Field label={label}>
      <select name={name} value={value} onChange={({ currentTarget }) => onPick?.(currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Checkbox({ label, ...input }: { label: string; name: string; defaultChecked?: boolean }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}
