import type { JSX } from 'preact';
import { MAX_POINTS } from '#common/class-limits.ts';

interface Props {
  label: string;
  value: number | undefined;
  required?: boolean;
  onChange(value: number | undefined): void;
}

/** What is being typed is left alone, however often the page is drawn again. */
export function PointsField({ label, value, required, onChange }: Props): JSX.Element {
  return (
    <label class="class-points">
      {label}
      <input
        type="number"
        min={0}
        max={MAX_POINTS}
        step="any"
        required={required}
        defaultValue={value ?? ''}
        onChange={({ currentTarget: field }) => {
          if (field.reportValidity()) onChange(field.value ? field.valueAsNumber : undefined);
        }}
      />
    </label>
  );
}
