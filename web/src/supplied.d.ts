// What build/index.js supplies.

declare module "game" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** The files that follow the game. */
declare const LATER: Record<"art" | "everyday" | "rare", { name: string; integrity: string }>;

declare const RELEASE: { page: string; files: string[]; rare: string };
