import { Component, type ComponentChildren, createRef } from "preact";

/** It takes no tap that is meant for what it flies over. */
const IN_FLIGHT = { zIndex: 20, pointerEvents: "none" };
const GLIDE = { duration: 480, easing: "cubic-bezier(0.3, 0, 0.2, 1)", id: "glide" };

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

interface Props {
  class?: string;
  children: ComponentChildren;
}

/**
 * Motion without choreography: a board draws where things are, and the stage moves them there.
 * An element with `data-piece="id"` glides from wherever that id was last drawn. A new one glides
 * from the element whose `data-anchor` is its `data-from`.
 */
export class Stage extends Component<Props> {
  private readonly root = createRef<HTMLDivElement>();

  private all(selector: string): HTMLElement[] {
    return [...(this.root.current?.querySelectorAll<HTMLElement>(selector) ?? [])];
  }

  override getSnapshotBeforeUpdate(): Map<string | undefined, DOMRect> {
    const pieces = this.all("[data-piece]");
    return new Map(pieces.map((piece) => [piece.dataset.piece, piece.getBoundingClientRect()]));
  }

  override componentDidUpdate(_: Props, __: unknown, before: Map<string | undefined, DOMRect>) {
    if (prefersReducedMotion()) return;
    const anchors = new Map(this.all("[data-anchor]").map((each) => [each.dataset.anchor, each]));
    for (const piece of this.all("[data-piece]")) {
      const { piece: id, from: anchor } = piece.dataset;
      const was = before.get(id);
      if (was) glide(piece, was, true);
      else if (anchors.has(anchor))
        glide(piece, anchors.get(anchor)?.getBoundingClientRect(), false);
    }
  }

  render() {
    return (
      <div ref={this.root} class={this.props.class}>
        {this.props.children}
      </div>
    );
  }
}

function offset(from: DOMRect, to: DOMRect): [number, number] {
  return [
    from.x + from.width / 2 - to.x - to.width / 2,
    from.y + from.height / 2 - to.y - to.height / 2,
  ];
}

function glide(piece: HTMLElement, from: DOMRect | undefined, wasDrawn: boolean): void {
  // A piece that is still in flight to the same place is measured alike before and after.
  if (!from || Math.hypot(...offset(from, piece.getBoundingClientRect())) < 2) return;
  for (const running of piece.getAnimations()) if (running.id === GLIDE.id) running.cancel();
  const to = piece.getBoundingClientRect();
  if (!to.width) return;
  const [x, y] = offset(from, to);
  const scale = wasDrawn ? from.width / to.width : 0.4;
  piece.animate(
    [
      { transform: `translate(${x}px, ${y}px) scale(${scale})`, ...IN_FLIGHT },
      { transform: "none", ...IN_FLIGHT },
    ],
    GLIDE,
  );
}
