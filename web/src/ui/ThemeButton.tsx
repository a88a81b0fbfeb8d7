import { SunMoon } from "lucide-react";

const storageKey = "kith:theme";

export function applySavedTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(storageKey) ?? "system";
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (localStorage.getItem(storageKey) ?? system) === "dark" ? "light" : "dark";
  if (next === system) localStorage.removeItem(storageKey);
  else localStorage.setItem(storageKey, next);
  applySavedTheme();
}

export function ThemeButton() {
  return (
    <button
      className="icon-button"
      onClick={switchTheme}
      aria-label="Switch between light and dark"
      title="Light or dark"
    >
      <SunMoon />
    </button>
  );
}
