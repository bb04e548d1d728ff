/** src/flows/element.hpp explains these. What is false, zero or empty is left out. */
export interface Element {
  kind:
    | "row"
    | "column"
    | "form"
    | "card"
    | "scroll"
    | "gap"
    | "label"
    | "button"
    | "check"
    | "slider"
    | "number"
    | "choice"
    | "text"
    | "list"
    | "canvas";
  id?: string;
  role?: string;
  text?: string;
  name?: string;
  hint?: string;
  icon?: string;
  pictured?: boolean;
  value?: number;
  least?: number;
  most?: number;
  items?: string[];
  stretch?: number;
  spacing?: number;
  leastWidth?: number;
  leastHeight?: number;
  mostWidth?: number;
  mostHeight?: number;
  children?: Element[];
  hidden?: boolean;
  disabled?: boolean;
  wraps?: boolean;
  centred?: boolean;
  yields?: boolean;
  tool?: boolean;
  toggles?: boolean;
  unseen?: boolean;
  whenNarrow?: boolean;
  whenWide?: boolean;
  points?: boolean;
}

/** src/flows/flow.hpp explains these. */
export interface Model {
  page: string;
  title: string;
  body: Element;
  card?: Element;
  cardPlace: "centre" | "top" | "bottom";
  activity?: Element;
  notice: string;
  spoken: string;
  status: string;
  dark: boolean;
  keepsKeys: boolean;
  focus: string;
  focusNumber: number;
  language: string;
  backdrop: string;
  colours: Record<string, string>;
}
