// The form for any part of an edition, made from its shape.
import type { ComponentChildren, JSX } from 'preact';
import { say } from '../language.js';
import { useEditing } from './draft.js';
import { Notes, Strangers } from './faults.js';
import { AmountInput, fieldIn, Input, Pick, useAttributes } from './inputs.js';
import { choiceLabel, fieldLabel, itemLabel, squareName } from './labels.js';
import { MARK } from './outdated.js';
import { blank, changedTo, isPlain, isText, onlyValue, propertiesOf, referenceIn } from './shapes.js';
import { tagOf, variantFor, variantsOf, type Shape } from './shapes.js';
import { fieldsOf, itemsOf, pathText, valueAt, type Path } from './values.js';

interface PartProps {
  path: Path;
  shape: Shape;
  label: string;
  /** The buttons that move it or take it away. */
  tools?: ComponentChildren;
}

export function Tool({ label, sign, onClick }: { label: string; sign: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="tool" aria-label={label} title={label} onClick={onClick}>
      {sign}
    </button>
  );
}

export function RemoveTool({ what, onClick }: { what: string; onClick: () => void }): JSX.Element {
  return <Tool label={`${say('Remove', 'Fjern')}: ${what}`} sign="×" onClick={onClick} />;
}

/** Empties a field. One that may be absent goes, and so does the object around it if that was its last. */
export function useClear(): (path: Path, needed: boolean, ownerNeeded: boolean) => void {
  const { draft, set } = useEditing();
  return (path, needed, ownerNeeded) => {
    const owner = path.slice(0, -1);
    const isLast = Object.keys(fieldsOf(valueAt(draft, owner))).every((key) => key === path.at(-1) || key === MARK);
    if (isLast && !ownerNeeded) set(owner, undefined);
    else set(path, needed ? '' : undefined);
  };
}

function Plain({ path, shape, label, tools, clear }: PartProps & { clear?: () => void }): JSX.Element {
  const { draft, set } = useEditing();
  const isSquare = referenceIn(fieldIn(path), shape) === 'squares';
  return (
    <div class="plain">
      <span class="caption">{label}</span>
      <div class="control">
        <Input path={path} shape={shape} label={label} clear={clear ?? (() => set(path, ''))} />
        {tools}
      </div>
      {isSquare && <small>{squareName(draft, valueAt(draft, path))}</small>}
      <Notes path={path} />
    </div>
  );
}

function TextPair({ path, shape, label, needed }: PartProps & { needed: boolean }): JSX.Element {
  const clear = useClear();
  return (
    <div class="text-pair" data-path={pathText(path)}>
      {propertiesOf(shape).map(([key, words, wordsNeeded]) => (
        <Plain
          key={key}
          path={[...path, key]}
          shape={words}
          label={`${label}, ${fieldLabel(key)}`}
          clear={() => clear([...path, key], wordsNeeded, needed)}
        />
      ))}
      <Notes path={path} exact />
      <Strangers path={path} shape={shape} />
    </div>
  );
}

/** A list to pick the variant from, and then that variant's fields. */
function Union({ path, shape, label, tools }: PartProps): JSX.Element {
  const { draft, set } = useEditing();
  const value = valueAt(draft, path);
  const variants = variantsOf(shape);
  const variant = variantFor(variants, value);
  const labelOf = (one: Shape): string => choiceLabel(tagOf(one) ?? one.name ?? one.type, fieldIn(path), shape);
  const isNumber = variant?.type === 'integer';
  const picking = useAttributes(path, label, !!variant?.properties);
  const typing = useAttributes(path, `${label}, ${variant && labelOf(variant)}`);
  return (
    <div class={variant?.properties ? 'union whole' : 'union'} role="group" aria-label={label}>
      <div class="plain">
        <span class="caption">{label}</span>
        <div class="control">
          <Pick
            attributes={isNumber ? { 'aria-label': label } : picking}
            value={variant ?? value}
            options={variants.map((one) => [one, labelOf(one)])}
            onValue={(one) => set(path, one ? changedTo(one as Shape, variant, value) : null)}
          />
          {isNumber && <AmountInput attributes={typing} value={value} onValue={(given) => set(path, given ?? '')} />}
          {tools}
        </div>
        {!variant?.properties && <Notes path={path} />}
      </div>
      {variant?.properties && <Members path={path} shape={variant} />}
    </div>
  );
}

function AddTool({ what, onClick }: { what: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="offer" aria-label={`${say('Add', 'Tilføj')}: ${what}`} onClick={onClick}>
      + {what}
    </button>
  );
}

function List({ path, shape, label, tools, needed = true }: PartProps & { needed?: boolean }): JSX.Element {
  const { draft, set } = useEditing();
  const { items = {}, minItems = 0, maxItems = Infinity } = shape;
  const list = itemsOf(valueAt(draft, path));
  const item = itemLabel(fieldIn(path));
  const change = (next: unknown[]): void => set(path, next.length > 0 || needed ? next : undefined);
  const toolsFor = (index: number, what: string): JSX.Element => (
    <>
      {index > 0 && !isPlain(items) && (
        <Tool
          label={`${say('Move up', 'Flyt op')}: ${what}`}
          sign="↑"
          onClick={() => change(list.toSpliced(index - 1, 2, list[index], list[index - 1]))}
        />
      )}
      {list.length > minItems && <RemoveTool what={what} onClick={() => change(list.toSpliced(index, 1))} />}
    </>
  );
  return (
    <Box path={path} label={label} tools={tools} look={isPlain(items) ? 'short-list' : 'list'}>
      {list.map((_item, index) => {
        const what = `${item} ${index + 1}`;
        return <Part key={index} path={[...path, index]} shape={items} label={what} tools={toolsFor(index, what)} />;
      })}
      {list.length < maxItems && <AddTool what={item} onClick={() => change([...list, blank(items)])} />}
      <Notes path={path} exact />
    </Box>
  );
}

interface BoxProps extends Omit<PartProps, 'shape'> {
  look: string;
  children: ComponentChildren;
}

function Box({ path, label, tools, look, children }: BoxProps): JSX.Element {
  return (
    <div class={`box ${look}`} role="group" aria-label={label} data-path={pathText(path)}>
      <div class="control">
        <b>{label}</b>
        {tools}
      </div>
      <div class="parts">{children}</div>
    </div>
  );
}

function Part(props: PartProps): JSX.Element {
  const { path, shape } = props;
  if (shape.oneOf) return <Union {...props} />;
  if (shape.items) return <List {...props} />;
  if (!shape.properties) return <Plain {...props} />;
  return (
    <Box {...props} look="object">
      <Members path={path} shape={shape} />
    </Box>
  );
}

interface MembersProps {
  path: Path;
  shape: Shape;
  /** Those that stand elsewhere. */
  except?: string[];
  /** For an entry of the edition: what may be absent has its empty control, and need not be added first. */
  spread?: boolean;
}

/** The fields of an object. Those that it may have, but has not, each get a button. */
export function Members({ path, shape, except = [], spread = false }: MembersProps): JSX.Element {
  const { draft, set } = useEditing();
  const value = fieldsOf(valueAt(draft, path));
  const offers: JSX.Element[] = [];
  const parts = propertiesOf(shape).map(([key, part, needed]) => {
    const props = { path: [...path, key], shape: part, label: fieldLabel(key, shape) };
    const remove = (): void => set(props.path, undefined);
    const settled = needed && onlyValue(part) !== undefined && value[key] === onlyValue(part);
    if (settled || except.includes(key)) return null;
    if (isText(part)) return <TextPair key={key} {...props} needed={needed} />;
    if (needed) return <Part key={key} {...props} />;
    if (spread && part.items) return <List key={key} {...props} needed={false} />;
    if (spread && isPlain(part)) return <Plain key={key} {...props} clear={remove} />;
    if (key in value) return <Part key={key} {...props} tools={<RemoveTool what={props.label} onClick={remove} />} />;
    offers.push(<AddTool key={key} what={props.label} onClick={() => set(props.path, blank(part))} />);
    return null;
  });
  return (
    <>
      {parts}
      {offers.length > 0 && <div class="offers">{offers}</div>}
      <Notes path={path} exact />
      <Strangers path={path} shape={shape} />
    </>
  );
}
