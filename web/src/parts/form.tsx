import type { ComponentChildren, JSX } from 'preact';

interface FormProps {
  class?: string;
  /** `field` gives a field's text by its name. */
  onSend: (field: (name: string) => string, form: HTMLFormElement) => void;
  children: ComponentChildren;
}

export function Form({ onSend, ...rest }: FormProps): JSX.Element {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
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
  onPick?: (value: string) => void;
}

export function Select({ label, name, options, onPick }: SelectProps): JSX.Element {
  return (
    <Field label={label}>
      <select name={name} onChange={({ currentTarget }) => onPick?.(currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
