import { formatNumber } from "../format";

export function Stats({ figures }: { figures: { label: string; value: number; note?: string }[] }) {
  return (
    <dl className="stats">
      {figures.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="figure">{formatNumber(value)}</dd>
          {note && <dd className="muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
