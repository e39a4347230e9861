export declare function requireVariable(name: string, fix: string): string;
/** A service's address, such as `http://127.0.0.1:40123`, with `path` after it. */
export declare function serviceUrl(service: string, path?: string): string;
/** A service's own port, or one of those named under its `ports`. */
export declare function servicePort(service: string, name?: string): number;
