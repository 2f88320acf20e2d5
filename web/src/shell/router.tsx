import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { currentRoute, routeUrl } from "../api/address";

export function go(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", routeUrl(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function Redirect({ to }: { to: string }) {
  useEffect(() => go(to, "replaceState"), [to]);
  return null;
}

function useFollowed<T>(read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const follow = () => setValue(read);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return value;
}

export const useRoute = () => useFollowed(currentRoute);

export const usePath = () => useFollowed(() => currentRoute().path);

type LinkProps = Pick<ComponentProps<"a">, "children" | "class" | "aria-label"> & { href: string };

export function Link(props: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(props.href);
  };
  return <a {...props} href={routeUrl(props.href)} onClick={follow} />;
}
