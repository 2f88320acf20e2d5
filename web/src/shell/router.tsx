import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";

export function go(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function Redirect({ to }: { to: string }) {
  useEffect(() => go(to, "replaceState"), [to]);
  return null;
}

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    const follow = () => setPath(location.pathname);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

type LinkProps = Pick<ComponentProps<"a">, "children" | "class" | "aria-label"> & { href: string };

export function Link(props: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(props.href);
  };
  return <a {...props} href={props.href} onClick={follow} />;
}
