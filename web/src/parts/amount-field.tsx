import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { amountsIn, asAmount } from '../amounts.js';
import { figure, say } from '../language.js';
import { Field } from './form.js';

/** A number, or else what was typed and is no single number. An empty field has neither. */
export type Amount = ReturnType<typeof asAmount>;

interface InputProps {
  value: Amount;
  onValue: (value: Amount) => void;
  attributes: Record<string, string | boolean | undefined>;
}

/** Shows what is being typed, and afterwards the number that was understood. */
export function AmountInput({ value, onValue, attributes }: InputProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      {...attributes}
      class="amount"
      autocomplete="off"
      value={typed ?? (typeof value === 'number' ? figure(value) : (value ?? ''))}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onValue(asAmount(currentTarget.value));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

interface FieldProps {
  label: string;
  name: string;
  placeholder?: string;
  required?: boolean;
  range?: { min: number; max: number };
}

function faultIn(value: Amount, range: FieldProps['range']): string {
  if (typeof value === 'string') {
    return amountsIn(value).length === 0
      ? say('Type a whole number, such as 10,000.', 'Skriv et helt tal, fx 10.000.')
      : say(`What do you mean by “${value}”?`, `Hvad mener du med ”${value}”?`);
  }
  if (value === undefined || !range || (value >= range.min && value <= range.max)) return '';
  const [min, max] = [figure(range.min), figure(range.max)];
  return say(`Type a number from ${min} to ${max}.`, `Skriv et tal fra ${min} til ${max}.`);
}

/** An `AmountField` whose value is kept by the caller. */
export function HeldAmountField(props: FieldProps & Omit<InputProps, 'attributes'>): JSX.Element {
  const { label, name, range, value, onValue, ...attributes } = props;
  const whole = useRef<HTMLDivElement>(null);
  // Half of a number is often no number, so nothing is said of it while it is typed.
  const [isLeft, setLeft] = useState(false);
  const fault = faultIn(value, range);
  useLayoutEffect(() => whole.current?.querySelector('input')?.setCustomValidity(fault), [fault]);
  const reveal = (): void => {
    whole.current?.closest('details')?.setAttribute('open', '');
    setLeft(true);
  };
  return (
    <div
      ref={whole}
      class="amount-field"
      onInput={() => setLeft(false)}
      onFocusOut={() => setLeft(true)}
      onInvalidCapture={reveal}
    >
      <Field label={label}>
        <AmountInput
          value={value}
          onValue={onValue}
          attributes={{ ...attributes, inputMode: 'numeric', 'aria-invalid': isLeft && fault !== '' }}
        />
        <input type="hidden" name={name} value={value ?? ''} />
      </Field>
      {isLeft && fault && (
        <p class="error" role="alert">
          {fault}
          {(typeof value === 'string' ? amountsIn(value) : []).map((amount) => (
            <button key={amount} type="button" class="quiet" onClick={() => onValue(amount)}>
              {figure(amount)}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}

/**
 * A form's field for a whole number. The form gets plain digits under `name`, or nothing if the field is empty. It
 * cannot be sent while the text has no reading, or several.
 */
export function AmountField({ defaultValue, ...field }: FieldProps & { defaultValue?: number | string }): JSX.Element {
  const [value, setValue] = useState(asAmount(String(defaultValue ?? '')));
  return <HeldAmountField {...field} value={value} onValue={setValue} />;
}
