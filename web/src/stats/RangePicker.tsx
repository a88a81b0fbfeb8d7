import { useState } from "react";
import { useSession } from "../api/session";
import { addDays } from "../format";
import { Choice } from "../ui/Choice";
import { Field } from "../ui/Form";

export interface Range {
  from: string;
  to: string;
}

export const lastDays = (today: string, days: number): Range => ({ from: addDays(today, 1 - days), to: today });

const presets = [7, 30, 90];

export function RangePicker({ range, onChange }: { range: Range; onChange: (range: Range) => void }) {
  const { today } = useSession().site;
  // A date field is empty while it is half typed. The draft holds that, and the report keeps its range.
  const [draft, setDraft] = useState(range);
  function change(next: Range) {
    setDraft(next);
    if (next.from && next.to) onChange(next);
  }
  const preset = presets.find((days) => range.to === today && range.from === lastDays(today, days).from);
  return (
    <div className="range">
      <Choice
        label="Range"
        options={presets.map((days) => [String(days), `${days} days`] as const)}
        value={String(preset)}
        onChange={(days) => change(lastDays(today, Number(days)))}
      />
      <Field
        label="From"
        name="from"
        type="date"
        max={today}
        value={draft.from}
        onChange={(event) => change({ ...draft, from: event.target.value })}
      />
      <Field
        label="To"
        name="to"
        type="date"
        max={today}
        value={draft.to}
        onChange={(event) => change({ ...draft, to: event.target.value })}
      />
    </div>
  );
}
