import { usePathname, useSearch } from "wouter/use-browser-location";

export const profilePath = (user: { username: string }) => `/users/${encodeURIComponent(user.username)}`;

// A key may hold slashes and dots, so the ID travels in the query string.
export const entityPath = (id: string) => `/entity?id=${encodeURIComponent(id)}`;

/** wouter's useSearchParams decodes twice, which would change an ID that holds a percent sign. */
export function useSearchParam(name: string): string | null {
  return new URLSearchParams(useSearch()).get(name);
}

/** Where to go after signing in. Only the path and query of `next` count, so it never leaves the console. */
export function useNextPath(): string {
  const next = URL.parse(useSearchParam("next") ?? "/", location.origin);
  return next ? `/${next.pathname.replace(/^\/+/, "")}${next.search}` : "/";
}

/** The sign-in page, set to come back here. */
export function useSignInPath(): string {
  const pathname = usePathname();
  const search = useSearch();
  if (["/sign-in", "/register", "/reset-password"].includes(pathname)) return `/sign-in${search}`;
  return `/sign-in?next=${encodeURIComponent(pathname + search)}`;
}
