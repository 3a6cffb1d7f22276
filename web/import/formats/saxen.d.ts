// saxen comes without types. This is the part of it that xml.ts uses.
declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      handle: (name: string, attributes: () => Partial<Record<string, string>>) => void,
    ): void;
    on(event: "closeTag" | "text" | "cdata", handle: (text: string) => void): void;
    on(event: "error" | "warn", handle: (error: Error, at: () => { line: number }) => void): void;
    write(xml: string): void;
    end(): void;
  }
}
