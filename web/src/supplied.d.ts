// What build/index.js supplies.

declare module "game" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

declare const RELEASE: { page: string; files: string[]; fonts: string[] };
