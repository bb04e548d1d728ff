import icons from "@assets/ui/icons.svg?url";
import type { Ratrun } from "@engine/ratrun.js";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Element, Model } from "./model";
import { followPointers } from "./pointers";

interface Props {
  element: Element;
  app: Ratrun;
}

/** Sizes go in as variables, so that the style sheet may overrule them on a small screen. */
function frameOf(element: Element): { id?: string; class: string; style: Record<string, string> } {
  const traits = (
    ["wraps", "centred", "yields", "unseen", "points", "whenNarrow", "whenWide"] as const
  ).filter((trait) => element[trait]);
  const style: Record<string, string> = {};
  for (const size of ["spacing", "leastWidth", "leastHeight", "mostWidth", "mostHeight"] as const) {
    if (element[size]) style[`--${size}`] = `${element[size]}px`;
  }
  if (element.stretch) style["--flex"] = `${element.stretch} 1 0px`;
  return { id: element.id, class: [element.kind, element.role, ...traits].join(" "), style };
}

/** It reports only a finished number, and is left alone while one is being typed. */
function NumberField({ element, app }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const { id = "", value = 0, least = 0, most = 0 } = element;
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);
  const report = (field: HTMLInputElement): void => {
    field.valueAsNumber =
      field.value === "" ? value : Math.max(least, Math.min(Math.round(field.valueAsNumber), most));
    if (field.valueAsNumber !== value) app.act(id, field.valueAsNumber, "");
  };
  return (
    <span {...frameOf(element)} id={undefined}>
      <input
        id={id}
        ref={input}
        type="number"
        inputMode="numeric"
        aria-label={element.name}
        min={least}
        max={most}
        disabled={element.disabled}
        onChange={(event) => report(event.currentTarget)}
      />
      {element.hint}
    </span>
  );
}

function Picture({ element, app }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { id = "", points, name } = element;
  useLayoutEffect(() => {
    if (points && canvas.current) followPointers(canvas.current, id, app);
  }, [id, points, app]);
  // As an application, it gets the arrow keys from a screen reader.
  const meaning = !name
    ? { "aria-hidden": true }
    : points
      ? ({ role: "application", tabIndex: 0 } as const)
      : ({ role: "img" } as const);
  return (
    <div {...frameOf(element)} {...meaning} {...(name && { "aria-label": name })}>
      <canvas ref={canvas} data-id={id} />
    </div>
  );
}

function Choice({ element, app }: Props): VNode {
  const { id = "", value = 0, items = [] } = element;
  const isList = element.kind === "list";
  return (
    <select
      {...frameOf(element)}
      aria-label={element.name}
      size={isList ? 4 : undefined}
      value={value}
      onChange={(event) => app.act(id, event.currentTarget.selectedIndex, "")}
    >
      {items.map((item, index) => (
        <option key={index} value={index}>
          {item}
        </option>
      ))}
    </select>
  );
}

function TextField({ element, app }: Props): VNode {
  const { id = "", items } = element;
  return (
    <>
      <input
        {...frameOf(element)}
        type="text"
        aria-label={element.name}
        value={element.text ?? ""}
        placeholder={element.hint}
        maxLength={element.most}
        disabled={element.disabled}
        list={items && `${id}-items`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => app.act(id, 0, event.currentTarget.value)}
        onPaste={(event) => {
          // A field would join the rows of a maze into one line.
          const text = event.clipboardData?.getData("text/plain") ?? "";
          if (!text.trim().includes("\n") || text.length > (element.most ?? 0)) return;
          event.preventDefault();
          app.act(id, 0, event.currentTarget.value + text);
        }}
      />
      {items && (
        <datalist id={`${id}-items`}>
          {items.map((item) => (
            <option key={item} value={item} />
          ))}
        </datalist>
      )}
    </>
  );
}

function Button({ element, app }: Props): VNode {
  const { id = "", text, name, hint, icon, role = "", value = 0 } = element;
  return (
    <button
      {...frameOf(element)}
      type="button"
      disabled={element.disabled}
      aria-label={name}
      title={name ?? (["round", "confirm", "swatch"].includes(role) ? text : undefined)}
      aria-pressed={element.toggles && value !== 0}
      onClick={() => app.act(id, 0, "")}
    >
      {element.pictured && (
        <span class="picture" aria-hidden="true">
          <canvas data-id={id} />
        </span>
      )}
      <span class="face">
        {icon && (
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <use href={`${icons}#${icon}`} />
          </svg>
        )}
        <span class="words">{text}</span>
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}

function Part({ element, app }: Props): VNode | null {
  const { id = "", text, name, value = 0 } = element;
  if (element.hidden) return null;
  const frame = frameOf(element);
  switch (element.kind) {
    case "label":
      if (element.role === "heading") return <h1 {...frame}>{text}</h1>;
      return (
        <div {...frame} aria-current={element.role === "lit" ? "step" : undefined}>
          {text}
        </div>
      );
    case "button":
      return <Button element={element} app={app} />;
    case "check":
      return (
        <label {...frame} id={undefined}>
          <input
            id={id}
            type="checkbox"
            checked={value !== 0}
            onChange={() => app.act(id, 1 - value, "")}
          />
          {text}
        </label>
      );
    case "slider":
      return (
        <input
          {...frame}
          type="range"
          aria-label={name}
          min={element.least ?? 0}
          max={element.most ?? 0}
          value={value}
          onInput={(event) => app.act(id, event.currentTarget.valueAsNumber, "")}
        />
      );
    case "number":
      return <NumberField element={element} app={app} />;
    case "choice":
    case "list":
      return <Choice element={element} app={app} />;
    case "text":
      return <TextField element={element} app={app} />;
    case "canvas":
      return <Picture element={element} app={app} />;
    default:
      return (
        <div {...frame}>
          {element.children?.flatMap((child, index) => [
            element.kind === "form" && (
              <span key={`name-${index}`} class="caption" aria-hidden="true">
                {child.name}
              </span>
            ),
            <Part key={child.id ?? index} element={child} app={app} />,
          ])}
        </div>
      );
  }
}

function firstText(element: Element): string | undefined {
  return element.text ?? element.children?.map(firstText).find(Boolean);
}

export function Screen({ model, app }: { model: Model; app: Ratrun }): VNode {
  const isShaded = model.card !== undefined && model.cardPlace === "centre";
  return (
    <>
      <main key={model.body.id} data-page={model.page || "title"} tabIndex={-1} inert={isShaded}>
        <Part element={model.body} app={app} />
      </main>
      {model.card && (
        <div
          key={model.card.id}
          class={`over ${model.cardPlace}`}
          role="dialog"
          aria-label={firstText(model.card)}
        >
          <Part element={model.card} app={app} />
        </div>
      )}
      <aside>
        <div id="notice" role="status">
          {model.notice}
        </div>
        <div id="spoken" class="unseen" aria-live="polite" aria-atomic="true">
          {model.spoken}
        </div>
        <div id="activity">{model.activity && <Part element={model.activity} app={app} />}</div>
      </aside>
    </>
  );
}
